//! Where lines break and how they are cut, in a font whose glyphs are each a pixel wide.

use sheet_runtime::font::{Font, TextOptions};
use sheet_runtime::include_font;

use super::sources;

include_font!("$OUT_DIR/even.fnt", allow(all));
include_font!(mod ascii, "$OUT_DIR/even.fnt", ranges = ["U+0020-U+007E"], allow(all));
include_font!(mod letters, "$OUT_DIR/even.fnt", ranges = ["a-z"], allow(all));
include_font!("$OUT_DIR/many.fnt", allow(all));

const LABEL: TextOptions = TextOptions::new().with_wrap(5).with_max_lines(1);

const _: () = {
    assert!(even::FONT.fits("abcde", LABEL) && even::FONT.fits("abcde  ", LABEL));
    assert!(!even::FONT.fits("abcdef", LABEL) && !even::FONT.fits("a\n", LABEL));
    assert!(!even::FONT.fits("a", TextOptions::new().with_wrap(0)));
    assert!(matches!(even::FONT.measure_with("abcdef\ng", LABEL), (5, 1)));
    assert!(letters::FONT.covers("a\u{AD}\u{200B}\u{200C}\u{200D}\u{2060}\u{FEFF}"));
    assert!(ascii::FONT.measure("a\ta").0 == ascii::FONT.measure("a a").0);
    assert!(ascii::FONT.covers("\u{A0}\u{2007}\u{202F}\u{2011}"));
    assert!(!letters::FONT.covers("\u{2011}"));
    // The font has a glyph for the soft hyphen.
    assert!(matches!(even::FONT.measure("a\u{AD}\u{200B}\u{2060}\u{FEFF}b"), (2, 1)));
};

/// The characters that are drawn, with a space for each gap and a `|` between lines.
fn shown(font: &Font, text: &str, options: TextOptions) -> String {
    let mut lines = vec![Vec::new(); font.measure_with(text, options).1 as usize];
    for glyph in font.glyphs(text, 0, 0, options) {
        let (x, y) = glyph.position();
        lines[y as usize].resize(x as usize, ' ');
        lines[y as usize].push(glyph.character());
    }
    Vec::from_iter(lines.iter().map(String::from_iter)).join("|")
}

fn wrapped(text: &str, width: u32) -> String {
    shown(&even::FONT, text, TextOptions::new().with_wrap(width))
}

#[test]
fn lines_break_after_a_hyphen_but_not_after_a_sign() {
    assert_eq!(wrapped("a well-known", 9), "a well-|known");
    assert_eq!(wrapped("a well-known", 6), "a|well-|known");
    assert_eq!(wrapped("to Bonn–Ulm", 9), "to Bonn–|Ulm");
    assert_eq!(wrapped("it is -5", 7), "it is|-5");
    assert_eq!(wrapped("at x=-5", 6), "at|x=-5");
    assert_eq!(wrapped("use --all", 7), "use|--all");
    assert_eq!(wrapped("an in-, out", 6), "an|in-,|out");
}

#[test]
fn a_soft_hyphen_shows_only_where_the_line_breaks() {
    let text = "a ther\u{AD}mo\u{AD}stat";
    assert_eq!(wrapped(text, 12), "a thermostat");
    assert_eq!(wrapped(text, 9), "a thermo-|stat");
    assert_eq!(wrapped(text, 8), "a ther-|mostat");
    assert_eq!(even::FONT.measure_with(text, TextOptions::new().with_wrap(11)), (9, 2));
    assert_eq!(shown(&letters::FONT, "ab\u{AD}cd", TextOptions::new().with_wrap(3)), "ab|cd");
}

