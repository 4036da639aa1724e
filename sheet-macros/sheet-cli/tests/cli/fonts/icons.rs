//! Glyphs that are kept by their names.

use super::bdf::{bdf, dot};
use super::writer::{glyph_names, gsub, icon_map, truetype};
use super::{characters, drawn, refusal};
use crate::Folder;
use crate::inspect::dump;

fn icons() -> Folder {
    let glyphs = [dot("wifi", 0xE000), dot("battery-full", -1), dot("palette", 65), dot("sun", 66)];
    Folder::new()
        .file("a.bdf", bdf("", &[&glyphs.concat()]))
        .file("named.ttf", truetype(vec![icon_map(), glyph_names()]))
        .file("words.ttf", truetype(vec![gsub()]))
}

#[test]
fn each_is_a_constant_and_nothing_else_is_kept() {
    let call = "a.bdf --icons wifi --icons battery-full --icons palette";
    assert_eq!(characters(&dump(&icons(), call)), "A\u{E000}\u{100000}");
    let code = icons().succeed(&format!("expand {call}"));
    for constant in [
        r#"pub const ICON_WIFI: &str = "\u{e000}";"#,
        r#"pub const ICON_BATTERY_FULL: &str = "\u{100000}";"#,
        r#"pub const ICON_PALETTE: &str = "A";"#,
    ] {
        assert!(code.contains(constant), "{code}");
    }
}

#[test]
fn names_come_from_post_and_from_ligatures() {
    assert_eq!(characters(&dump(&icons(), "named.ttf --size 10 --icons hook")), "\u{E001}");
    assert_eq!(characters(&dump(&icons(), "words.ttf --size 10 --icons LTj")), "😀");
}

#[test]
fn an_icon_whose_character_is_taken_gets_a_spare_one() {
    let call = "a.bdf --fallback named.ttf --size 10 --icons tee --icons wifi";
    let picture = drawn(&icons(), &format!("{call} --text \u{E000}\u{100000}"));
    assert_eq!(picture[..3], ["....###.", ".....#..", "#....#.."]);
}

#[test]
fn a_wrong_name_gets_a_suggestion() {
    for (call, message) in [
        ("a.bdf --icons wify", "did you mean `wifi`?"),
        ("a.bdf --icons battery", "did you mean one of `battery-full`?"),
        ("a.bdf --icons thermometer", "choose among 4 names"),
        ("a.bdf --icons wifi --icons WIFI", "would both be named `ICON_WIFI`"),
    ] {
        let said = refusal(&icons(), call);
        assert!(said.contains(message), "{said}");
    }
}
