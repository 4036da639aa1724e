//! TrueType and OpenType.

use serde_json::json;

use super::writer::{gpos, kern, opentype, truetype};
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
