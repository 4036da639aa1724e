//! BDF.

use serde_json::json;

use super::{characters, drawn, glyph, refusal};
use crate::Folder;
use crate::inspect::dump;

/// A font with 3 pixels above its baseline and 1 below, unless `properties` says otherwise.
pub fn bdf(properties: &str, glyphs: &[&str]) -> String {
    let header = "STARTFONT 2.1\nFONT test\nFONTBOUNDINGBOX 4 4 0 -1\nSTARTPROPERTIES 1";
    format!("{header}\n{properties}\nENDPROPERTIES\nCHARS 1\n{}ENDFONT\n", glyphs.concat())
}

/// A glyph that moves the pen by 4. Its rows have spaces between them.
pub fn letter(name: &str, code: i32, bounds: &str, rows: &str) -> String {
    let rows = rows.replace(' ', "\n");
    format!(
        "STARTCHAR {name}\nENCODING {code}\nDWIDTH 4 0\nBBX {bounds}\nBITMAP\n{rows}\nENDCHAR\n"
    )
}

pub fn dot(name: &str, code: i32) -> String {
    letter(name, code, "1 1 0 0", "80")
}

fn two_letters() -> String {
    bdf("", &[&letter("L", 76, "3 3 0 0", "80 80 E0"), &letter("j", 106, "2 3 1 -1", "40 40 C0")])
}

fn with(font: impl AsRef<[u8]>) -> Folder {
    Folder::new().file("a.bdf", font)
}

#[test]
fn boxes_are_placed_from_the_baseline() {
    let picture = ["#.......", "#.....#.", "###...#.", ".....##."];
    let folder = with(two_letters());
    assert_eq!(drawn(&folder, "a.bdf --text Lj"), picture);
    assert_eq!(drawn(&folder, "a.bdf --text Lj --pixels alpha1"), picture);
    assert_eq!(glyph(&dump(&folder, "a.bdf"), ' ')["advance"], 4);
}

#[test]
fn a_font_with_no_ascii_passes_the_check_of_its_folder() {
    let run = with(bdf("", &[&dot("uparrow", 0x2191)])).run("check . --deny warnings");
    assert!(run.status == 0 && run.stderr.contains("1 font"), "{}", run.stderr);
}

#[test]
fn line_ends_and_comments_change_nothing() {
    let font = two_letters().replace("E0\n", "e000\n\n").replace('\n', " \r\n");
    let font = [b"COMMENT \xA9 Andr\xE9\r\n", font.as_bytes()].concat();
    assert_eq!(
        drawn(&with(font), "a.bdf --text Lj"),
        drawn(&with(two_letters()), "a.bdf --text Lj")
    );
}

#[test]
fn properties_give_the_line_and_the_fallback() {
    let properties = "FONT_ASCENT 6\nFONT_DESCENT 2\nDEFAULT_CHAR 0";
    let font =
        bdf(properties, &[&dot("A", 65), &dot("lost", -1), &letter("box", 0, "1 2 1 0", "80 80")]);
    let dump = dump(&with(font), "a.bdf");
    let fallback = json!({"sprite": 1, "offset": [1, 4], "advance": 4});
    assert_eq!(dump["font"], json!({"line_height": 8, "base": 6, "fallback": fallback}));
    assert_eq!(characters(&dump), " A");
}

#[test]
fn codes_are_in_the_fonts_registry() {
    for (registry, encoding, code, character) in [
        ("ISO10646", "1", 0x3042, "あ"),
        ("iso8859", "1", 0xA4, "¤"),
        ("ISO8859", "15", 0xA4, "€"),
        ("ISO8859", "5", 0xB6, "Ж"),
        ("KOI8", "R", 0xF6, "Ж"),
        ("Microsoft", "CP1251", 0xC6, "Ж"),
        ("JISX0208.1983", "0", 0x2422, "あ"),
        ("GB2312.1980", "0", 0x3021, "啊"),
        ("KSC5601.1987", "0", 0x3021, "가"),
    ] {
        let stated = format!("CHARSET_REGISTRY \"{registry}\"\nCHARSET_ENCODING \"{encoding}\"");
        let named = format!("FONT -a-b-medium-r-normal--4-40-75-75-c-40-{registry}-{encoding}");
        for properties in [stated, named] {
            let folder = with(bdf(&properties, &[&dot("one", code)]));
            assert_eq!(
                characters(&dump(&folder, &format!("a.bdf --chars {character}"))),
                character
            );
        }
    }
}

#[test]
fn a_font_may_have_shades() {
    let folder = with(bdf("BITS_PER_PIXEL 2", &[&letter("A", 65, "4 1 0 2", "D3")]));
    assert_eq!(drawn(&folder, "a.bdf --text A")[0], "#+.#");
}

#[test]
fn faults_are_reported_at_their_lines() {
    let font = two_letters();
    for (old, new, line, message) in [
        ("ENDFONT\n", "", 25, "it ends before `ENDFONT`"),
        ("E0\n", "", 15, "has 2 rows, but its `BBX` says 3"),
        ("E0\n", "EG\n", 15, "`EG` stands where a row"),
        ("BBX 3 3", "BBX 9 3", 13, "too short for 9 pixels"),
        ("BBX 3 3 0 0", "BBX 3 3", 11, "`BBX` takes 4 whole numbers"),
        ("BBX 3 3", "BBX -3 3", 11, "sides must be from 0 to 8,192"),
        ("DWIDTH 4", "DWIDTH 40000", 10, "over 32,767 pixels"),
        ("ENCODING 76\n", "", 11, "has no `ENCODING`"),
        ("STARTCHAR L\n", "", 11, "has no `STARTCHAR`"),
        ("STARTCHAR j", "ENDFONT\nSTARTCHAR j", 18, "after the end of the font"),
        ("1\n\n", "1\nCHARSET_REGISTRY \"Big5\"\n", 5, "can't be mapped to Unicode"),
    ] {
        let said = refusal(&with(font.replace(old, new)), "a.bdf");
        assert!(said.contains(message) && said.contains(&format!("a.bdf:{line}:")), "{said}");
    }
}
