//! Options that are wrong, or don't suit the atlas.

use super::{GEM, check};
use crate::xml;

const TWO_FRAMES: &str = r#"{"frames": {"a": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}, "b": {"frame": {"x": 1, "y": 0, "w": 1, "h": 1}}},
"animations": {"both": ["a", "b"]}}"#;

#[test]
fn only_matches_nothing() {
    assert_snapshot!(check("a.xml --only gen", xml(&[GEM])));
}

#[test]
fn only_keeps_part_of_a_clip() {
    assert_snapshot!(check("a.json --only a", TWO_FRAMES));
}

#[test]
fn bad_renames() {
    let atlas = TWO_FRAMES;
    assert_snapshot!(check(
        "a.json --rename c=C --rename a=lower --rename b=B --rename b=C",
        atlas
    ));
}

#[test]
fn cell_without_effect() {
    assert_snapshot!(check("a.xml --cell 8", xml(&[GEM])));
}

#[test]
fn misspelt_path() {
    assert_snapshot!(check("a.xml a.xmll", xml(&[GEM])));
}

#[test]
fn bad_before_any_file_is_read() {
    let atlas = "";
    assert_snapshot!(check(
        "a.xml --fps 0 --margin 1 --encoding raw --threshold 9 --palette rgb565",
        atlas
    ));
}

#[test]
fn misspelt_lint() {
    assert_snapshot!(check("a.xml --allow overlaps", ""));
}

#[test]
fn misspelt_pixel_format() {
    assert_snapshot!(check("a.xml --pixels rgb656", ""));
}

#[test]
fn bad_link_sections() {
    let pattern = check("a.xml --pixels mono --link-section .qspi.*", "");
    let zeroed = check("a.xml --pixels mono --link-section .bss", "");
    assert_snapshot!(pattern + &zeroed);
}

#[test]
fn bad_aliases() {
    let aliases =
        "--alias a=B --alias c=Bath --alias c=Nothing --alias d=A --alias d=B --alias d=Both";
    assert_snapshot!(check(&format!("a.json {aliases}"), TWO_FRAMES));
}

#[test]
fn bad_derives() {
    let paths = "a::B)],crate,Component,Default,strum::Display,serde::Serialize,Clone,super::Fine";
    assert_snapshot!(check(&format!("a.xml --serde --derive {paths}"), ""));
}
