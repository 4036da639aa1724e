//! The kinds of font that the macro and a build script read.

use sheet_runtime::include_font;

include!(concat!(env!("OUT_DIR"), "/boxes.rs"));
include!(concat!(env!("OUT_DIR"), "/bars.rs"));

#[test]
fn a_font_is_a_grid_or_outlines() {
    include_font!("assets/tiny/boxes.ttf", size = 10, pixels = alpha8);
    include_font!(
        "assets/tiny/bars.png",
        cell = 4,
        margin = 1,
        spacing = 1,
        chars = "im",
        proportional
    );
    assert_eq!(boxes::FONT.measure("T"), (4, 5));
    assert_eq!([bars::FONT.measure("i"), bars::FONT.measure("m")], [(2, 4), (4, 4)]);
}

#[test]
fn a_builder_makes_fonts() {
    assert_eq!(boxes::FONT.measure("T"), (4, 5));
    assert_eq!([bars::FONT.measure("i"), bars::FONT.measure("m")], [(2, 4), (4, 4)]);
}

#[test]
fn icons_from_a_fallback_are_constants() {
    include_font!(
        "assets/tiny/boxes.ttf",
        size = 10,
        face = 0,
        axes = {},
        chars = "T",
        fallback = ["assets/tiny/marks.bdf"],
        icons = ["dot", "tall-bar"],
    );
    const SIZE: (u32, u32) = boxes::FONT.measure(boxes::ICON_TALL_BAR);
    assert_eq!(SIZE, (3, 6));
    assert_eq!([boxes::ICON_DOT, boxes::ICON_TALL_BAR], ["\u{E000}", "\u{100000}"]);
}
