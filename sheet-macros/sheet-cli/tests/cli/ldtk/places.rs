//! Where levels are, in each layout.

use serde_json::{Value, json};

use super::Project;

fn places(project: &Project) -> Value {
    let place = |it: &Value| json!([it["world"], it["corner"], it["depth"], it["neighbors"]]);
    project.dump()["levels"].as_array().unwrap().iter().map(place).collect()
}

fn beside(level: &str, side: &str) -> Value {
    json!([{ "level": level, "side": side }])
}

#[test]
fn free_levels_are_where_the_project_says() {
    for layout in ["Free", "GridVania"] {
        let expected = json!([
            ["", [-16, 8], 0, beside("Attic", "above")],
            ["", [-16, 0], 1, beside("Cave", "below")],
        ]);
        assert_eq!(places(&Project::sample().with("", json!({ "worldLayout": layout }))), expected);
    }
}

#[test]
fn linear_levels_go_end_to_end() {
    for (layout, corner, after, before) in [
        ("LinearHorizontal", [16, 0], "east", "west"),
        ("LinearVertical", [0, 16], "south", "north"),
    ] {
        let expected = json!([
            ["", [0, 0], 0, beside("Attic", after)],
            ["", corner, 1, beside("Cave", before)],
        ]);
        assert_eq!(places(&Project::sample().with("", json!({ "worldLayout": layout }))), expected);
    }
}

#[test]
fn each_world_has_its_own_layout_and_references_cross_them() {
    let levels = Project::sample().0["levels"].take();
    let worlds = json!([
        { "identifier": "Under", "worldLayout": "LinearVertical", "levels": [levels[0]] },
        { "identifier": "Over", "worldLayout": "Free", "levels": [levels[1]] },
    ]);
    let project =
        Project::sample().with("", json!({ "levels": [], "worldLayout": null, "worlds": worlds }));
    assert_eq!(places(&project), json!([["Under", [0, 0], 0, []], ["Over", [-16, 0], 1, []]]));
    let bat = &super::layer(&project.dump(), "Actors")["objects"][0];
    assert_eq!(bat["properties"]["guards"], json!({ "level": 1, "id": 1 }));
}
