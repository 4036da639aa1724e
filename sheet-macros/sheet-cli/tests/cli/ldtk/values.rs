//! What is read of layers, tiles, entities and fields.

use serde_json::{Value, json};

use super::{BAT, CAVE, GROUND, Project, SAMPLE, WALLS, layer};
use crate::Folder;
use crate::inspect::{assert_has, dump, each};

fn bat(project: &Project) -> Value {
    layer(&project.dump(), "Actors")["objects"][0].clone()
}

#[test]
fn layers_go_from_back_to_front() {
    let dump = Project::sample().dump();
    let cave = &dump["levels"][0];
    let names: Vec<_> = cave["layers"].as_array().unwrap().iter().map(|it| &it["name"]).collect();
    assert_eq!(names, ["Background image", "Walls", "Vines", "Actors"]);
    let expected = json!({
        "cell_size": [8, 8], "background": [16, 32, 48, 255],
        "properties": { "music": "../drip.ogg" },
    });
    assert_has(&cave["map"], expected);
    assert_eq!(dump["levels"][1]["map"]["properties"], json!({ "music": null }));
    let expected =
        json!({ "cell_size": [4, 4], "opacity": 0.5, "offset": [-1, 2], "parallax": [0.75, 1] });
    assert_has(&layer(&dump, "Vines"), expected);
}

#[test]
fn what_no_cell_can_hold_is_loose() {
    let expected = json!({
        "numbers": [3, 0, 1, 1],
        "cells": [0x4000_0003, 0, 0, 0],
        "loose": [
            { "position": [0, 0], "cell": 1, "opacity": 1 },
            { "position": [8, 8], "cell": 1, "opacity": 0.25 },
        ],
    });
    assert_has(&layer(&Project::sample().dump(), "Walls"), expected);
}

#[test]
fn a_whole_default_may_be_written_with_a_point() {
    let default = json!({ "defaultOverride": { "id": "V_Int", "params": [7.0] } });
    let project = Project::sample().with("/defs/entities/0/fieldDefs/0", default);
    assert_eq!(bat(&project)["properties"]["hp"], 7);
}

#[test]
fn every_type_of_field_has_its_value() {
    let properties = json!({
        "hp": 3, "speed": 1.0, "asleep": true, "says": "eek\neek", "glow": [255, 128, 0, 255],
        "type": "Angry", "path": [[1, 0], null], "drop": 3, "guards": { "level": 1, "id": 1 },
    });
    let expected = json!({
        "name": "bat", "class": "Bat", "shape": "tile", "cell": 2, "position": [4, 12],
        "size": [8, 8], "opacity": 0.5, "properties": properties,
    });
    assert_has(&bat(&Project::sample()), expected);
}

#[test]
fn the_editors_odd_values_are_read() {
    let fields = json!([
        { "__identifier": "says", "__value": 5 },
        { "__identifier": "type", "__value": null },
        { "__identifier": "drop", "__value": { "tilesetUid": 8, "x": 0, "y": 0, "w": 16, "h": 16 } },
        { "__identifier": "guards", "__value": { "entityIid": "deleted", "levelIid": "?" } },
    ]);
    let project = Project::sample().with(BAT, json!({ "fieldInstances": fields }));
    let expected = json!({ "says": "5", "type": null, "drop": null, "guards": null, "path": [] });
    assert_has(&bat(&project)["properties"], expected);
    project.folder().succeed("expand a.ldtk");
}

#[test]
fn only_the_tiles_in_use_are_sprites_and_the_icons_never() {
    let dump = Project::sample().dump();
    let names = ["tile_0", "tile_1", "tile_3", "part_x0_y0_w16_h8", "background_Cave"];
    assert_eq!(each(&dump, "name"), json!(names));
    assert_eq!(dump["pages"].as_array().unwrap().len(), 1);
    let gate = &dump["levels"][1]["layers"][0]["objects"][0];
    assert_has(gate, json!({ "shape": "rectangle", "position": [0, 4], "size": [8, 16] }));
    let properties = json!({ "Surface": ["Solid", "Slippery"], "custom_data": "café" });
    assert_eq!(dump["tiles"][2]["properties"], properties);
}

#[test]
fn a_column_that_is_cut_short_takes_an_id() {
    let tiles = json!([{ "px": [0, 0], "src": [1, 7] }, { "px": [8, 0], "src": [13, 1] }]);
    let dump = Project::sample()
        .with(GROUND, json!({ "tileGridSize": 5, "padding": 1, "spacing": 1 }))
        .with(WALLS, json!({ "autoLayerTiles": tiles }))
        .dump();
    assert_has(&dump["sprites"][0], json!({ "id": 2, "rect": [13, 1, 3, 5], "size": [5, 5] }));
    assert_has(&dump["sprites"][1], json!({ "id": 3, "rect": [1, 7, 5, 5] }));
}

