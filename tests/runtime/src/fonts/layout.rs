//! Finding, measuring, wrapping and placing glyphs.

use proptest::prelude::*;
use sheet_runtime::font::TextOptions;
use sheet_runtime::format::{Gray8, Rgba8888};
use sheet_runtime::{Canvas, DrawOptions, Image, include_font};

use super::reference::{TEXT, any_options, paint};
use super::sources;
use crate::seeded;

include_font!("$OUT_DIR/ragged.fnt", pixels = alpha8, allow(all));
include_font!("$OUT_DIR/many.fnt", pixels = alpha1, allow(all));

const PAGE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/ragged.rgba"));

const _: () = {
    assert!(ragged::FONT.covers("a°\r\nж中😀") && !ragged::FONT.covers("aQ"));
    assert!(ragged::FONT.line_height() == 12 && ragged::FONT.baseline() == 9);
    assert!(matches!(ragged::FONT.measure(""), (0, 12)));
    assert!(matches!(ragged::FONT.measure(" \r\n"), (3, 24)));
};

#[test]
fn each_of_thousands_of_characters_finds_its_own_glyph() {
    let source = sources::many();
    assert_eq!(
        (many::FONT.line_height(), many::FONT.baseline()),
        (source.line_height, source.base)
    );
    // It lists no space, and is given one.
    assert!(many::FONT.contains(' '));
    for character in ('\0'..' ').chain('!'..'\u{A000}').chain([char::MAX]) {
        let is_a_space = matches!(character, '\t' | '\u{A0}' | '\u{2007}' | '\u{202F}');
        let glyph = source.glyphs.get(&character);
        assert_eq!(many::FONT.contains(character), glyph.is_some());
        let width = many::FONT.measure(character.encode_utf8(&mut [0; 4])).0;
        let lacking = if is_a_space { many::FONT.measure(" ").0 as i32 } else { 0 };
        assert_eq!(width as i32, glyph.map_or(lacking, |glyph| glyph.advance));
    }
    let last = source.glyphs.keys().next_back().unwrap();
    let kerned = format!("一{last}一?{last}");
    assert_eq!(many::FONT.measure(&kerned), source.lay_out(&kerned, (0, 0), TextOptions::new()).1);
}

