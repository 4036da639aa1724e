//! Tiled's maps, and the tilesets in them.

mod drawing;
mod embedding;
mod encodings;
mod entities;
mod messages;
mod objects;
mod projects;
mod staggered;
mod tilesets;
mod values;

use serde_json::{Value, json};

use crate::inspect::{assert_has, clips, dump, each};
use crate::{Folder, gradient};

const LEVEL_XML: &str = include_str!("../../samples/level.tmx");
const LEVEL_JSON: &str = include_str!("../../samples/level.tmj");

/// Four tiles, with the gids 1 to 4.
const TILESET: &str = "<tileset firstgid='1' name='ground' tilewidth='8' tileheight='8'>\
                       <image source='page.png'/></tileset>";

/// A map of 2 x 2 cells, with a line for each of its parts.
fn map(parts: &[&str]) -> String {
    let start = "<map orientation='orthogonal' width='2' height='2' tilewidth='8' tileheight='8'>";
    format!("{start}\n{}\n</map>\n", parts.join("\n"))
}

fn layer(csv: &str) -> String {
    format!("<layer name='floor'><data encoding='csv'>{csv}</data></layer>")
}

/// A folder with this map as `a.tmx`, beside a `page.png` of 16 x 16.
fn folder_with(map: &str) -> Folder {
    Folder::new().image("page.png", (16, 16), gradient).file("a.tmx", map)
}

fn level() -> Value {
    dump(&Folder::new().file("a.tmx", LEVEL_XML), "a.tmx")
}

#[test]
fn json_reads_as_xml_does() {
    let mut from_json = dump(&Folder::new().file("a.json", LEVEL_JSON), "a.json");
    assert_eq!(from_json["format"], "tiled-tmj");
    from_json["format"] = json!("tiled-tmx");
    assert_eq!(from_json, level());
}

#[test]
fn the_map_has_its_own_fields() {
    let expected = json!({
        "render_order": "left-up", "cell_size": [8, 8], "area": [0, 0, 3, 2], "class": "cave",
        "background": [16, 32, 48, 255], "parallax_origin": [4, 0],
        "properties": { "title": "Le café\na = b & c", "start": 2 },
    });
    assert_has(&level()["map"], expected);
}

#[test]
fn only_the_tiles_in_use_are_sprites() {
    let level = level();
    let names = [
        "ground/tile_0",
        "ground/tile_1",
        "ground/tile_4",
        "ground/tile_5",
        "things/tile_9",
        "images/sky",
    ];
    assert_eq!(each(&level, "name"), json!(names));
    assert_eq!(level["sprites"][3]["rect"], json!([21, 11, 8, 8]));
    assert_eq!(level["sprites"][4]["rect"], json!([4, 0, 12, 16]));
    assert_eq!(clips(&level), "ground/tile_4 [2,3]");
    assert_eq!(level["tiles"][2]["clip"], 0);

    let wall = &level["tiles"][1];
    assert_has(
        wall,
        json!({ "class": "wall", "offset": [0, -2], "properties": { "solid": true } }),
    );
    assert_has(&wall["shapes"][0], json!({ "position": [1, 2], "size": [6, 5] }));
}

#[test]
fn cells_keep_their_flags() {
    let cells = json!([2, 0, 3, 0x8000_0002u32, 0xE000_0003u32, 2]);
    let expected =
        json!({ "cells": cells, "class": "walkable", "properties": { "friction": 0.25 } });
    assert_has(&level()["layers"][1], expected);
}

#[test]
fn groups_pass_on_how_they_are_drawn() {
    let level = level();
    let sky = json!({
        "groups": ["far"], "opacity": 0.25, "tint": [128, 64, 0, 128], "offset": [1, 3],
        "parallax": [0.25, 1], "visible": true, "sprite": 5, "repeat": [true, false],
    });
    assert_has(&level["layers"][0], sky);
    assert_has(&level["layers"][2], json!({ "visible": false, "cells": [0, 0, 0, 0, 0, 1] }));
}

#[test]
fn an_old_image_layer_has_a_position_and_a_new_one_may_have_no_image() {
    let old = "<imagelayer name='sky' x='3' y='-4'><image source='page.png'/></imagelayer>";
    let blank = "<imagelayer name='blank'><image source=''/></imagelayer>";
    let dump = dump(&folder_with(&map(&[old, blank])), "a.tmx");
    assert_has(&dump["layers"][0], json!({ "offset": [3, -4], "sprite": 0 }));
    assert_eq!(dump["layers"][1]["sprite"], Value::Null);
}

#[test]
fn a_map_needs_no_tiles() {
    let objects = "<objectgroup name='marks'><object id='1' x='1' y='2'/></objectgroup>";
    for parts in [&[][..], &[objects], &[TILESET, &layer("0,0,0,0")]] {
        let folder = folder_with(&map(parts));
        assert_eq!(dump(&folder, "a.tmx")["sprites"], json!([]));
        for command in ["expand", "expand --pixels rgb565", "expand --pixels indexed4", "size"] {
            folder.succeed(&format!("{command} a.tmx"));
        }
        folder.succeed("render a.tmx --out a.png");
    }
}

#[test]
fn old_json_has_keys_for_names_and_ids() {
    let old = json!({
        "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "orientation": "isometric",
        "properties": { "speed": 2, "title": "3" }, "propertytypes": { "speed": "float" },
        "layers": [{ "type": "tilelayer", "name": "floor", "data": [2], "properties": {} }],
        "tilesets": [{
            "firstgid": 1, "image": "page.png", "tilewidth": 8, "tileheight": 8,
            "tiles": { "1": { "animation": [{ "tileid": 3, "duration": 50 }] } },
            "tileproperties": { "1": { "glow": "#ff0000" } },
            "tilepropertytypes": { "1": { "glow": "color" } },
        }],
    });
    let dump = dump(&folder_with("").file("a.json", old.to_string()), "a.json");
    let properties = json!({ "speed": 2.0, "title": "3" });
    assert_has(&dump["map"], json!({ "orientation": "isometric", "properties": properties }));
    assert_eq!(dump["tiles"][0]["properties"], json!({ "glow": [255, 0, 0, 255] }));
    assert_eq!(clips(&dump), "tile_1 [1]");
}
