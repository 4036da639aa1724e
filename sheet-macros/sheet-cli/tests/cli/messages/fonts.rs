//! Fonts that can't be read, and options that don't suit them.

use super::check;
use crate::fonts::writer::{bitmaps, file, icon_map, only_in_color, truetype, without_outlines};
use crate::fonts::{char_at, fnt};
use crate::{Folder, gradient};

fn letter() -> String {
    char_at(65, [0, 0, 4, 4])
}

#[test]
fn files_that_are_not_read() {
    let transcripts = [
        check("a.fnt", b"BMF\x03\x01\x02\0\0"),
        check("a.woff2", b"wOF2\0\x01\0\0"),
        check("a.fnt --as font", "info face=\"A\"\n"),
        check("a.fnt", fnt(&[&letter()]).replace("base=3", "packed=1")),
        check("a.fnt", fnt(&[&char_at(32, [0; 4])])),
    ];
    assert_snapshot!(transcripts.concat());
}

#[test]
fn every_bad_record_is_reported() {
    let font = fnt(&[
        "page id=0 file=\"other.png\"",
        "char id=A x=0 y=0 width=1 height=1 xadvance=1",
        "char id=66 x=0 y=0 width=-1 height=1,5 xadvance=40000",
        "char id=1114112 x=0 y=0 width=1 height=1 xadvance=1",
        "chr id=67 x=0 y=0 width=1 height=1 xadvance=1",
        "char id=68 x=0 y=0 width=1 height=1",
        "kerning first=65 second=B amount=1",
    ]);
    assert_snapshot!(check("a.fnt", font));
}

#[test]
fn glyphs_that_are_not_on_a_page() {
    let lost = fnt(&[&(letter() + " page=1"), &char_at(66, [-9, 0, 4, 4])]);
    let scaled = fnt(&[&char_at(65, [14, 0, 8, 8])]).replace("base=3", "scaleW=32 scaleH=32");
    assert_snapshot!(check("a.fnt", lost) + &check("a.fnt", scaled));
}

#[test]
fn a_character_set_that_would_be_misread() {
    let font = fnt(&[&letter(), &char_at(192, [0, 0, 4, 4])]);
    assert_snapshot!(check("a.fnt", format!("info charset=\"RUSSIAN\" unicode=0\n{font}")));
}

#[test]
fn characters_that_the_font_lacks() {
    let transcripts = [
        check("a.fnt --chars A°", fnt(&[&letter()])),
        check("a.ttf --size 10 --chars Labcdefghijklmno", truetype(Vec::new())),
    ];
    assert_snapshot!(transcripts.concat());
}

#[test]
fn ranges_that_are_miswritten() {
    let font = fnt(&[&letter()]);
    let calls = ["--chars A-Z0-9", "--ranges z-a", "--ranges a-zA-Z", "--ranges a-z"];
    assert_snapshot!(calls.map(|flags| check(&format!("a.fnt {flags}"), &font)).concat());
}

#[test]
fn a_distance_field_has_no_pixels_to_store() {
    let font = fnt(&["distanceField fieldType=msdf distanceRange=4", &letter()]);
    assert_snapshot!(check("a.fnt --pixels alpha4", font));
}

#[test]
fn options_for_another_kind_of_font() {
    let two_pages = fnt(&["page id=1 file=\"b.png\"", &letter()]);
    let transcripts = [
        check("a.fnt --size 12 --cell 8", fnt(&[&letter()])),
        check("a.fnt --image page.png", two_pages),
        check("a.ttf --size 12 --cell 8", truetype(Vec::new())),
    ];
    assert_snapshot!(transcripts.concat());
}

#[test]
fn grids_that_do_not_fit() {
    let folder =
        Folder::new().image("a.png", (16, 16), gradient).image("large.png", (256, 256), gradient);
    let calls = [
        "a.png",
        "a.png --cell 8",
        "a.png --cell 17",
        "a.png --cell 8 --chars ABCDE",
        "large.png --cell 1",
        "a.png --cell 7 --chars AB",
        "a.png --cell 8 --chars A-D",
        "a.png --cell 8 --chars AB --ranges A-Z",
    ];
    assert_snapshot!(
        calls.map(|call| folder.transcript(&format!("check --as font {call}"))).concat()
    );
}

#[test]
fn skins_that_do_not_suit_their_font() {
    let atlas = "ui.png\nfilter: Nearest, Nearest\na\n  bounds: 0, 0, 8, 8\n";
    let folder = Folder::new().image("ui.png", (16, 16), gradient).file("ui.atlas", atlas);
    let folder = folder.file("a.fnt", fnt(&[&char_at(65, [8, 0, 8, 8])]));
    let outside = folder.transcript("check a.fnt");
    assert_snapshot!(outside + &folder.file("old.atlas", atlas).transcript("check a.fnt"));
}

#[test]
fn outline_fonts_that_cannot_be_drawn() {
    let whole = truetype(Vec::new());
    let transcripts = [
        check("a.ttf", &whole),
        check("a.ttf --size 10", &whole[..whole.len() - 20]),
        check("a.ttf --size 10", &whole[..8]),
        check("a.ttf --size 10", file(b"OTTO", Vec::new())),
        check("a.ttf --size 10", file(b"OTTO", vec![(b"CBLC", vec![0, 3, 0, 0, 0, 0, 0, 0])])),
        check("a.ttf --size 10", without_outlines(bitmaps())),
        check("a.ttf --size 10", truetype(vec![icon_map()])),
        check("a.ttf --size 10", truetype(only_in_color())),
    ];
    assert_snapshot!(transcripts.concat());
}
