//! Text on every kind of canvas, held to the reference.

use std::cell::Cell;
use std::fmt::{Display, Formatter, Write};

use proptest::prelude::*;
use proptest::test_runner::TestRunner;
use sheet_model::kind::Kind;
use sheet_model::options::{Input, Options};
use sheet_runtime::encoding::{Alpha, Encoding};
use sheet_runtime::font::{Align, DrawsOn, Font, GlyphImages, TextOptions};
use sheet_runtime::format::*;
use sheet_runtime::{Canvas, Rect, include_font};

use super::reference::{TEXT, any_options, coarsened, masked, paint};
use super::sources::{self, Source};
use crate::seeded;

const WIDTH: u32 = 61;
const HEIGHT: u32 = 40;

/// The whole buffer of a patterned canvas, after `draw`. Any padding is in it too.
fn picture<C: Color>(clip: Option<Rect>, draw: impl FnOnce(&mut Canvas<'_, C>)) -> Vec<C::Pixel> {
    let len = if C::IN_PAGES { WIDTH * HEIGHT / 8 } else { row_len::<C>() * HEIGHT };
    let mut buffer = vec![C::Pixel::default(); len as usize];
    let mut canvas = Canvas::<C>::new(&mut buffer, WIDTH);
    canvas.set_origin(-3, 5);
    for column in 0..WIDTH as i32 / 3 {
        let level = (column * 97) as u8;
        canvas.fill_rect(Rect::new(column * 3, 0, 2, 99), C::from_rgb(level, level, 200));
    }
    canvas.set_clip(clip);
    draw(&mut canvas);
    buffer
}

fn row_len<C: Color>() -> u32 {
    (WIDTH * C::BITS.min(8) as u32).div_ceil(8)
}

/// From the text's colour and a glyph's pixel, to the colour and the alpha that are drawn.
type Ink<P> = fn(P, [u8; 4]) -> (P, u8);

/// Holds each way of drawing to the reference.
fn check<C: Color, F: DrawsOn<C>, E: Encoding, A: Alpha>(
    font: &Font<GlyphImages<F, E, A>>,
    source: &Source,
    text: &'static str,
    ink: Ink<C::Pixel>,
) {
    let clip = (-9..30, -9..30, 0..70u32, 0..50u32).prop_map(|(x, y, w, h)| Rect::new(x, y, w, h));
    let cases = (text, (-30..60, -20..45), any_options(), prop::option::of(clip), any::<[u8; 3]>());
    let result = TestRunner::new(seeded(96)).run(&cases, |(text, (x, y), options, clip, rgb)| {
        let color = C::from_rgb(rgb[0], rgb[1], rgb[2]);
        let expected = |options: TextOptions| {
            let (placed, _) = source.lay_out(&text, (x, y), options);
            picture::<C>(clip, |canvas| {
                paint(canvas, &placed, options.scale(), &|pixel| ink(color, pixel))
            })
        };

        let plain = expected(TextOptions::new());
        prop_assert!(plain == picture(clip, |canvas| canvas.draw_text(font, &text, x, y, color)));
        let in_pieces = picture(clip, |canvas| {
            let mut writer = canvas.text_writer(font, x, y, color);
            for character in text.chars() {
                write!(writer, "{character}").unwrap();
            }
        });
        prop_assert!(plain == in_pieces);

        let styled = expected(options);
        prop_assert!(
            styled
                == picture(clip, |canvas| canvas.draw_text_with(font, &text, x, y, color, options))
        );
        let (start, end) = text.split_at(text.char_indices().nth(5).map_or(0, |(at, _)| at));
        let formatted = picture(clip, |canvas| {
            canvas.draw_fmt(font, format_args!("{start}{end}"), x, y, color, options);
        });
        prop_assert!(styled == formatted);
        Ok(())
    });
    result.unwrap();
}

macro_rules! fonts {
    ($($name:ident on [$($color:ident),*]: ($($options:tt)*), $ink:expr;)*) => {$(
        #[test]
        fn $name() {
            include_font!(mod font, "$OUT_DIR/ragged.fnt", $($options)*, allow(all));
            $({
                type C = $color;
                check::<C, _, _, _>(&font::FONT, &sources::ragged(), TEXT, $ink);
            })*
        }
    )*};
}

fonts! {
    alpha1 on [Mono, MonoPages, Gray2, Gray8, Rgb565, Rgb888, Indices1]: (pixels = alpha1),
        |color, [.., alpha]| (color, masked(alpha));
    alpha1_smallest on [Mono, Rgb565]: (pixels = alpha1, encoding = smallest), |color, [.., alpha]| (color, masked(alpha));
    alpha2_smallest on [MonoPages]: (pixels = alpha2, encoding = smallest), |color, [.., alpha]| (color, coarsened(alpha, 2));
    alpha1_raw on [Mono]: (pixels = alpha1, encoding = raw), |color, [.., alpha]| (color, masked(alpha));
    alpha2 on [Gray4, MonoPages]: (pixels = alpha2), |color, [.., alpha]| (color, coarsened(alpha, 2));
    alpha4 on [Rgb565Be, Mono, Rgba8888]: (pixels = alpha4), |color, [.., alpha]| (color, coarsened(alpha, 4));
    alpha4_masked on [Rgb565]: (pixels = alpha4, alpha = mask), |color, [.., alpha]| (color, masked(alpha));
    alpha4_packed on [Gray8]: (pixels = alpha4, encoding = packed), |color, [.., alpha]| (color, coarsened(alpha, 4));
    alpha4_smallest on [Gray8]: (pixels = alpha4, encoding = smallest), |color, [.., alpha]| (color, coarsened(alpha, 4));
    alpha8 on [Xrgb8888]: (pixels = alpha8), |color, [.., alpha]| (color, alpha);
    alpha8_smallest on [Gray8]: (pixels = alpha8, encoding = smallest), |color, [.., alpha]| (color, alpha);
    rgba8888 on [Rgba8888]: (pixels = rgba8888), |_, [r, g, b, alpha]| (C::rgb(r, g, b), alpha);
    rgb565 on [Rgb565]: (pixels = rgb565), |_, [r, g, b, alpha]| (C::rgb(r, g, b), alpha);
    rgb565_masked on [Rgb565]: (pixels = rgb565, alpha = mask), |_, [r, g, b, alpha]| (C::rgb(r, g, b), masked(alpha));
    rgb565_smallest on [Rgb565]: (pixels = rgb565, encoding = smallest, alpha = blend),
        |_, [r, g, b, alpha]| (C::rgb(r, g, b), alpha);
    gray8_smallest on [Gray8]: (pixels = gray8, encoding = smallest, alpha = mask), |_, [r, g, b, alpha]| (C::rgb(r, g, b), masked(alpha));
    mono_pages on [MonoPages]: (pixels = mono_pages), |_, [r, g, b, alpha]| (C::rgb(r, g, b), masked(alpha));
    indexed4 on [Rgb565]: (pixels = indexed4, palette = rgb565, alpha = mask), |_, [r, g, b, alpha]| (C::rgb(r, g, b), masked(alpha));
    tiles on [Bgr555]: (pixels = indexed4, palette = bgr555, encoding = tiles),
        |_, [r, g, b, alpha]| (C::rgb(r, g, b), masked(alpha));
}

include_font!("$OUT_DIR/ragged.fnt", pixels = alpha4, allow(all));
include_font!("$OUT_DIR/huge.fnt", pixels = alpha1, allow(all));

#[test]
fn numbers_that_no_byte_holds_are_kept() {
    let ink = |color, [.., alpha]: [u8; 4]| (color, masked(alpha));
    check::<MonoPages, _, _, _>(&huge::FONT, &sources::huge(), "([abc?\n]| c){0,8}", ink);
    include_font!(mod runs, "$OUT_DIR/huge.fnt", pixels = alpha1, encoding = smallest, allow(all));
    check::<Mono, _, _, _>(&runs::FONT, &sources::huge(), "([abc?\n]| c){0,8}", ink);
}

#[test]
fn strips_add_up_to_the_whole() {
    let text = "the quick brown fox\njumps over the lazy dog";
    let options = TextOptions::new().with_wrap(60).with_align(Align::Center).with_scale(2);
    let scene = |canvas: &mut Canvas<'_, Gray8>| {
        canvas.fill(9);
        canvas.draw_text(&ragged::FONT, text, 1, 2, 255);
        canvas.draw_text_with(&ragged::FONT, text, 32, -7, 140, options);
        write!(canvas.text_writer(&ragged::FONT, -4, 30, 77), "{text}").unwrap();
    };
    let mut whole = [0; 64 * 60];
    scene(&mut Canvas::new(&mut whole, 64));
    for rows in [1, 3, 10] {
        let mut joined = [0; 64 * 60];
        for (number, strip) in (0..).zip(joined.chunks_mut(64 * rows)) {
            let mut canvas = Canvas::new(strip, 64);
            canvas.set_origin(0, number * rows as i32);
            scene(&mut canvas);
        }
        assert!(joined == whole, "strips of {rows}");
    }
}

