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
