//! The options for Aseprite's files.

use sheet_build::{Builder, Names};
use sheet_runtime::include_sheet;

include_sheet!(
    mod cast,
    [hero = "assets/hero.json", knight = "assets/knight.aseprite"],
    names = tags,
    layers = ["Body", "Hat*"],
    shared_slices,
);
include_sheet!(mod twins, [a = "assets/knight.aseprite", b = "assets/knight.aseprite"], shared_slices);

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
fn a_build_script_has_the_same_options() {
    let builder = Builder::new("assets/knight.aseprite");
    let _: Builder = builder.names(Names::Tags).layers(["Body"]).shared_slices();
    assert_eq!(std::format!("{}", Names::Tags), "tags");
}