/// Writes its text a character at a time, and counts how often it is asked to.
struct Counted<'a>(&'a str, Cell<usize>);

impl Display for Counted<'_> {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> std::fmt::Result {
        self.1.set(self.1.get() + 1);
        self.0.chars().try_for_each(|character| formatter.write_char(character))
    }
}

/// Holds `draw_fmt` and `measure_fmt` to their twins for strings. Returns how often drawing formatted.
fn formattings(text: &str, options: TextOptions) -> usize {
    let options = options.with_align(Align::Right);
    let size = ragged::FONT.measure_with(text, options);
    let counted = Counted(text, Cell::new(0));
    assert_eq!(ragged::FONT.measure_fmt(format_args!("{counted}"), options), size);

    counted.1.set(0);
    let x = size.0 as i32;
    let mut whole = vec![0; (size.0 * size.1) as usize];
    let mut formatted = whole.clone();
    Canvas::<Gray8>::new(&mut whole, size.0).draw_text_with(
        &ragged::FONT,
        text,
        x,
        0,
        255,
        options,
    );
    let mut canvas = Canvas::<Gray8>::new(&mut formatted, size.0);
    canvas.draw_fmt(&ragged::FONT, format_args!("{counted}"), x, 0, 255, options);
    assert!(whole == formatted && whole.iter().any(|pixel| *pixel != 0), "{options:?}");
    counted.1.get()
}