#[test]
fn lines_break_at_spaces_and_within_a_long_word() {
    include_font!("../../examples/assets/small.fnt");
    // Each `o` moves the pen by 5, and a space by 3.
    let lines = |text: &str, width: u32| {
        let options = TextOptions::new().with_wrap(width);
        let mut lines = vec![0; (small::FONT.measure_with(text, options).1 / 11) as usize];
        for glyph in small::FONT.glyphs(text, 0, 0, options) {
            lines[glyph.position().1 as usize / 11] += 1;
        }
        lines
    };
    assert_eq!(lines("oo oo", 23), [4]);
    assert_eq!(lines("oo oo", 22), [2, 2]);
    assert_eq!(lines("oo     oo   ", 10), [2, 2]);
    assert_eq!(lines("o ooooo o", 18), [1, 3, 3]);
    assert_eq!(lines("oo \n\noo", 10), [2, 0, 2]);
    assert_eq!(lines("ooo", 0), [1, 1, 1]);
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn measures_are_the_references(text in TEXT, options in any_options()) {
        let (_, size) = sources::ragged().lay_out(&text, (0, 0), options);
        prop_assert_eq!(ragged::FONT.measure_with(&text, options), size);
        prop_assert_eq!(ragged::TEXTURE_FONT.measure_fmt(format_args!("{text}"), options), size);
    }

    #[test]
    fn wrapped_text_fits_and_loses_nothing(text in TEXT, width in 24..150u32) {
        let font = &ragged::TEXTURE_FONT;
        let wrapped = TextOptions::new().with_wrap(width);
        prop_assert!(font.measure_with(&text, wrapped).0 <= width);
        let shown = Vec::from_iter(font.glyphs(&text, 0, 0, wrapped).map(|glyph| (glyph.byte_index(), glyph.character())));
        let shown = Vec::from_iter(shown.into_iter().filter(|&(at, character)| character != '-' || !text[at..].starts_with('\u{AD}')));
        let has_pixels = |character: char| font.glyphs(&character.to_string(), 0, 0, wrapped).count() > 0;
        let written = Vec::from_iter(text.char_indices().filter(|(_, character)| has_pixels(*character)));
        prop_assert_eq!(shown, written);
        let roomy = wrapped.with_wrap(font.measure(&text).0 + 2);
        prop_assert_eq!(font.measure_with(&text, roomy), font.measure(&text));
    }

    #[test]
    fn text_fits_where_a_limit_of_lines_changes_nothing(text in TEXT, width in 24..150u32, lines in 1..5u32) {
        let wrapped = TextOptions::new().with_wrap(width);
        let limited = wrapped.with_max_lines(lines);
        let (whole, cut) = (ragged::FONT.measure_with(&text, wrapped), ragged::FONT.measure_with(&text, limited));
        prop_assert_eq!(ragged::FONT.fits(&text, limited), whole.1 <= lines * 12);
        prop_assert!(cut.0 <= width && cut.1 == whole.1.min(lines * 12));
    }

    #[test]
    fn frames_lead_to_the_references_pixels(text in TEXT, options in any_options()) {
        let mut expected = vec![0; 96 * 64];
        let (placed, _) = sources::ragged().lay_out(&text, (40, 5), options);
        let ink = |[red, green, blue, alpha]: [u8; 4]| (Rgba8888::rgb(red, green, blue), alpha);
        paint::<Rgba8888>(&mut Canvas::new(&mut expected, 96), &placed, options.scale(), &ink);

        let mut copied = vec![0; 96 * 64];
        let mut canvas = Canvas::new(&mut copied, 96);
        let scaled = DrawOptions::new().with_scale(options.scale());
        for glyph in ragged::TEXTURE_FONT.glyphs(&text, 40, 5, options) {
            let rect = glyph.frame().rect();
            let mut pixels = Vec::new();
            for y in rect.y as usize..rect.bottom() as usize {
                let row = &PAGE.as_chunks().0[y * 512 + rect.x as usize..][..rect.w as usize];
                pixels.extend(row.iter().copied().map(u32::from_ne_bytes));
            }
            let dest = glyph.bounds();
            canvas.draw_with(Image::<Rgba8888>::from_pixels(&pixels, rect.w), dest.x, dest.y, scaled);
        }
        prop_assert!(copied == expected);
    }

    #[test]
    fn images_make_the_same_picture_within_the_bounds(text in TEXT, options in any_options()) {
        let mut whole = vec![0; 96 * 64];
        Canvas::<Gray8>::new(&mut whole, 96).draw_text_with(&ragged::FONT, &text, 40, 5, 255, options);
        let mut one_by_one = vec![0; 96 * 64];
        let mut canvas = Canvas::new(&mut one_by_one, 96);
        canvas.set_clip(ragged::FONT.bounds(&text, 40, 5, options));
        for glyph in ragged::FONT.glyphs(&text, 40, 5, options) {
            let (x, y) = glyph.position();
            canvas.draw_with(glyph.image(), x, y, DrawOptions::new().with_scale(options.scale()));
        }
        prop_assert!(whole == one_by_one);
    }
}

#[test]
fn scattered_glyphs_that_kern_alike_keep_each_of_their_pairs() {
    // Its pairs are over 3,000, so they fit only as classes.
    include_font!("$OUT_DIR/alike.fnt", pixels = alpha1, max_bytes = 1200, allow(all));
    let source = sources::alike();
    for first in 'ÿ'..='ƀ' {
        assert_eq!(alike::FONT.contains(first), source.glyphs.contains_key(&first));
        for second in 'ÿ'..='ƀ' {
            let kerning = source.kerning.get(&(first, second)).unwrap_or(&0);
            assert_eq!(alike::FONT.measure(&format!("{first}{second}")).0 as i32, 18 + kerning);
        }
    }
}
