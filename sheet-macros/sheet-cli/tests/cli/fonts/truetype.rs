//! TrueType and OpenType.

use serde_json::json;

use super::writer::{
    bitmaps, gpos, icon_map, kern, mac_roman_map, opentype, truetype, without_outlines,
};
use super::{characters, drawn, glyph, pairs};
use crate::Folder;
use crate::inspect::dump;

fn with(font: Vec<u8>) -> Folder {
    Folder::new().file("a.ttf", font)
}

#[test]
fn both_kinds_of_outline_are_filled_in_their_places() {
    // CFF outlines are scaled to within a 64th of a pixel, which 16 levels don't show.
    for (font, flags) in [(truetype(Vec::new()), ""), (opentype(), "--pixels alpha4")] {
        let picture = drawn(&with(font), &format!("a.ttf --size 10 --text LTj {flags}"));
        assert_eq!(picture, ["#...###...", "#....#....", "###..#.#+.", ".......#+.", ".........."]);
    }
}

#[test]
fn size_is_the_pixels_to_an_em() {
    let dump = dump(&with(truetype(Vec::new())), "a.ttf --size 20");
    assert_eq!(dump["font"], json!({"line_height": 10, "base": 6, "fallback": null}));
    assert_eq!(
        *glyph(&dump, 'j'),
        json!({"char": "j", "sprite": 2, "offset": [-2, 4], "advance": 4})
    );
    assert_eq!(dump["sprites"][2]["size"], json!([3, 4]));
}

#[test]
fn it_has_its_ascii_unless_chars_says_otherwise() {
    let folder = with(truetype(Vec::new()));
    assert_eq!(characters(&dump(&folder, "a.ttf --size 10")), " LTj");
    assert_eq!(characters(&dump(&folder, "a.ttf --size 10 --chars 😀L")), "L😀");
}

#[test]
fn strokes_thinner_than_half_a_pixel_are_drawn_at_one_bit() {
    // Each stroke is 0.4 of a pixel thick, and covers no pixel's centre.
    for font in [truetype(Vec::new()), opentype()] {
        let folder = with(font);
        assert_eq!(drawn(&folder, "a.ttf --size 4 --text L --pixels alpha1")[0], "#.");
        // At this size the whole glyph lies between four centres.
        assert_eq!(drawn(&folder, "a.ttf --size 1 --text L --pixels alpha1")[0], "#");
    }
}

#[test]
fn whole_pixels_are_the_same_at_one_bit() {
    let picture = drawn(&with(truetype(Vec::new())), "a.ttf --size 10 --text LT --pixels alpha1");
    assert_eq!(picture[..3], ["#...###.", "#....#..", "###..#.."]);
}

#[test]
fn its_own_bitmaps_are_used_at_their_size() {
    let folder = with(truetype(bitmaps()));
    for pixels in ["alpha1", "alpha4"] {
        let picture = drawn(&folder, &format!("a.ttf --size 12 --text L --pixels {pixels}"));
        assert_eq!(picture[1..5], ["....", "..#.", ".#..", "...."]);
    }
    // Outlines serve the other sizes, and the glyphs that have no bitmap.
    let outlines = with(truetype(Vec::new()));
    for call in ["a.ttf --size 10 --text L", "a.ttf --size 12 --text T"] {
        assert_eq!(drawn(&folder, call), drawn(&outlines, call));
    }
}

#[test]
fn a_font_of_only_bitmaps_is_read_at_their_size() {
    let dump = dump(&with(without_outlines(bitmaps())), "a.ttf --size 12");
    assert_eq!(characters(&dump), " L");
    assert_eq!(dump["font"], json!({"line_height": 7, "base": 5, "fallback": null}));
    assert_eq!(
        *glyph(&dump, 'L'),
        json!({"char": "L", "sprite": 0, "offset": [1, 3], "advance": 4})
    );
}

#[test]
fn a_map_in_mac_roman_is_read() {
    let folder = with(truetype(vec![mac_roman_map([b'L', b'T', 0x8E])]));
    let dump = dump(&folder, "a.ttf --size 10 --ranges U+20-U+FF");
    assert_eq!(characters(&dump), " LTé");
    assert_eq!(glyph(&dump, 'é')["offset"], json!([-1, 2]));
}

#[test]
fn the_help_for_a_font_of_icons_keeps_them() {
    let folder = with(truetype(vec![icon_map()]));
    let flag = "--ranges U+E000-U+E001";
    assert!(folder.transcript("check a.ttf --size 10").contains(flag));
    assert_eq!(characters(&dump(&folder, &format!("a.ttf --size 10 {flag}"))), "\u{E000}\u{E001}");
}

#[test]
fn kerning_comes_from_gpos_or_else_from_kern() {
    let pairs_of =
        |tables, flags| pairs(&dump(&with(truetype(tables)), &format!("a.ttf --size 10 {flags}")));
    assert_eq!(pairs_of(vec![kern()], ""), ["LL 1", "LT -1"]);
    assert_eq!(pairs_of(vec![kern(), gpos()], ""), ["LT -2", "Lj -2", "Tj -1"]);
    assert_eq!(pairs_of(vec![gpos()], "--chars Tj"), ["Tj -1"]);
    // The older table is not for the characters that `GPOS` leaves alone.
    assert!(pairs_of(vec![kern(), gpos()], "--chars L").is_empty());
}

#[test]
fn its_page_is_embedded_as_a_png() {
    let code = with(truetype(Vec::new())).succeed("expand a.ttf --size 10 --embed --deny all");
    assert!(code.contains("\\x89PNG"), "{code}");
}

#[test]
fn the_fuzzers_seeds_are_these_fonts() {
    let seeds = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fuzz/seeds");
    for (name, font) in [("boxes.ttf", truetype(vec![kern(), gpos()])), ("boxes.otf", opentype())] {
        if std::env::var_os("INSTA_UPDATE").is_some_and(|mode| mode == "always") {
            std::fs::write(seeds.join(name), &font).unwrap();
        }
        assert_eq!(std::fs::read(seeds.join(name)).unwrap(), font, "{name}");
    }
}
