//! The packer's sources, and an atlas with version 1 of `sheet_pack`, which must keep opening.

use sheet_build::{Format, Lint, Packer};
use sheet_runtime::include_sheet;

include_sheet!("assets/saved/sources.json", pixels = rgba8888);

use sources::{Clip, Group, Slice, Sprite};

#[test]
fn saved_sprites_keep_their_order_names_and_variants() {
    assert_eq!(sources::PAGES.len(), 2);
    assert_eq!(Sprite::ALL.len(), 23);
    assert_eq!(Group::Odd.sprites(), [Sprite::OddTwin, Sprite::OddTwin_2, Sprite::Nothing]);
    assert_eq!(Sprite::OddTwin_2.name(), "odd/twin");
    assert_eq!(Sprite::Nothing.name(), "odd/none.png");
    assert_eq!(Sprite::Nothing.frame().size(), (0, 3));
    assert_eq!(Sprite::TilesTile11.index(), 22);
}

#[test]
fn saved_clips_and_slices_are_whole() {
    assert_eq!(Clip::ALL, &[Clip::KnightIdle, Clip::KnightRun, Clip::GridHero, Clip::Blink]);
    assert_eq!(Clip::Blink.frames(), [Sprite::OddTwin_2, Sprite::OddTwin]);
    assert_eq!(Clip::KnightIdle.frame_at(399), Sprite::KnightFrame0);
    assert_eq!(Clip::KnightIdle.frame_at(400), Sprite::KnightFrame1);
    assert_eq!(Clip::Blink.frame_at(142), Sprite::OddTwin_2);
    assert_eq!(Clip::Blink.frame_at(143), Sprite::OddTwin);
    assert!(Sprite::KnightFrame5.slice(Slice::KnightFeet).is_some());
    assert!(Sprite::OddTwin.slice(Slice::KnightFeet).is_none());
}

#[test]
fn a_packer_takes_files() {
    let folder = std::env::temp_dir().join(std::format!("packed-sources-{}", std::process::id()));
    let keys = |packer: Packer| {
        let path = packer.write(folder.join("atlas.json")).unwrap();
        let atlas: serde_json::Value =
            serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
        atlas["frames"].as_object().unwrap().clone()
    };
    let grid = Packer::new("assets/hero.png").cell(18, 21).margin(0).spacing(0);
    assert!(keys(grid).contains_key("frame_7"));
    let lone =
        Packer::new("assets/atlas.xml").format(Format::StarlingXml).image("assets/atlas.png");
    assert!(
        !keys(lone.allow(Lint::Fractional).warn(Lint::Overlap).deny(Lint::SizeMismatch)).is_empty()
    );
    let several = keys(Packer::with_sources(["assets/knight.aseprite", "assets/loose"]));
    assert!(several.contains_key("knight/frame_0") && several.contains_key("loose/run_0"));
    assert!(keys(Packer::with_groups([("a", "assets/loose")])).contains_key("a/run_0"));
    std::fs::remove_dir_all(&folder).unwrap();
}
