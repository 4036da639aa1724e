//! The types and the `const`-ness of the functions of fonts and text.

#![allow(dead_code, reason = "these only have to compile")]
#![allow(clippy::pedantic, reason = "the signatures are not this crate's to choose")]

use core::fmt::Arguments;

use embedded_graphics::pixelcolor::Rgb565 as Ink;
use sheet_runtime::engines::embedded_graphics_0_8::FontStyle;
use sheet_runtime::font::{Align, Font, Glyph, GlyphImages, Glyphs, TextOptions, TextWriter};
use sheet_runtime::format::{Alpha4, Rgb565};
use sheet_runtime::{Canvas, Frame, Image, Rect};

type Images = GlyphImages<Alpha4>;

fn text_writer<'a, 'buffer>(
    canvas: &'a mut Canvas<'buffer, Rgb565>,
    font: &'a Font<Images>,
) -> TextWriter<'a, 'buffer, Rgb565, Images> {
    canvas.text_writer(font, 0i32, 0i32, 0u16)
}

signatures! {
    impl FontStyle<'static, Ink, Images>;
    const fn new(font: &'static Font<Images>, color: Ink) -> This;
    const fn with_background(this: This, background: Ink) -> This;
    const fn with_smooth_background(this: This, background: Ink) -> This;
}

signatures! {
    impl Glyph<'static>;
    const fn character(this: &This) -> char;
    const fn byte_index(this: &This) -> usize;
    const fn position(this: &This) -> (i32, i32);
    fn bounds(this: &This) -> Rect;
    const fn frame(this: &This) -> Frame;
}

signatures! {
    impl Glyph<'static, Images>;
    const fn image(this: &This) -> Image<'static, Alpha4>;
}

signatures! {
    impl TextOptions;
    const fn new() -> This;
    const fn with_align(this: This, align: Align) -> This;
    const fn with_wrap(this: This, width: u32) -> This;
    const fn with_max_lines(this: This, lines: u32) -> This;
    const fn with_scale(this: This, scale: u16) -> This;
    const fn with_line_spacing(this: This, line_spacing: i32) -> This;
    const fn align(this: &This) -> Align;
    const fn wrap(this: &This) -> Option<u32>;
    const fn max_lines(this: &This) -> Option<u32>;
    const fn scale(this: &This) -> u16;
    const fn line_spacing(this: &This) -> i32;
}

signatures! {
    impl Font<Images>;
    fn glyphs(
        this: &'static This, text: &'static str, x: i32, y: i32, options: TextOptions
    ) -> Glyphs<'static, Images>;
    fn bounds(this: &This, text: &str, x: i32, y: i32, options: TextOptions) -> Rect;
    const fn line_height(this: &This) -> u32;
    const fn baseline(this: &This) -> i32;
    const fn contains(this: &This, character: char) -> bool;
    const fn fits(this: &This, text: &str, options: TextOptions) -> bool;
    const fn covers(this: &This, text: &str) -> bool;
    const fn measure(this: &This, text: &str) -> (u32, u32);
    const fn measure_with(this: &This, text: &str, options: TextOptions) -> (u32, u32);
    fn measure_fmt(this: &This, text: Arguments<'_>, options: TextOptions) -> (u32, u32);
}

signatures! {
    impl TextWriter<'static, 'static, Rgb565, Images>;
    const fn position(this: &This) -> (i32, i32);
    const fn set_color(this: &mut This, color: u16);
}

signatures! {
    impl Canvas<'static, Rgb565>;
    fn draw_text(this: &mut This, font: &Font<Images>, text: &str, x: i32, y: i32, color: u16);
    fn draw_text_with(
        this: &mut This, font: &Font<Images>, text: &str,
        x: i32, y: i32, color: u16, options: TextOptions
    );
    fn draw_fmt(
        this: &mut This, font: &Font<Images>, text: Arguments<'_>,
        x: i32, y: i32, color: u16, options: TextOptions
    );
}