#[test]
fn lines_break_at_a_zero_width_space_and_not_at_glue() {
    assert_eq!(wrapped("a bc\u{200B}def", 6), "a bc|def");
    for space in ['\u{A0}', '\u{2007}', '\u{202F}'] {
        assert_eq!(wrapped(&format!("is 21{space}C"), 6), "is|21 C");
        assert_eq!(wrapped(&format!("abc{space}d"), 4), "ab|c d");
    }
    assert_eq!(wrapped("an e\u{2011}mail", 6), "an|e\u{2011}mail");
    assert_eq!(wrapped("an e-\u{2060}mail", 6), "an|e-mail");
    assert_eq!(wrapped("あ日本\u{2060}語", 3), "あ日|本語");
}

#[test]
fn chinese_and_japanese_marks_stay_with_their_characters() {
    assert_eq!(wrapped("a 日本語あい", 4), "a 日本|語あい");
    assert_eq!(wrapped("日本abc語", 4), "日本|abc語");
    for mark in "。、」っャー！”)!…".chars() {
        assert_eq!(wrapped(&format!("日本語{mark}あ"), 3), format!("日本|語{mark}あ"));
        assert_eq!(wrapped(&format!("日本{mark}あ"), 3), format!("日本{mark}|あ"));
    }
    for mark in "「“(".chars() {
        assert_eq!(wrapped(&format!("日本{mark}語"), 3), format!("日本|{mark}語"));
    }
    assert_eq!(wrapped("。。。", 2), "。。|。");
}

#[test]
fn each_of_thousands_of_ideographs_may_start_a_line() {
    for character in sources::many().glyphs.keys() {
        let text = format!(" 一{character}");
        let options = TextOptions::new().with_wrap(many::FONT.measure(&text).0 - 1);
        let first_line =
            many::FONT.glyphs(&text, 0, 0, options).next().map(|glyph| glyph.position());
        let unwrapped = many::FONT.glyphs(" 一", 0, 0, TextOptions::new()).next();
        // As one word, both would go to the second line.
        let has_moved = many::FONT.measure(&text).0 > many::FONT.measure(" 一").0;
        assert!(!has_moved || first_line == unwrapped.map(|glyph| glyph.position()), "{character}");
    }
}

#[test]
fn the_last_line_ends_in_an_ellipsis_if_the_text_goes_on() {
    assert_eq!(shown(&even::FONT, "abcde", LABEL), "abcde");
    assert_eq!(shown(&even::FONT, "a bcdef", LABEL), "a bc…");
    assert_eq!(shown(&even::FONT, "abc def", LABEL), "abc…");
    assert_eq!(shown(&even::FONT, "ab \ncd", LABEL), "ab…");
    assert_eq!(shown(&even::FONT, "ab cd ef gh ij", LABEL.with_max_lines(2)), "ab cd|ef g…");
    assert_eq!(shown(&even::FONT, "abcdef", LABEL.with_max_lines(0)), "abcd…");
    assert_eq!(shown(&even::FONT, "a\nb\nc", TextOptions::new().with_max_lines(2)), "a|b…");
    assert_eq!(shown(&ascii::FONT, "abcdef", LABEL), "ab...");
    assert_eq!(shown(&ascii::FONT, "abcdef", LABEL.with_wrap(2)), "");
    assert_eq!(shown(&letters::FONT, "abcdef", LABEL), "abcde");
    assert_eq!(even::FONT.glyphs("abcdef", 0, 0, LABEL).last().unwrap().byte_index(), 4);
}

#[test]
fn no_character_is_lost_at_any_width() {
    let text: String =
        sources::even().glyphs.keys().filter(|own| !" |\u{AD}".contains(**own)).collect();
    for width in 0..12 {
        assert_eq!(wrapped(&text, width).replace('|', ""), text);
    }
}

#[test]
fn the_runtime_and_the_build_agree_on_what_needs_no_glyph() {
    use sheet_model::font::{is_invisible, stand_in};

    for character in '\u{7F}'..=char::MAX {
        let text = character.to_string();
        let is_covered = is_invisible(character) || stand_in(character).is_some();
        assert_eq!(ascii::FONT.covers(&text), is_covered, "{character:?}");
        assert!(!is_invisible(character) || ascii::FONT.measure(&text).0 == 0, "{character:?}");
    }
}
