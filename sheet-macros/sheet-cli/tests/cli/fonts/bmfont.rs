//! BMFont, as text and as XML.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use proptest::prelude::*;
use serde_json::{Value, json};

use super::{BLACK, art, char_at, characters, drawn, fnt, glyph, pairs, sprite};
use crate::inspect::{CLEAR, WHITE, dump, each, sprites};
use crate::{Folder, gradient, seeded};

const TEXT: &str = include_str!("../../samples/letters.fnt");
const XML: &str = include_str!("../../samples/letters_xml.fnt");

#[track_caller]
fn dump_of(font: &str, flags: &str) -> Value {
    let folder = Folder::new().image("page.png", (16, 16), gradient).file("a.fnt", font);
    dump(&folder, &format!("a.fnt --deny warnings {flags}"))
}

#[test]
fn text_and_xml_give_the_files_numbers() {
    let dump = dump_of(TEXT, "");
    assert_eq!(dump_of(XML, ""), dump);
    assert_eq!((&dump["font"]["line_height"], &dump["font"]["base"]), (&json!(9), &json!(7)));
    assert_eq!(characters(&dump), " \"Aaé");
    assert_eq!(glyph(&dump, ' ')["sprite"], Value::Null);
    assert_eq!(glyph(&dump, 'a')["offset"], json!([-1, 2]));
    assert_eq!(glyph(&dump, 'a')["advance"], 5);
    assert_eq!(sprite(&dump, 'a')["rect"], json!([6, 0, 5, 5]));
    assert_eq!(pairs(&dump), ["\"A -2", "Aa -1"]);
    assert_eq!(each(&dump, "ident"), json!(["U0022", "U0041", "U0061", "U00e9", "Fallback"]));
    assert_eq!(dump["clips"], json!([]));
}

#[test]
fn chars_keeps_its_characters_their_pairs_and_the_fallback() {
    let dump = dump_of(TEXT, "--chars aAa");
    assert_eq!(characters(&dump), "Aa");
    assert_eq!(pairs(&dump), ["Aa -1"]);
    assert_eq!(each(&dump, "name"), json!(["U+0041", "U+0061", "fallback"]));
}

#[test]
fn the_fallback_is_id_minus_one_or_else_a_question_mark_that_is_kept() {
    let letter = char_at(65, [0, 0, 1, 1]);
    let question = char_at(63, [0, 0, 2, 1]);
    for id in [-1, 4_294_967_295] {
        let font = fnt(&[&question, &char_at(id, [0, 0, 3, 1])]);
        assert_eq!(dump_of(&font, "")["font"]["fallback"]["advance"], 3);
    }
    let font = fnt(&[&letter, &question]);
    assert_eq!(dump_of(&font, "")["font"]["fallback"]["advance"], 2);
    assert_eq!(dump_of(&font, "--chars A")["font"]["fallback"], Value::Null);
}

#[test]
fn a_drawn_glyph_with_the_id_zero_is_the_fallback() {
    let others = [char_at(63, [0, 0, 2, 1]), char_at(65, [0, 0, 1, 1])].join("\n");
    let fallback =
        |lines: &[&str], flags| dump_of(&fnt(lines), flags)["font"]["fallback"]["advance"].clone();
    let zero = char_at(0, [0, 0, 3, 1]);
    assert_eq!(fallback(&[&zero, &others], ""), 3);
    assert_eq!(fallback(&[&zero, &others], "--chars A"), 3);
    assert_eq!(fallback(&[&zero, &char_at(-1, [0, 0, 4, 1])], ""), 4);
    assert_eq!(fallback(&[&char_at(0, [0; 4]), &others], ""), 2);
}

#[test]
fn a_font_that_lists_no_space_gets_one() {
    let space = |width, flags| {
        let font = fnt(&[&char_at(65, [0, 0, 8, 1]), &char_at(66, [0, 0, width, 1])]);
        glyph(&dump_of(&font, flags), ' ').clone()
    };
    assert_eq!(space(8, ""), json!({"char": " ", "sprite": null, "offset": [0, 0], "advance": 8}));
    assert_eq!(space(3, "")["advance"], 4);
    assert_eq!(space(3, "--ranges U+20-B")["advance"], 4);
}

#[test]
fn values_are_told_apart_however_they_are_spaced() {
    let line = "char id=128512x=1 y = 2 width=3 height=4 xoffset= -1 yoffset =2 letter= xadvance=5";
    let dump = dump_of(&fnt(&[line]), "");
    assert_eq!(sprite(&dump, '😀')["rect"], json!([1, 2, 3, 4]));
    assert_eq!(glyph(&dump, '😀')["offset"], json!([-1, 2]));
    assert_eq!(glyph(&dump, '😀')["advance"], 5);
}

