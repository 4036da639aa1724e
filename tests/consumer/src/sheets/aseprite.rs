//! The options for Aseprite's files.

use sheet_runtime::include_sheet;

include_sheet!(
    mod cast,
    [hero = "assets/hero.json", knight = "assets/knight.aseprite"],
    names = tags,
    layers = ["Body", "Hat*"],
    shared_slices,
);
include_sheet!(mod twins, [a = "assets/knight.aseprite", b = "assets/knight.aseprite"], shared_slices);

include!(concat!(env!("OUT_DIR"), "/hats.rs"));

#[test]
fn frames_are_named_after_tags() {
    assert_eq!(cast::Sprite::HeroIdle1.name(), "hero/idle_1");
    assert_eq!(cast::Sprite::KnightRun0.name(), "knight/run_0");
}

#[test]
fn one_slice_serves_every_source() {
    assert_eq!(twins::Slice::ALL, &[twins::Slice::Feet]);
    assert!(twins::Sprite::AFrame0.slice(twins::Slice::Feet).is_some());
    assert!(twins::Sprite::BFrame5.slice(twins::Slice::Feet).is_some());
    assert!(cast::Sprite::HeroIdle1.slice(cast::Slice::Feet).is_none());
}

#[test]
fn a_builder_chooses_layers_and_names() {
    let hat = hats::Sprite::AIdle0;
    assert_eq!(hat.frame().trimmed_size(), (10, 5));
    assert_eq!(hats::Slice::ALL, &[hats::Slice::Feet]);
    assert_eq!(hats::Sprite::from_name("cap"), Some(hat));
    assert_eq!(serde_json::to_string(&hat).unwrap(), r#""a/idle_0""#);
}
