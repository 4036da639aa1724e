//! The text of each message about a project.

use serde_json::{Value, json};

use super::{BAT, CAVE, GROUND, Project, SAMPLE, VINES, WALLS};

fn check_each<const N: usize>(changes: [(&str, Value); N]) -> String {
    let check =
        |(part, keys)| Project::sample().with(part, keys).folder().transcript("check a.ldtk");
    changes.map(check).concat()
}

#[test]
fn a_project_is_only_a_world() {
    let project = Project::sample();
    let folder = project.folder().file("Cave.ldtkl", project.0["levels"][0].to_string());
    let commands = ["a.ldtk --as map", "a.ldtk --as sheet", "Cave.ldtkl", "Cave.ldtkl --as world"];
    assert_snapshot!(commands.map(|rest| folder.transcript(&format!("check {rest}"))).concat());
}

#[test]
fn a_fault_in_a_levels_file() {
    let stub = json!({ "layerInstances": null, "externalRelPath": "a/Cave.ldtkl" });
    let folder = || Project::sample().with(CAVE, stub.clone()).folder();
    let level = Project::sample().with(BAT, json!({ "px": [1] })).0["levels"][0].take();
    let level = serde_json::to_string_pretty(&level).unwrap();
    let mut text = folder().transcript("check a.ldtk");
    for file in [SAMPLE, "{ \"pxWid\": 1", &level] {
        text += &folder().file("a/Cave.ldtkl", file).transcript("check a.ldtk");
    }
    assert_snapshot!(text);
}

#[test]
fn tiles_that_have_no_image() {
    assert_snapshot!(check_each([
        (VINES, json!({ "__tilesetDefUid": 8 })),
        (VINES, json!({ "__tilesetDefUid": 99 })),
        (VINES, json!({ "__tilesetDefUid": null })),
        (GROUND, json!({ "relPath": null })),
    ]));
}

#[test]
fn a_value_of_the_wrong_type() {
    let field = |name: &str, value: Value| json!({ "__identifier": name, "__value": value });
    let fields = [
        field("hp", json!(3_000_000_000u32)),
        field("glow", json!("orange")),
        field("type", json!("Bored")),
        field("path", json!([{ "cx": 1 }])),
    ];
    assert_snapshot!(check_each([
        (BAT, json!({ "fieldInstances": fields })),
        ("/defs/levelFields/0", json!({ "__type": "LocalEnum.Gone" })),
    ]));
}

#[test]
fn a_wrong_size_or_count() {
    let fit = json!({ "topLeftPx": [0, 0], "scale": [60_000, 60_000], "cropRect": [0, 0, 16, 16] });
    assert_snapshot!(check_each([
        ("", json!({ "levels": [] })),
        (CAVE, json!({ "pxWid": 1e12 })),
        (CAVE, json!({ "pxWid": 999_999, "pxHei": 999_999, "__bgPos": fit })),
        (WALLS, json!({ "__cWid": 999_999, "__cHei": 999_999 })),
        (WALLS, json!({ "__gridSize": 0 })),
        (WALLS, json!({ "intGridCsv": [1, 1, 1] })),
    ]));
}