fn wrapped(width: u32) -> TextOptions {
    TextOptions::new().with_wrap(width)
}

#[test]
fn wrapped_text_is_formatted_once_however_long_it_is() {
    assert_eq!(formattings(&"the quick  brown é中😀 fox\n".repeat(300), wrapped(60)), 1);
    assert_eq!(formattings(&"abc".repeat(2000), wrapped(200)), 1);
}

#[test]
fn lines_too_long_to_hold_are_drawn_the_same() {
    let text = format!("a b\n{0}\nc {1} b\n{0}", "the é中😀 fox ".repeat(40), "ab".repeat(200));
    for wrap in (700..1700).step_by(37).chain([u32::MAX]) {
        formattings(&text, wrapped(wrap));
        formattings(&text, wrapped(wrap).with_max_lines(2 + wrap % 5));
        formattings(&text.replace('b', "b\u{AD}"), wrapped(wrap));
    }
}

#[test]
fn a_writer_keeps_its_place_and_changes_its_color() {
    let written = picture::<Gray8>(None, |canvas| {
        let mut writer = canvas.text_writer(&ragged::FONT, 2, 6, 255);
        write!(writer, "ab\r").unwrap();
        assert_eq!(writer.position(), (2 + ragged::FONT.measure("ab").0 as i32, 6));
        writer.set_color(40);
        writeln!(writer).unwrap();
        assert_eq!(writer.position(), (2, 18));
        write!(writer, "{}", 12).unwrap();
    });
    let drawn = picture::<Gray8>(None, |canvas| {
        canvas.draw_text(&ragged::FONT, "ab", 2, 6, 255);
        canvas.draw_text(&ragged::FONT, "12", 2, 18, 40);
    });
    assert!(written == drawn);
}