#[test]
fn a_pages_name_may_have_spaces_and_no_quotes() {
    for page in ["id=0 file=tiny blocks.png", "file=tiny blocks.png id=0"] {
        let font = fnt(&[&char_at(65, [0, 0, 1, 1])]).replace("id=0 file=\"page.png\"", page);
        let folder = Folder::new().image("tiny blocks.png", (2, 2), gradient).file("a.fnt", font);
        assert_eq!(dump(&folder, "a.fnt")["pages"][0]["image"], "tiny blocks.png");
    }
}

#[test]
fn no_letter_hides_the_keys_after_it() {
    for letter in ["\"\"\"", "\"\t\"", "\" \"", "\"=\"", "\"\\\"", "\"\"", "\"x=9 \"", "="] {
        let line = format!("char id=65 letter={letter} x=1 y=2 width=3 height=4 xadvance=5");
        assert_eq!(sprite(&dump_of(&fnt(&[&line]), ""), 'A')["rect"], json!([1, 2, 3, 4]));
    }
}

#[test]
fn what_exporters_get_wrong_is_passed_over() {
    let font = fnt(&[
        "metrics ascent=3",
        &(char_at(10, [0, 0, 0, 0]) + " letter=\"\n\""),
        &char_at(9, [0, 0, 0, 0]),
        &char_at(0xD83D, [0, 0, 1, 1]),
        &char_at(65, [0, 0, 1, 1]),
        "char id=65.0 x=1.0 y=1.6 width=3 height=4 xoffset=-0.7 yoffset=0.4 xadvance=4.5",
        "kerning first=65 second=65 amount=2",
        "kerning first=65 second=65 amount=-0.8",
        "kerning first=-3840 second=65 amount=1",
        "kerning first=65 second=9 amount=0",
    ]);
    let dump = dump_of(&font, "");
    assert_eq!(characters(&dump), "\t A");
    assert_eq!(
        *glyph(&dump, 'A'),
        json!({"char": "A", "sprite": 0, "offset": [-1, 0], "advance": 5})
    );
    assert_eq!(sprite(&dump, 'A')["rect"], json!([1, 2, 3, 4]));
    assert_eq!(pairs(&dump), ["AA -1"]);
}

#[test]
fn a_named_character_set_decides_what_an_id_means() {
    let font = |info: &str| {
        format!("info {info}\n{}", fnt(&[&char_at(65, [0, 0, 1, 1]), &char_at(128, [0, 0, 1, 1])]))
    };
    assert_eq!(characters(&dump_of(&font("charset=\"ANSI\" unicode=0"), "")), " A€");
    assert_eq!(characters(&dump_of(&font("charset=\"\" unicode=0"), "")), " A\u{80}");
    assert_eq!(characters(&dump_of(&font("charset=\"OEM\" unicode=1"), "")), " A\u{80}");
    assert_eq!(characters(&dump_of(&font("charset=\"OEM\" unicode=0"), "--chars A")), "A");
}

#[test]
fn a_box_that_hangs_over_the_edge_is_clipped_and_stays_in_place() {
    let dump = dump_of(&fnt(&[&char_at(65, [-1, -2, 4, 4]), &char_at(66, [13, 14, 4, 4])]), "");
    assert_eq!(each(&dump, "rect"), json!([[0, 0, 3, 2], [13, 14, 3, 2]]));
    assert_eq!(glyph(&dump, 'A')["offset"], json!([1, 2]));
    assert_eq!(glyph(&dump, 'B')["offset"], json!([0, 0]));
}

#[test]
fn glyphs_come_from_their_own_pages_and_an_unused_page_is_dropped() {
    let second = char_at(66, [0, 0, 2, 1]) + " page=7";
    let font = fnt(&["page id=7 file=\"page two.png\"", &char_at(65, [0, 0, 2, 1]), &second]);
    let folder = Folder::new()
        .file("page.png", art(&["#."], WHITE, CLEAR))
        .file("page two.png", art(&[".#"], BLACK, CLEAR))
        .file("a.fnt", font);
    assert_eq!(drawn(&folder, "a.fnt --text AB")[0], "#..o");
    let dump = dump(&folder, "a.fnt --chars B");
    assert_eq!(dump["pages"].as_array().unwrap().len(), 1);
    assert_eq!(dump["pages"][0]["image"], "page two.png");
}

