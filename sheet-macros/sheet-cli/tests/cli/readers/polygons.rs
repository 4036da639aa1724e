//! Sprites that were packed as polygons.

use serde_json::json;

use crate::Folder;
use crate::inspect::{BLUE, CLEAR, GREEN, RED, dump, each, sprite_pixels};

/// A red triangle and a blue one share a square of 3, and a green pixel lies beside it.
fn page() -> Folder {
    Folder::new().image("page.png", (4, 3), |x, y| match (x, x + y) {
        (3, _) => GREEN,
        (_, 0..2) => RED,
        (_, 2) => CLEAR,
        _ => BLUE,
    })
}

const UPPER: [[u8; 4]; 9] = [RED, RED, CLEAR, RED, CLEAR, CLEAR, CLEAR, CLEAR, CLEAR];
const LOWER: [[u8; 4]; 9] = [CLEAR, CLEAR, CLEAR, CLEAR, CLEAR, BLUE, CLEAR, BLUE, BLUE];

fn json_atlas(triangles: &str) -> String {
    let square = r#""frame": {"x": 0, "y": 0, "w": 3, "h": 3}"#;
    format!(
        r#"{{"meta": {{"image": "page.png"}}, "frames": {{
  "upper": {{{square}, "verticesUV": [[0, 0], [3, 0], [0, 3]], "triangles": {triangles}}},
  "lower": {{{square}, "verticesUV": [[3, 3], [3, 0], [0, 3]], "triangles": [[0, 1, 2]]}},
  "dot": {{"frame": {{"x": 3, "y": 0, "w": 1, "h": 1}},
    "verticesUV": [[3, 0], [4, 0], [4, 1], [3, 1]], "triangles": [[0, 1, 2], [0, 2, 3]]}}}}}}"#
    )
}

#[test]
fn a_sprite_has_only_what_is_in_its_hull() {
    let folder = page().file("a.json", json_atlas("[[0, 1, 2]]"));
    let expected = [&UPPER[..], &LOWER, &[GREEN]];
    assert_eq!(sprite_pixels(&folder, "a.json"), expected);
    assert_eq!(each(&dump(&folder, "a.json"), "rect")[2], json!([3, 0, 1, 1]));

    folder.succeed("pack a.json --out packed.json");
    std::fs::remove_dir_all(folder.path("extracted")).unwrap();
    assert_eq!(sprite_pixels(&folder, "packed.json"), expected);
}

#[test]
fn xml_and_property_lists_have_hulls_too() {
    let xml = "<TextureAtlas imagePath='page.png'><sprite n='a' x='0' y='0' w='3' h='3'>\
        <verticesUV>0 0 3 0 0 3</verticesUV><triangles>0 1 2</triangles></sprite></TextureAtlas>";
    assert_eq!(sprite_pixels(&page().file("a.xml", xml), "a.xml"), [UPPER]);

    let plist = "<plist><dict><key>frames</key><dict><key>a</key><dict>\
        <key>textureRect</key><string>{{0,0},{3,3}}</string>\
        <key>verticesUV</key><string>3 3 3 0 0 3</string><key>triangles</key><string>0 1 2</string>\
        </dict></dict></dict></plist>";
    assert_eq!(sprite_pixels(&page().file("page.plist", plist), "page.plist"), [LOWER]);
}

#[test]
fn vertices_alone_are_an_outline_of_the_upright_sprite() {
    let atlas = r#"{"frames": {"a": {"frame": {"x": 0, "y": 0, "w": 3, "h": 3}, "rotated": true,
        "vertices": [[0, 0], [0, 3], [3, 3]]}}}"#;
    let upright = [CLEAR, CLEAR, CLEAR, RED, CLEAR, CLEAR, RED, RED, CLEAR];
    assert_eq!(sprite_pixels(&page().file("page.json", atlas), "page.json"), [upright]);
}

#[test]
fn a_damaged_mesh_is_refused() {
    let run = page().file("a.json", json_atlas("[[0, 1, 3]]")).run("check a.json");
    assert!(run.stderr.contains("`triangles` of sprite `upper` is not"), "{}", run.stderr);
}

#[test]
fn a_page_that_is_not_decoded_is_refused_where_rects_overlap() {
    let atlas =
        json_atlas("[[0, 1, 2]]").replace("page.png", "page.pvr").replace("\"x\": 3", "\"x\": 2");
    let run = Folder::new().file("a.json", atlas).file("page.pvr", "PVR\x03").run("check a.json");
    assert_ne!(run.status, 0);
    assert!(run.stderr.contains("`dot` is a polygon whose rect holds part"), "{}", run.stderr);
}
