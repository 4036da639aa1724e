//! Paths, lists, the properties of groups, and the places of shapes and tile objects.

use serde_json::{Value, json};

use super::{TILESET, assert_has, folder_with, layer, map};
use crate::inspect::dump;
use crate::{Folder, gradient};

/// The one tile of a map, whose tileset has these parts.
fn tile_with(parts: &str) -> Value {
    let tileset = TILESET.replace("</tileset>", &format!("{parts}</tileset>"));
    dump(&folder_with(&map(&[&tileset, &layer("1,0,0,0")])), "a.tmx")["tiles"][0].clone()
}

#[test]
fn paths_count_from_the_map() {
    let files = ["step.wav", "../maps/b.tmx", "", "/abs/a.wav", "C:/a.wav", "https://a.example/b"];
    let items: String = files.map(|file| format!("<item type='file' value='{file}'/>")).concat();
    let tileset = format!(
        "<tileset tilewidth='8' tileheight='8'><image source='art/page.png'/><tile id='0'>\
         <properties><property name='files' type='list'>{items}</property></properties></tile></tileset>"
    );
    let object = "<objectgroup><object gid='1'/></objectgroup>";
    let folder = Folder::new()
        .image("sets/art/page.png", (16, 16), gradient)
        .file("sets/a.tsx", tileset)
        .file("maps/a.tmx", map(&["<tileset firstgid='1' source='../sets/a.tsx'/>", object]));
    let level = dump(&folder, "maps/a.tmx");
    let expected =
        json!({ "files": ["../sets/step.wav", "b.tmx", "", files[3], files[4], files[5]] });
    assert_eq!(level["tiles"][0]["properties"], expected);
    assert_eq!(level["layers"][0]["objects"][0]["properties"], expected);
    for kind in ["map", "sheet"] {
        let code = folder.succeed(&format!("expand maps/a.tmx --as {kind}"));
        assert!(code.contains("Some(\"../sets/art/page.png\")"), "{code}");
    }
}

#[test]
fn a_list_keeps_items_of_any_types() {
    let xml = map(&["<properties><property name='all' type='list'><item value='a'/>\
        <item type='int' value='2'/><item type='list'><item type='bool' value='true'/></item>\
        <item type='class'><properties><property name='b' type='float' value='0.5'/></properties></item>\
        </property></properties>"]);
    let items = json!([
        { "type": "string", "value": "a" }, { "type": "int", "value": 2 },
        { "type": "list", "value": [{ "type": "bool", "value": true }] },
        { "type": "class", "value": { "b": 0.5 } },
    ]);
    let json = json!({
        "type": "map", "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "layers": [],
        "properties": [{ "name": "all", "type": "list", "value": items }],
    });
    for text in [xml, json.to_string()] {
        let all = &dump(&folder_with(&text), "a.tmx")["map"]["properties"]["all"];
        assert_eq!(all, &json!(["a", 2, [true], { "b": 0.5 }]));
    }
}

#[test]
fn groups_keep_their_own_properties() {
    let groups = "<objectgroup/><group name='out' class='zone'><properties><property name='a' value='b'/>\
        </properties><objectgroup/><group name='in'><objectgroup/></group></group><group name='bare'/>";
    let level = dump(&folder_with(&map(&[groups])), "a.tmx");
    let expected = json!([
        { "name": "out", "class": "zone", "parent": null, "layers": [1, 2], "properties": { "a": "b" } },
        { "name": "in", "class": "", "parent": 0, "layers": [2], "properties": {} },
        { "name": "bare", "class": "", "parent": null, "layers": [], "properties": {} },
    ]);
    assert_eq!(level["layer_groups"], expected);
    assert_eq!(level["layers"][1]["properties"], json!({}));
}

#[test]
fn a_tile_takes_the_properties_of_its_group_of_shapes() {
    let tile = tile_with(
        "<tile id='0'><properties><property name='a' value='own'/></properties><objectgroup>\
         <properties><property name='a' value='old'/><property name='b' value='old'/></properties>\
         </objectgroup></tile>",
    );
    assert_eq!(tile["properties"], json!({ "a": "own", "b": "old" }));
}

#[test]
fn isometric_shapes_are_projected() {
    let tile = tile_with(
        "<grid orientation='isometric' width='8' height='4'/><tile id='0'><objectgroup>\
         <object x='2' y='2'><point/></object><object width='4' height='4'/>\
         <object width='4' height='4'><ellipse/></object></objectgroup></tile>",
    );
    let shapes = &tile["shapes"];
    assert_has(&shapes[0], json!({ "shape": "point", "position": [4, 6] }));
    let diamond = json!([[0, 0], [4, 2], [0, 4], [-4, 2]]);
    assert_has(&shapes[1], json!({ "shape": "polygon", "position": [4, 4], "points": diamond }));
    // It touches the middle of each of the diamond's sides.
    let oval = shapes[2]["points"].as_array().unwrap();
    assert_eq!(oval.len(), 32);
    assert_eq!(
        json!([oval[0], oval[8], oval[16], oval[24]]),
        json!([[2, 3], [-2, 3], [-2, 1], [2, 1]])
    );
}

#[test]
fn a_capsule_is_no_rectangle() {
    let shape = "<object width='4' height='8'><capsule/></object>";
    let tile = tile_with(&format!("<tile id='0'><objectgroup>{shape}</objectgroup></tile>"));
    assert_has(&tile["shapes"][0], json!({ "shape": "capsule", "size": [4, 8] }));
}

#[test]
fn a_tilesets_offset_moves_an_object_as_its_tile_is_scaled_and_turned() {
    let position = |tileset: &str, object: &str| {
        let tileset = TILESET
            .replace("name=", &format!("{tileset} name="))
            .replace("<image", "<tileoffset x='3' y='-2'/><image");
        let object = format!("<objectgroup><object x='20' y='20' {object}/></objectgroup>");
        let level = dump(&folder_with(&map(&[&tileset, &object])), "a.tmx");
        level["layers"][0]["objects"][0]["position"].clone()
    };
    assert_eq!(position("", "gid='1'"), json!([23, 18]));
    assert_eq!(position("", "gid='2147483649'"), json!([23, 18]));
    assert_eq!(position("", "gid='1' rotation='90'"), json!([22, 23]));
    let stretched = "gid='1' width='32' height='16'";
    assert_eq!(position("", stretched), json!([32, 16]));
    assert_eq!(position("fillmode='preserve-aspect-fit'", stretched), json!([26, 16]));
}

#[test]
fn many_names_spread_over_many_objects_are_past_a_limit() {
    let object = |name: usize| {
        format!("<object><properties><property name='p{name}' value=''/></properties></object>")
    };
    let objects: String = (0..6_000).map(|index| object(index % 3_000)).collect();
    let folder = folder_with(&map(&[&format!("<objectgroup>{objects}</objectgroup>")]));
    assert!(folder.transcript("expand a.tmx").contains("past the limit of 8,388,608 values"));
}