#[test]
fn an_entitys_tile_is_fitted_as_its_mode_says() {
    // The tile is 8 x 8 at (8, 0), and the pivot is the middle of the bottom edge.
    for (mode, (width, height), expected) in [
        ("Stretch", (16, 4), json!([[8, 0, 8, 8], [0, 0], [8, 8]])),
        ("FitInside", (16, 32), json!([[8, 0, 8, 8], [0, 8], [8, 16]])),
        ("Cover", (8, 16), json!([[10, 0, 4, 8], [0, 0], [4, 8]])),
        ("FullSizeCropped", (12, 6), json!([[8, 2, 8, 6], [2, 0], [12, 6]])),
        ("FullSizeUncropped", (12, 6), Value::Null),
        ("FitInside", (800, 8), Value::Null),
        ("Repeat", (16, 8), Value::Null),
        ("NineSlice", (8, 8), json!([[8, 0, 8, 8], [0, 0], [8, 8]])),
    ] {
        let dump = Project::sample()
            .with("/defs/entities/0", json!({ "tileRenderMode": mode }))
            .with(BAT, json!({ "width": width, "height": height }))
            .dump();
        let bat = &layer(&dump, "Actors")["objects"][0];
        assert_eq!(bat["size"], json!([width, height]));
        let found = bat["cell"].as_u64().map(|cell| {
            let sprite = &dump["sprites"][cell as usize - 1];
            json!([sprite["rect"], sprite["offset"], sprite["size"]])
        });
        assert_eq!(json!(found), expected, "{mode}");
    }
}

#[test]
fn an_old_project_is_read() {
    let tile = json!({ "tilesetUid": 7, "srcRect": [8, 0, 8, 8] });
    let sparse = json!([{ "coordId": 0, "v": 2 }, { "coordId": 3, "v": 0 }]);
    let project = Project::sample()
        .with("", json!({ "__header__": null, "jsonVersion": "0.9.3", "worlds": null }))
        .with(CAVE, json!({ "iid": null, "__neighbours": [{ "levelUid": 12, "dir": "n" }] }))
        .with("/levels/1", json!({ "iid": null, "uid": 12 }))
        .with(BAT, json!({ "iid": null, "__tile": tile }))
        .with(WALLS, json!({ "intGridCsv": null, "intGrid": sparse }));
    let dump = dump(&project.folder().file("old.json", project.0.to_string()), "old.json");
    assert_eq!(dump["format"], "ldtk");
    assert_eq!(dump["levels"][0]["neighbors"], json!([{ "level": "Attic", "side": "north" }]));
    assert_eq!(layer(&dump, "Walls")["numbers"], json!([3, 0, 0, 1]));
    assert_eq!(layer(&dump, "Actors")["objects"][0]["cell"], 2);
}

#[test]
fn a_level_in_its_own_file_reads_the_same() {
    let whole = Project::sample();
    let stub = json!({ "layerInstances": null, "externalRelPath": "a/0000-Cave.ldtkl" });
    let folder = Project::sample().with(CAVE, stub).folder();
    let folder = folder.file("a/0000-Cave.ldtkl", whole.0["levels"][0].to_string());
    assert_eq!(dump(&folder, "a.ldtk"), whole.dump());
    assert_eq!(folder.run("check .").stderr, "checked 1 world: 0 errors, 0 warnings\n");
}

#[test]
fn an_image_that_no_level_uses_may_be_gone() {
    let unused = json!({ "embedAtlas": null, "relPath": "gone.png" });
    let gate = "/levels/1/layerInstances/0/entityInstances/0";
    let project =
        Project::sample().with("/defs/tilesets/1", unused).with(gate, json!({ "__tile": null }));
    let dump = dump(&project.folder(), "a.ldtk --pixels rgb565");
    assert_eq!(dump["warnings"], json!([]));
    assert_eq!(dump["sprites"][0]["name"], "Ground/tile_0");
}

#[test]
fn types_follow_the_definitions() {
    let code = Folder::new().file("a.ldtk", SAMPLE).succeed("expand a.ldtk");
    for item in ["pub struct Unused", "pub enum Mood", "pub enum Walls", "pub type_: Mood"] {
        assert!(code.contains(item), "{item}");
    }
}
