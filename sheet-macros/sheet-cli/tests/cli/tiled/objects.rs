//! Objects, and what they take from templates and tiles.

use serde_json::{Value, json};

use super::{TILESET, assert_has, folder_with, level, map};
use crate::inspect::{dump, each};

fn objects_of(dump: &Value) -> &Value {
    &dump["layers"].as_array().unwrap().last().unwrap()["objects"]
}

#[test]
fn each_shape_is_read() {
    let level = level();
    let objects = objects_of(&level);
    assert_has(&objects[1], json!({ "shape": "point", "class": "spawn", "position": [4.5, -8] }));
    let ellipse = json!({ "shape": "ellipse", "size": [3, 4], "rotation": 45, "visible": false });
    assert_has(&objects[2], ellipse);
    assert_has(&objects[3], json!({ "shape": "polygon", "points": [[0, 0], [8, -2.5], [4, 4]] }));
    assert_has(&objects[4], json!({ "shape": "polyline", "points": [[0, 0], [1, 1]] }));
    assert_has(&objects[5], json!({ "shape": "text", "text": "1 < 2" }));
}

#[test]
fn an_object_inherits_from_its_tile() {
    let properties = json!({
        "coins": -7, "locked": true, "glow": [255, 0, 0, 128], "sound": "../open.wav",
        "trap": { "damage": 3, "kind": "7" },
    });
    let expected = json!({
        "cell": 0x4000_0005, "class": "chest", "size": [12, 16], "properties": properties,
        // Its tileset puts its centre at (20, 10).
        "position": [14, 18],
    });
    assert_has(&objects_of(&level())[0], expected);
}

#[test]
fn a_turned_object_keeps_its_place_whatever_its_alignment() {
    let tileset = TILESET.replace("name=", "objectalignment='topleft' name=");
    let object = "<objectgroup><object gid='1' x='20' y='10' rotation='90'/></objectgroup>";
    let turned = map(&[&tileset, object]);
    let position = |map: &str| objects_of(&dump(&folder_with(map), "a.tmx"))[0]["position"].clone();
    // A quarter turn clockwise puts the bottom left corner to the left of the top left one.
    assert_eq!(position(&turned), json!([12, 10]));
    // The middle of the bottom edge is 4 across and 8 down, and x and y each run down a slant.
    let isometric = turned.replace("orthogonal", "isometric").replace("'90'", "'0'");
    assert_eq!(position(&isometric), json!([32, 14]));
}

const TEMPLATE_XML: &str = "<template><tileset firstgid='1' source='../sets/bats.xml'/>\
    <object name='bat' type='enemy' gid='2147483651' width='16' height='4'><properties>\
    <property name='hp' type='int' value='3'/><property name='flies' type='bool' value='true'/>\
    </properties></object></template>";
const TEMPLATE_JSON: &str = r#"{ "type": "template",
    "tileset": { "firstgid": 1, "source": "../sets/bats.xml" },
    "object": { "name": "bat", "type": "enemy", "gid": 2147483651, "width": 16, "height": 4,
        "properties": [{ "name": "hp", "type": "int", "value": 3 },
            { "name": "flies", "type": "bool", "value": true }] } }"#;

#[test]
fn a_template_brings_its_own_tileset() {
    let objects = "<objectgroup><object id='1' template='kinds/bat' x='5' y='6'/>\
        <object id='2' template='kinds/bat' name='boss' gid='1' width='32' height='8'>\
        <properties><property name='hp' type='int' value='30'/></properties></object></objectgroup>";
    let bats =
        "<tileset name='bats' tilewidth='8' tileheight='8'><image source='../page.png'/></tileset>";
    let listed = "<tileset firstgid='50' source='sets/bats.xml'/>";
    for template in [TEMPLATE_XML, TEMPLATE_JSON] {
        // The map may list that tileset too, under other gids.
        for parts in [[TILESET, "", objects], [TILESET, listed, objects]] {
            let folder =
                folder_with(&map(&parts)).file("kinds/bat", template).file("sets/bats.xml", bats);
            let dump = dump(&folder, "a.tmx");
            assert_eq!(each(&dump, "name"), json!(["ground/tile_0", "bats/tile_2"]));
            let plain = json!({
                "name": "bat", "class": "enemy", "cell": 0x8000_0002u32, "position": [5, 6],
                "size": [16, 4], "properties": { "hp": 3, "flies": true },
            });
            let changed = json!({
                "name": "boss", "class": "enemy", "cell": 1, "size": [32, 8],
                "properties": { "hp": 30, "flies": true },
            });
            assert_has(&objects_of(&dump)[0], plain);
            assert_has(&objects_of(&dump)[1], changed);
        }
    }
}

#[test]
fn a_member_that_json_writes_with_no_fraction_is_still_a_float() {
    let object = |speed: Value| json!({ "properties": [{ "name": "gait", "type": "class", "value": { "speed": speed } }] });
    let map = json!({
        "type": "map", "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8,
        "layers": [{ "type": "objectgroup", "objects": [object(json!(1)), object(json!(1.5))] }],
    });
    let dump = dump(&folder_with(&map.to_string()), "a.tmx");
    assert_eq!(objects_of(&dump)[0]["properties"], json!({ "gait": { "speed": 1.0 } }));
}
