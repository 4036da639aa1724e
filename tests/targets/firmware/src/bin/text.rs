//! It draws any text in every way, and links only while no panic can be reached. It is never run.

#![no_std]
#![no_main]

use core::fmt::Write;
use core::hint::black_box;

use sheet_runtime::encoding::{Alpha, Encoding};
use sheet_runtime::font::{DrawsOn, Font, GlyphImages, TextOptions};
use sheet_runtime::format::{Color, Gray4, Mono, MonoPages, Rgb565};
use sheet_runtime::{Canvas, include_font};

include_font!(mod hard, "../../../examples/assets/small.fnt", pixels = alpha1);
include_font!(mod soft, "../../../examples/assets/small.fnt", pixels = alpha4, encoding = smallest);
include_font!(mod colored, "../../../examples/assets/small.fnt", pixels = rgb565);

fn draw<C: Color, F: DrawsOn<C>, E: Encoding, A: Alpha>(font: &Font<GlyphImages<F, E, A>>) {
    let font = black_box(font);
    let (text, x, y) = black_box(("21°C", 4, 20));
    let color = black_box(C::Pixel::default());
    let options = black_box(TextOptions::new());
    let mut canvas = black_box(Canvas::<C>::new(&mut [], 0));
    canvas.draw_text(font, text, x, y, color);
    canvas.draw_text_with(font, text, x, y, color, options);
    canvas.draw_fmt(font, black_box(format_args!("21°C")), x, y, color, options);
    black_box(canvas.text_writer(font, x, y, color).write_str(text).is_ok());
    black_box((font.covers(text), font.measure_with(text, options)));
    black_box(font.measure_fmt(black_box(format_args!("21°C")), options));
    black_box(font.bounds(text, x, y, options));
}

#[unsafe(no_mangle)]
extern "C" fn _start() {
    draw::<Rgb565, _, _, _>(&hard::FONT);
    draw::<Mono, _, _, _>(&hard::FONT);
    draw::<MonoPages, _, _, _>(&hard::FONT);
    draw::<Gray4, _, _, _>(&soft::FONT);
    draw::<Rgb565, _, _, _>(&colored::FONT);
    let (font, text, options) = black_box((&hard::TEXTURE_FONT, "21°C", TextOptions::new()));
    for glyph in font.glyphs(text, 0, 0, options) {
        black_box(glyph.frame());
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    // Nothing defines this.
    unsafe extern "C" {
        safe fn a_panic_can_be_reached() -> !;
    }
    a_panic_can_be_reached()
}
