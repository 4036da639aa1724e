//! `NAME.9.png`, packed or read as it is.

use serde_json::{Value, json};

use crate::inspect::{RED, dump, each};
use crate::{Folder, gradient};

/// 6 x 12 inside its guides, with a transparent first row that trimming would take.
pub fn patch(x: u32, y: u32) -> [u8; 4] {
    match (x, y) {
        (2..=4, 0) | (0, 4 | 9) | (7, 2..=5) => [0, 0, 0, 255],
        (1..=6, 2..=12) => gradient(x, y),
        _ => [0; 4],
    }
}

fn sprites(folder: &Folder, keys: &[&str]) -> Value {
    folder.succeed("pack in --out out.json --rotate");
    let dump: Value = serde_json::from_str(&folder.succeed("dump out.json")).unwrap();
    let facts = |sprite: &Value| keys.iter().map(|key| sprite[key].clone()).collect::<Value>();
    dump["sprites"].as_array().unwrap().iter().map(facts).collect()
}

#[test]
fn the_guides_become_borders_and_the_sprite_is_neither_trimmed_nor_turned() {
    let folder = Folder::new().image("in/button.9.png", (8, 14), patch).image(
        "in/wide.png",
        (12, 6),
        gradient,
    );
    let facts = sprites(&folder, &["name", "size", "offset", "rotation", "nine_slice"]);
    assert_eq!(facts[0], json!(["button", [6, 12], [0, 0], "none", [1, 3, 2, 3]]));
    assert!(
        folder.run("pack in --out out.xml --force").stderr.contains("XML can't hold the borders")
    );
}

#[test]
fn a_ninth_frame_is_no_nine_patch_and_a_namesake_keeps_its_name() {
    let folder = Folder::new()
        .image("in/a.9.png", (8, 14), gradient)
        .image("in/b.8.png", (8, 14), patch)
        .image("in/b.9.png", (8, 14), patch)
        .image("in/c.9.png", (8, 14), patch)
        .image("in/c.png", (1, 1), gradient);
    assert_eq!(
        sprites(&folder, &["name", "size"]),
        json!([
            ["a.9", [8, 14]],
            ["b.8", [8, 14]],
            ["b.9", [8, 14]],
            ["c.9", [6, 12]],
            ["c", [1, 1]]
        ])
    );
}

#[test]
fn read_as_it_is_its_guides_are_no_art() {
    let with_bounds = |x, y| if (x, y) == (1, 13) { RED } else { patch(x, y) };
    let folder = Folder::new().image("button.9.png", (8, 14), with_bounds);
    let read = dump(&folder, "button.9.png");
    assert_eq!(each(&read, "name"), json!(["button"]));
    assert_eq!(each(&read, "rect"), json!([[1, 1, 6, 12]]));
    assert_eq!(each(&read, "nine_slice"), json!([[1, 3, 2, 3]]));

    let folder = folder.image("button.8.png", (8, 14), patch);
    assert_eq!(each(&dump(&folder, "button.9.png"), "rect"), json!([[0, 0, 8, 14]]));
}
