//! The options that change colours.

use std::path::{Path, PathBuf};
use std::string::String;
use std::vec::Vec;

use sheet_build::Colors;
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
fn a_palette_comes_from_each_kind_of_file() {
    include_sheet!(mod gimp, "assets/tiny/inks.png", pixels = indexed2, palette = rgb565, colors = "assets/tiny/inks.gpl");
    include_sheet!(mod jasc, "assets/tiny/inks.png", pixels = indexed2, palette = rgb565, colors = "assets/tiny/inks.pal");
    include_sheet!(mod png, "assets/tiny/inks.png", pixels = indexed2, palette = rgb565, colors = "assets/tiny/inks.png");
    assert_eq!([gimp::PALETTE, jasc::PALETTE, png::PALETTE], [&[0, 0xF800, 0x001F, 0xFFFF]; 3]);
}

#[test]
fn a_palette_places_the_transparent_index() {
    include_sheet!(
        "assets/tiny/fade.png",
        pixels = indexed2,
        colors = ["#000", "transparent", "#fff"]
    );
    assert_eq!(fade::TRANSPARENT_INDEX, 1u8);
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
}