#[test]
fn stored_glyphs_are_trimmed_unless_a_background_fills_them() {
    let font =
        fnt(&[&char_at(65, [0, 0, 3, 3]), &char_at(66, [3, 0, 1, 3]), &char_at(-1, [0, 0, 3, 3])]);
    let page = art(&["....", ".##.", "...."], WHITE, CLEAR);
    let folder = Folder::new().file("page.png", page).file("a.fnt", font);
    let trimmed = dump(&folder, "a.fnt --pixels alpha4");
    assert_eq!(each(&trimmed, "rect"), json!([[1, 1, 2, 1], [1, 1, 2, 1]]));
    assert_eq!(glyph(&trimmed, 'A')["offset"], json!([1, 1]));
    assert_eq!(glyph(&trimmed, 'B')["sprite"], Value::Null);
    assert_eq!(trimmed["font"]["fallback"], json!({"sprite": 1, "offset": [1, 1], "advance": 3}));
    let filled = drawn(&folder, "a.fnt --text AB --pixels rgb565 --background #000000");
    assert_eq!(filled[..3], ["oooo", "o##o", "oooo"]);
}

#[test]
fn an_opaque_pages_coverage_is_its_luma() {
    for (lumas, flags) in [([255, 100, 0], ""), ([0, 155, 255], ""), ([0, 155, 255], "--invert")] {
        let shade = |x: u32, _| [lumas[x as usize], lumas[x as usize], lumas[x as usize], 255];
        let folder = Folder::new().image("page.png", (3, 1), shade);
        let folder = folder.file("a.fnt", fnt(&[&char_at(65, [0, 0, 2, 1])]));
        folder.succeed(&format!("render a.fnt --pixels alpha8 --text A --out a.png {flags}"));
        let pixels = crate::inspect::decode_png(&folder.read("a.png"));
        assert_eq!(pixels[..2], [WHITE, [255, 255, 255, 100]], "{lumas:?} {flags}");
    }
}

/// A glyph's box, offset and advance.
type Numbers = ([u32; 4], [i32; 2], i32);

fn records(glyphs: &BTreeMap<char, Numbers>, kerning: &BTreeMap<(char, char), i32>) -> Vec<String> {
    let mut lines = vec!["common lineHeight=\"9\"".to_owned(), "page file=\"page.png\"".to_owned()];
    for (&character, ([x, y, w, h], [across, down], advance)) in glyphs.iter().rev() {
        lines.push(format!(
            "char id=\"{}\" x=\"{x}\" y=\"{y}\" width=\"{w}\" height=\"{h}\" xoffset=\"{across}\" \
             yoffset=\"{down}\" xadvance=\"{advance}\"",
            u32::from(character)
        ));
    }
    for (&(first, second), amount) in kerning {
        let (first, second) = (u32::from(first), u32::from(second));
        lines.push(format!("kerning first=\"{first}\" second=\"{second}\" amount=\"{amount}\""));
    }
    lines
}

fn any_glyphs() -> impl Strategy<Value = BTreeMap<char, Numbers>> {
    let character =
        any::<char>().prop_filter("is plain", |character| !"\0\n\r".contains(*character));
    let numbers = ([0..8u32, 0..8, 1..8, 1..8], [-300..300, -300..300], -300..300);
    prop::collection::btree_map(character, numbers, 1..40)
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_font_is_read_back_from_both_syntaxes(
        glyphs in any_glyphs(),
        amounts in prop::collection::vec((0..40usize, 0..40usize, -200..0), 0..20),
    ) {
        let known: Vec<char> = glyphs.keys().copied().collect();
        let mut kerning = BTreeMap::new();
        for (first, second, amount) in amounts {
            kerning.insert((known[first % known.len()], known[second % known.len()]), amount);
        }
        let lines = records(&glyphs, &kerning);
        let dump = dump_of(&lines.join("\n").replace('"', ""), "");
        prop_assert_eq!(&dump_of(&format!("<font><{}/></font>", lines.join("/>\n<")), ""), &dump);

        let with_space = BTreeSet::from_iter(known.into_iter().chain([' ']));
        prop_assert_eq!(characters(&dump), String::from_iter(with_space));
        for (&character, (rect, offset, advance)) in &glyphs {
            prop_assert_eq!(&sprite(&dump, character)["rect"], &json!(rect));
            prop_assert_eq!(&glyph(&dump, character)["offset"], &json!(offset));
            prop_assert_eq!(&glyph(&dump, character)["advance"], advance);
        }
        let describe = |((first, second), amount)| format!("{first}{second} {amount}");
        prop_assert_eq!(pairs(&dump), kerning.into_iter().map(describe).collect::<Vec<_>>());
        let variants: HashSet<_> = sprites(&dump).iter().map(|sprite| &sprite["ident"]).collect();
        prop_assert_eq!(variants.len(), glyphs.len());
    }
}
