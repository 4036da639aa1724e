//! Its assertions are constants, so `cargo check` for a target runs them as that target would.

#![no_std]
#![deny(warnings)]

use sheet_runtime::format::Rgb565;
use sheet_runtime::{include_sheet, Grid, Image, Insets};

const RGB565: [u8; 2] = 0xFC23u16.to_ne_bytes();

/// Tells whether the first and the last pixel of `bytes` are both `pixel`.
const fn ends_are(bytes: &[u8], pixel: &[u8]) -> bool {
    let last = bytes.len() - pixel.len();
    let mut at = 0;
    while at < pixel.len() {
        if bytes[at] != pixel[at] || bytes[last + at] != pixel[at] {
            return false;
        }
        at += 1;
    }
    true
}

// These files are only watched, and are larger than any value of a 16-bit target.
include_sheet!(pub mod medium, "$OUT_DIR/40_kb.png", cell = 8);
include_sheet!(pub mod large, "$OUT_DIR/6_mb.png", cell = 512);
const _: () = assert!(medium::RECTS[207].x == 120 && large::RECTS[7].x == 1536);

include_sheet!(pub mod icon, "$OUT_DIR/icon.png", cell = 16, pixels = rgb565, encoding = raw, embed);
include_sheet!(pub mod spi, "$OUT_DIR/icon.png", cell = 16, pixels = rgb565_be, encoding = raw);
include_sheet!(pub mod web, "$OUT_DIR/icon.png", cell = 16, pixels = rgba8888, encoding = raw);
include_sheet!(pub mod bgr_spi, "$OUT_DIR/icon.png", cell = 16, pixels = bgr565_be, encoding = raw);
include_sheet!(pub mod three_bytes, "$OUT_DIR/icon.png", cell = 16, pixels = rgb888, encoding = raw);
include!(concat!(env!("OUT_DIR"), "/built_icon.rs"));
include!(concat!(env!("OUT_DIR"), "/any_target.rs"));
const _: () = {
    assert!(ends_are(icon::Sprite::ALL[0].image().bytes(), &RGB565));
    assert!(ends_are(built_icon::Sprite::ALL[0].image().bytes(), &RGB565));
    assert!(ends_are(any_target::Sprite::ALL[0].image().bytes(), &RGB565));
    assert!(ends_are(spi::Sprite::ALL[0].image().bytes(), &[0xFC, 0x23]));
    assert!(ends_are(bgr_spi::Sprite::ALL[0].image().bytes(), &[0x1C, 0x3F]));
    assert!(ends_are(three_bytes::Sprite::ALL[0].image().bytes(), &[0xFF, 0x84, 0x18]));
    assert!(ends_are(web::Sprite::ALL[0].image().bytes(), &[0xFF, 0x84, 0x18, 0xFF]));
};

// The mask after the pixels has no byte order.
include_sheet!(pub mod masked, "../../../examples/assets/atlas.xml", pixels = rgb565, encoding = raw);
include_sheet!(pub mod masked_spi, "../../../examples/assets/atlas.xml", pixels = rgb565_be, encoding = raw);
const _: () = {
    let mask = masked::Sprite::Ship.image().mask().unwrap();
    let unswapped = masked_spi::Sprite::Ship.image().mask().unwrap();
    let mut at = 0;
    while at < mask.len() {
        assert!(mask[at] == unswapped[at]);
        at += 1;
    }
};

// Numbers that a 16-bit `usize` can't hold saturate.
include!(concat!(env!("OUT_DIR"), "/built_small_screen.rs"));
const _: () = {
    assert!(built_small_screen::BACKGROUND_LEN >= 65_535);
    assert!(Grid::by_rows((1, 1), 256, 65_536).len() >= 65_535);
    let dot = Image::<Rgb565>::from_pixels(&[0], 1).with_nine_slice(Insets::new(65_536, 0, 0, 0));
    assert!(dot.nine_slice().left == 65_535);
};

include_sheet!(pub mod hero, "../../../examples/assets/hero.json", pixels = indexed4);
const _: () = {
    assert!(matches!(hero::Sprite::from_name("run 1"), Some(hero::Sprite::Run1)));
    assert!(matches!(hero::Clip::Idle.frame_at(500), hero::Sprite::Idle1));
    assert!(hero::Sprite::Run2.slice(hero::Slice::Basket).unwrap().bounds().w == 16);
};

sheet_runtime::include_map!(pub mod cave, "../../maps/everything.tmx", pixels = rgb565);
const _: () = {
    let water = cave::Layer::Ground.cell(1, -1).unwrap().sprite();
    // It is 50 ms into a cycle of 300. Cut to 16 bits, it would be in the second step.
    assert!(water.frame_at(65_750).index() == 1);
    assert!(cave::Layer::Ground.cell(65_537, -1).is_none());
    assert!(cave::Object::Start.position().0 == 132.25);
    assert!(cave::Object::Object9.properties().stats.unwrap().lives.unwrap() == 70_000);
};

sheet_runtime::include_font!(pub mod small, "../../../examples/assets/small.fnt", pixels = rgb565);
const _: () = {
    assert!(small::FONT.covers("21°C") && !small::FONT.covers("😀"));
    assert!(matches!(small::FONT.measure("To\n21°C"), (20, 22)));
};

/// Pixels that only a wider target has room for.
#[cfg(not(target_pointer_width = "16"))]
pub mod wide {
    use super::{ends_are, include_sheet, RGB565};

    include_sheet!(pub mod screen, "$OUT_DIR/screen.png", cell = (480, 320), pixels = rgb565, encoding = raw);
    include_sheet!(pub mod poster, "$OUT_DIR/6_mb.png", cell = (2048, 1024), pixels = xrgb8888, encoding = raw);
    include!(concat!(env!("OUT_DIR"), "/built_screen.rs"));
    const _: () = {
        assert!(ends_are(screen::Sprite::ALL[0].image().bytes(), &RGB565));
        assert!(ends_are(built_screen::Sprite::ALL[0].image().bytes(), &RGB565));
        assert!(ends_are(poster::Sprite::ALL[0].image().bytes(), &0xFF_8418u32.to_ne_bytes()));
    };
}
