//! The options that change colours.

use std::path::{Path, PathBuf};
use std::string::{String, ToString};
use std::vec::Vec;

use sheet_build::{Colors, Dither, Lint};
use sheet_runtime::include_sheet;

include_sheet!(
    mod listed,
    "assets/atlas.xml",
    premultiplied,
    color_key = "#ff00ff",
    background = "#ffffff",
    invert,
    alpha_threshold = 96,
    colors = ["#000000", "#808080", "#fff"],
    dither = ordered,
    pixels = indexed2,
    encoding = raw,
    allow(unlit_sprite),
);
include!(concat!(env!("OUT_DIR"), "/recolored.rs"));
include_sheet!(mod filed, "assets/atlas.xml", pixels = indexed2, colors = "assets/grays.hex");
include_sheet!(mod chosen, "assets/atlas.xml", pixels = indexed2, colors = 4, dither = floyd_steinberg);

#[test]
fn the_macro_and_the_builder_recolour_alike() {
    for (ours, built) in listed::Sprite::ALL.iter().zip(recolored::Sprite::ALL) {
        assert_eq!(ours.image().bytes(), built.image().bytes());
    }
    let page = &listed::PAGES[0];
    assert_eq!((page.is_premultiplied(), page.color_key()), (true, Some([255, 0, 255])));
}

#[test]
fn a_fixed_palette_keeps_its_order() {
    const TRANSPARENCY: [bool; 2] = [listed::HAS_TRANSPARENT_INDEX, filed::HAS_TRANSPARENT_INDEX];
    assert_eq!(TRANSPARENCY, [false, true]);
    assert_eq!(*listed::PALETTE, [0, 128, 255].map(|gray| listed::Color::rgb(gray, gray, gray)));
    assert_eq!((&filed::PALETTE[..3], filed::TRANSPARENT_INDEX), (&listed::PALETTE[..], 3));
    assert_eq!(chosen::PALETTE.len(), 4);
}

#[test]
fn colors_takes_a_number_a_list_or_a_path() {
    let list = Colors::from(["#000"]);
    assert_eq!(Colors::from(&["#000"][..]), list);
    assert_eq!(Colors::from(Vec::from([String::from("#000")])), list);
    let file = Colors::from("a.gpl");
    assert_eq!(Colors::from(String::from("a.gpl")), file);
    assert_eq!(Colors::from(Path::new("a.gpl")), file);
    assert_eq!(Colors::from(PathBuf::from("a.gpl")), file);
    assert_ne!(Colors::from(16), file.clone());

    assert_eq!(Dither::Ordered.to_string(), "ordered");
    assert_eq!(Dither::FloydSteinberg.to_string(), "floyd_steinberg");
    assert_eq!(Lint::UnlitSprite.to_string(), "unlit_sprite");
}
