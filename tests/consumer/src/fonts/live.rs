//! A live font, which without the feature is the constant.

use core::fmt::Debug;

use embedded_graphics::pixelcolor::Gray8 as Gray;
use embedded_graphics::prelude::{Drawable, Point};
use embedded_graphics::text::{Baseline, Text};
use sheet_runtime::engines::embedded_graphics_0_8::FontStyle;
use sheet_runtime::font::{Font, Glyph, GlyphFrames, Lent, LentFont, TextOptions};
use sheet_runtime::format::Gray8;
use sheet_runtime::live::{HasFont, Live};
use sheet_runtime::{include_font, Canvas};

use crate::checks::Auto;

include_font!("assets/small.fnt", pixels = alpha1, live);
include_font!(mod textured, "assets/small.fnt", embed, live);

assert_traits!([Auto + Copy + Debug] Lent<'static>, LentFont<'static>);

fn picture(draw: impl FnOnce(&mut Canvas<'_, Gray8>)) -> [u8; 32 * 16] {
    let mut buffer = [0; 32 * 16];
    draw(&mut Canvas::new(&mut buffer, 32));
    buffer
}

#[test]
#[allow(clippy::needless_borrow, reason = "a user may write either")]
fn a_live_font_draws_as_the_constant_does() {
    let art = small::Live::new();
    let font: &small::LentFont<'_> = art.font();
    let expected = picture(|canvas| canvas.draw_text(&small::FONT, "2", 4, 2, 255));
    assert!(expected.contains(&255));
    assert_eq!(expected, picture(|canvas| canvas.draw_text(font, "2", 4, 2, 255)));
    assert_eq!(expected, picture(|canvas| canvas.draw_text(&art.font(), "2", 4, 2, 255)));

    let glyph = font.glyphs("2", 4, 2, TextOptions::new()).next().unwrap();
    let (x, y) = glyph.position();
    assert_eq!(expected, picture(|canvas| canvas.draw(glyph.image(), x, y)));

    let through_graphics = picture(|canvas| {
        let style = FontStyle::new(font, Gray::new(255));
        Text::with_baseline("2", Point::new(4, 2), style, Baseline::Top).draw(canvas).unwrap();
    });
    assert_eq!(expected, through_graphics);
}

#[test]
fn an_engine_gets_its_frames() {
    fn texture_font<M: HasFont>(art: &Live<M>) -> &LentFont<'_> {
        art.texture_font()
    }
    let (small, textured) = (small::Live::new(), textured::Live::new());
    let fonts: [&Font<GlyphFrames, Lent<'_>>; 3] =
        [texture_font(&small), textured.font(), &textured::FONT];
    for font in fonts {
        let glyph: Glyph<'_, GlyphFrames, Lent<'_>> =
            font.glyphs("A", 0, 0, TextOptions::new()).next().unwrap();
        assert_eq!(glyph.frame().size(), (5, 7));
    }
}
