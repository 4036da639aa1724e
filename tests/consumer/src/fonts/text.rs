//! Fonts: every generated item, and every way to measure and draw text.

use core::fmt::Write;

use embedded_graphics::pixelcolor::{Gray8 as Gray, PixelColor};
use embedded_graphics::prelude::{Drawable, Point};
use embedded_graphics::text::renderer::{CharacterStyle, TextRenderer};
use embedded_graphics::text::{Baseline, Text};
use sheet_runtime::encoding::{Alpha, Blended, Encoding, Fastest};
use sheet_runtime::engines::embedded_graphics_0_8::{DrawsIn, FontStyle};
use sheet_runtime::font::{
    Align, DrawsOn, Font, Glyph, GlyphFrames, GlyphImages, Glyphs, Pictures, TextOptions,
    TextWriter,
};
use sheet_runtime::format::{Alpha1, Alpha4, Color, Gray8};
use sheet_runtime::{include_font, Canvas, Rect};

include_font!("assets/small.fnt", pixels = alpha4, max_bytes = 4096);
include_font!(pub mod digits, "assets/small.fnt", pixels = alpha1, chars = "0123456789");
include_font!(pub mod ranged, "assets/small.fnt", ranges = ["a-c", "U+0030-U+0031"], chars = "°");
const _: () = assert!(ranged::FONT.covers("abc01°") && !ranged::FONT.contains('d'));
include_font!(pub mod translated, "assets/small.fnt", chars_from = ["assets/text.ftl"]);
const _: () = assert!(translated::FONT.covers("Hall") && !translated::FONT.contains('z'));
include_font!(pub mod tinted, "assets/small.fnt", pixels = indexed1, palette = gray8);
include_font!(pub mod textured, "assets/small.fnt", embed);

const SMALL: &Font<GlyphImages<Alpha4, Fastest, Blended>> = &small::FONT;
static DIGITS: Font<GlyphImages<Alpha1>> = digits::FONT;
const FOR_ENGINES: [&Font<GlyphFrames>; 3] =
    [&textured::FONT, &textured::TEXTURE_FONT, &small::TEXTURE_FONT];

const OPTIONS: TextOptions =
    TextOptions::new().with_align(Align::Right).with_wrap(20).with_scale(2).with_line_spacing(-1);

const _: () = {
    assert!(SMALL.covers("21°C\n") && SMALL.contains('°') && !digits::FONT.covers("°"));
    assert!(SMALL.line_height() == 11 && SMALL.baseline() == 8);
    assert!(matches!(SMALL.measure("21°C"), (20, 11)));
    assert!(matches!(SMALL.measure_with("12 34", OPTIONS), (20, 43)));
    assert!(matches!((OPTIONS.align(), OPTIONS.wrap()), (Align::Right, Some(20))));
    assert!(OPTIONS.scale() == 2 && OPTIONS.line_spacing() == -1);
    assert!(tinted::HAS_TRANSPARENT_INDEX);
    assert!(tinted::PALETTE.len() > tinted::TRANSPARENT_INDEX as usize);
};

fn picture(draw: impl FnOnce(&mut Canvas<'_, Gray8>)) -> [u8; 32 * 16] {
    let mut buffer = [0; 32 * 16];
    draw(&mut Canvas::new(&mut buffer, 32));
    buffer
}

fn label<C: Color, F: DrawsOn<C>, E: Encoding, A: Alpha>(
    canvas: &mut Canvas<'_, C>,
    font: &Font<GlyphImages<F, E, A>>,
) {
    canvas.draw_text(font, "21", 4, 2, C::from_rgb(255, 255, 255));
}

fn style<C: PixelColor + 'static, F: DrawsIn<C>, E: Encoding, A: Alpha>(
    font: &Font<GlyphImages<F, E, A>>,
    color: C,
) -> impl TextRenderer<Color = C> + CharacterStyle<Color = C> + Copy + '_ {
    FontStyle::new(font, color)
}

#[test]
fn every_way_to_draw_gives_one_picture() {
    let font: &small::Font = SMALL;
    let expected = picture(|canvas| label(canvas, font));
    assert!(expected.contains(&255));
    assert_eq!(expected, picture(|canvas| label(canvas, &DIGITS)));
    assert_eq!(expected, picture(|canvas| label::<tinted::Color, _, _, _>(canvas, &tinted::FONT)));

    let centered = TextOptions::default().with_align(Align::Center);
    assert_eq!(expected, picture(|canvas| canvas.draw_text_with(font, "21", 9, 2, 255, centered)));
    let formatted = picture(|canvas| {
        canvas.draw_fmt(font, format_args!("{}", 21), 9, 2, 255, centered);
    });
    assert_eq!(expected, formatted);
    assert_eq!(font.measure_fmt(format_args!("{}", 21), centered), (10, 11));

    let written = picture(|canvas| {
        let mut writer: TextWriter<'_, '_, Gray8, _> = canvas.text_writer(font, 4, 2, 0);
        writer.set_color(255);
        write!(writer, "{}", 21).unwrap();
        assert_eq!(writer.position(), (14, 2));
    });
    assert_eq!(expected, written);

    let one_by_one = picture(|canvas| {
        for glyph in font.glyphs("21", 4, 2, TextOptions::new().with_align(Align::Left)) {
            let image: small::Image<'static> = glyph.image();
            canvas.draw(image, glyph.position().0, glyph.position().1);
        }
    });
    assert_eq!(expected, one_by_one);

    let through_graphics = picture(|canvas| {
        let style = style(font, Gray::new(255));
        Text::with_baseline("21", Point::new(4, 2), style, Baseline::Top).draw(canvas).unwrap();
    });
    assert_eq!(expected, through_graphics);
}

#[test]
fn an_engine_gets_frames() {
    fn bounds<P: Pictures>(font: &Font<P>) -> Rect {
        font.bounds(" A", 0, 0, TextOptions::new())
    }
    for font in FOR_ENGINES {
        let mut glyphs: Glyphs<'_> = font.glyphs(" A", 0, 0, TextOptions::new());
        let glyph: Glyph<'_> = glyphs.next().unwrap();
        assert_eq!((glyph.character(), glyph.byte_index(), glyph.position()), ('A', 1, (3, 1)));
        assert_eq!(glyph.frame().rect(), Rect::new(0, 0, 5, 7));
        assert_eq!([glyph.bounds(), bounds(font), bounds(SMALL)], [Rect::new(3, 1, 5, 7); 3]);
        assert!(textured::PAGES[glyph.frame().page()].bytes().starts_with(b"\x89PNG"));
    }
}

#[test]
fn a_style_has_its_fonts_height() {
    const STYLE: FontStyle<'static, Gray, GlyphImages<Alpha4>> =
        FontStyle::new(SMALL, Gray::new(255))
            .with_background(Gray::new(1))
            .with_smooth_background(Gray::new(2));
    assert_eq!(STYLE.line_height(), 11);
}
