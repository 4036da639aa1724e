//! Atlases that `sheet pack` wrote, with version 1 of `sheet_pack`, and a `FrameTable`.

use std::boxed::Box;
use std::string::String;
use std::vec::Vec;

use sheet_build::{FrameTable, Order};
use sheet_runtime::{include_sheet, Rect};

use self::sources::{Clip, Group, Slice, Sprite};
use crate::{fresh, packed};

include_sheet!(mod saved_xml, "assets/saved/packed.xml", pixels = rgba8888, encoding = raw);
include_sheet!(mod saved_json, "assets/saved/pixi.json", pixels = rgba8888, encoding = raw);
include_sheet!(mod saved_table, "assets/saved/table.toml");
include_sheet!("assets/saved/sources.json", pixels = rgba8888);

#[test]
fn what_a_release_saved_still_opens_whole() {
    for sprite in fresh::Sprite::ALL {
        assert_eq!(
            saved_xml::Sprite::from_name(sprite.name()).unwrap().image().bytes(),
            sprite.image().bytes()
        );
        assert_eq!(
            saved_json::Sprite::from_name(sprite.name()).unwrap().image().bytes(),
            sprite.image().bytes()
        );
    }
    assert_eq!(
        packed::Clip::FireFlame.frames(),
        [packed::Sprite::FireFlame1, packed::Sprite::FireFlame2]
    );
    assert_eq!((saved_xml::PAGES.len(), saved_json::Clip::FireFlame.frames().len()), (2, 2));
    assert_eq!(saved_table::RECTS, &[Rect::new(0, 0, 13, 28), Rect::new(13, 0, 13, 28)]);
    assert_eq!([0, 1].map(|step| saved_table::Clip::Table.duration_ms(step)), [250, 100]);
}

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
fn a_frame_table_loads_and_saves() -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
    let mut table = FrameTable::new(13f64, 28f64, 2u32, 2u32);
    (table.x, table.y, table.w, table.h, table.spacing) = (0f64, 0f64, 13f64, 28f64, 0f64);
    (table.columns, table.rows, table.first, table.count, table.order) =
        (2u32, 1u32, 0u32, 2u32, Order::Row);
    (table.origin_asset, table.frame_durations) =
        (String::from("../loose/run_0.png"), Vec::from([0.25f64]));
    assert_eq!(FrameTable::load("assets/saved/table.toml")?, table);

    let path = concat!(env!("OUT_DIR"), "/table.toml");
    table.save(path)?;
    assert!(FrameTable::is_frame_table(path) && std::fs::read_to_string(path)? == table.to_toml()?);
    Ok(())
}
