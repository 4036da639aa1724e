//! Fonts for the characters that the first lacks.

use serde_json::json;

use super::bdf::{bdf, dot, letter};
use super::writer::{kern, truetype};
use super::{art, char_at, characters, drawn, fnt, glyph, pairs, refusal};
use crate::Folder;
use crate::inspect::{CLEAR, WHITE, dump};

fn fonts() -> Folder {
    let kana =
        [dot("L", 76), dot("a", 0x3042), letter("i", 0x3044, "1 6 0 -2", "80 80 80 80 80 80")];
    Folder::new()
        .file("latin.bdf", bdf("", &[&letter("L", 76, "2 2 0 0", "80 C0")]))
        .file("kana.bdf", bdf("FONT_ASCENT 9\nFONT_DESCENT 3", &[&kana.concat()]))
        .file("boxes.ttf", truetype(vec![kern()]))
}

#[test]
fn the_first_font_that_has_a_character_gives_it_on_one_baseline() {
    let picture = drawn(&fonts(), "latin.bdf --fallback kana.bdf --chars Lあ --text Lあ");
    assert_eq!(picture, ["........", "#.......", "##..#...", "........"]);
}

#[test]
fn the_line_grows_to_hold_a_taller_glyph() {
    let call = "latin.bdf --fallback kana.bdf --chars Lい";
    assert_eq!(
        dump(&fonts(), call)["font"],
        json!({"line_height": 6, "base": 4, "fallback": null})
    );
    let picture = drawn(&fonts(), &format!("{call} --text Lい --pixels alpha1"));
    assert_eq!(picture, ["....#...", "....#...", "#...#...", "##..#...", "....#...", "....#..."]);
}

#[test]
fn kerning_stays_within_one_font() {
    let call = "boxes.ttf --fallback kana.bdf --size 10 --chars LTあ";
    assert_eq!(pairs(&dump(&fonts(), call)), ["LL 1", "LT -1"]);
    assert!(
        pairs(&dump(&fonts(), "latin.bdf --fallback boxes.ttf --size 10 --chars LT")).is_empty()
    );

    // This font kerns `A` with a `T` that it doesn't have.
    let folder = fonts()
        .file("a.fnt", fnt(&[&char_at(65, [0, 0, 1, 1]), "kerning first=65 second=84 amount=2"]))
        .file("page.png", art(&["#."], WHITE, CLEAR));
    let dump = dump(&folder, "a.fnt --fallback boxes.ttf --size 10 --pixels alpha4");
    assert_eq!(characters(&dump), " ALTj");
    assert_eq!(pairs(&dump), ["LL 1", "LT -1"]);
}

#[test]
fn the_characters_of_texts_are_looked_for_in_every_font() {
    let folder = fonts().file("ja.txt", "LあT\n").file("zh.txt", "L\n中\n");
    let call = "latin.bdf --fallback kana.bdf --fallback boxes.ttf --size 10 --chars-from";
    let dump = dump(&folder, &format!("{call} ja.txt"));
    assert_eq!(characters(&dump), " LTあ");
    assert_eq!(glyph(&dump, 'L')["offset"], json!([0, 1]));
    assert!(refusal(&folder, &format!("{call} zh.txt")).contains("zh.txt:2:1"));
}

#[test]
fn a_grid_names_its_own_cells_and_ranges_serve_its_fallbacks() {
    let folder = fonts().file("grid.png", art(&["#...", "#.#."], WHITE, CLEAR));
    let call = "grid.png --cell 2 --chars ab --fallback kana.bdf --ranges あ-あ";
    assert_eq!(characters(&dump(&folder, call)), " abあ");
}

#[test]
fn what_no_font_can_take_is_an_error() {
    for (flags, message) in [
        ("--fallback kana.bdf --size 10", "`size` has no effect"),
        ("--fallback boxes.ttf", "needs a `size`"),
        ("--fallback kanna.bdf", "did you mean \"kana.bdf\"?"),
        ("--fallback kana.bdf --chars Lう", "no glyph for `う`"),
    ] {
        let said = refusal(&fonts(), &format!("latin.bdf {flags}"));
        assert!(said.contains(message), "{said}");
    }
}