#[test]
fn text_at_the_ends_of_the_numbers_is_drawn_or_clipped() {
    let text = "abc a\n\nb c";
    let at = |origin: i32, options: TextOptions| {
        let mut buffer = vec![0; 64 * 64];
        let mut canvas = Canvas::<Gray8>::new(&mut buffer, 64);
        canvas.set_origin(origin, origin);
        canvas.draw_text(&ragged::FONT, text, origin + 5, origin + 5, 255);
        canvas.draw_text_with(&ragged::FONT, text, origin + 5, origin + 9, 99, options);
        buffer
    };
    for options in [TextOptions::new(), TextOptions::new().with_scale(2)] {
        assert!(at(i32::MIN + 9, options) == at(0, options));
        assert!(at(i32::MAX - 99, options) == at(0, options));
    }

    let long = " ".repeat(70_000) + "a\nb";
    let ends = [i32::MIN, i32::MAX];
    for (x, y) in ends.into_iter().flat_map(|x| ends.map(|y| (x, y))) {
        for (scale, wrap, spacing) in [(0, 0, 0), (1, 0, i32::MIN), (u16::MAX, u32::MAX, i32::MAX)]
        {
            let options = TextOptions::new().with_align(Align::Right).with_scale(scale);
            let options = options.with_wrap(wrap).with_line_spacing(spacing);
            let drawn = picture::<Mono>(None, |canvas| {
                canvas.draw_text(&huge::FONT, text, x, y, 1);
                canvas.draw_fmt(
                    &huge::FONT,
                    format_args!("{}", "c\nc"),
                    x,
                    y,
                    1,
                    options.with_line_spacing(0),
                );
                write!(canvas.text_writer(&huge::FONT, x, y, 1), "{text}").unwrap();
            });
            assert!(drawn == picture::<Mono>(None, |_| ()));
            Canvas::<Mono>::new(&mut [], 0).draw_text_with(&huge::FONT, &long, x, y, 1, options);
            assert_eq!(
                huge::FONT.glyphs(&long, x, y, options).count(),
                if scale == 0 { 0 } else { 2 }
            );
            assert!(scale > 0 || huge::FONT.bounds(&long, x, y, options).is_empty());
        }
    }
    let largest = TextOptions::new().with_scale(u16::MAX).with_line_spacing(i32::MAX);
    assert_eq!(huge::FONT.measure_with(" \n\n\n", largest.with_scale(1)), (32_000, u32::MAX));
    assert_eq!(huge::FONT.measure_with(&long, largest).0, u32::MAX);
}

#[test]
fn the_runtime_draws_what_sheet_render_does() {
    include_font!(mod font, "$OUT_DIR/ragged.fnt", pixels = rgba8888, allow(all));
    let text =
        "the quick 21°Q\r\nbrown é中😀\n\nf\u{AD}o\u{200B}x\u{A0}a\u{2011}b\u{2060}c\u{202F}d";
    let input = Input { group: None, path: concat!(env!("OUT_DIR"), "/ragged.fnt").into() };
    let mut options = Options::of(vec![input]);
    options.read.kind = Kind::Font;
    let subject = sheet_build::__private::Subject { text: Some(text), ..Default::default() };
    let rendered = sheet_build::__private::render(&options, subject).picture.unwrap();

    // The picture holds the lines' boxes, and the glyphs that reach out of those.
    let (width, height) = font::FONT.measure(text);
    let glyphs = font::TEXTURE_FONT.bounds(text, 0, 0, TextOptions::new());
    let area = glyphs.union(Rect::new(0, 0, width, height));
    assert_eq!(rendered.size(), (area.w, area.h));
    let mut buffer = vec![0; (area.w * area.h) as usize];
    let mut canvas = Canvas::new(&mut buffer, area.w);
    canvas.draw_text(&font::FONT, text, -area.x, -area.y, 0);
    assert!(canvas.as_bytes() == rendered.rgba);
}
