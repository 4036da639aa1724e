//! Text laid out and drawn in the plainest way, to hold the runtime against.

use proptest::prelude::*;
use sheet_runtime::font::{Align, TextOptions};
use sheet_runtime::format::Color;
use sheet_runtime::{Canvas, Rect};

use super::sources::{Glyph, Source};

/// Text for the font `ragged`, with characters that it lacks.
pub const TEXT: &str = "([a-z0-9]{1,7}| {1,2}| |[-°éж中😀\u{301}Q\t]|\n|\r\n){0,14}";

pub fn any_options() -> impl Strategy<Value = TextOptions> {
    let align = prop::sample::select(&[Align::Left, Align::Center, Align::Right][..]);
    let scale = prop::sample::select(&[1, 1, 1, 2, 3][..]);
    (align, prop::option::of(0..120u32), scale, -14..6).prop_map(|(align, wrap, scale, spacing)| {
        let options =
            TextOptions::new().with_align(align).with_scale(scale).with_line_spacing(spacing);
        wrap.map_or(options, |width| options.with_wrap(width))
    })
}

/// A glyph, and the top left of its picture.
pub type Placed = (Glyph, i64, i64);

impl Source {
    /// Each glyph with the pen's place for it, and where the pen ends.
    fn set(&self, line: &[char]) -> (Vec<(Glyph, i64)>, i64) {
        let mut glyphs = Vec::new();
        let mut pen = 0;
        for (index, &character) in line.iter().enumerate() {
            if index > 0 {
                pen += i64::from(*self.kerning.get(&(line[index - 1], character)).unwrap_or(&0));
            }
            if let Some(glyph) = self.glyphs.get(&character).copied().or(self.fallback) {
                glyphs.push((glyph, pen));
                pen += i64::from(glyph.advance);
            }
        }
        (glyphs, pen)
    }

    fn width(&self, line: &[char]) -> i64 {
        self.set(line).1
    }

    fn wrap(&self, mut rest: &[char], limit: i64, lines: &mut Vec<Vec<char>>) {
        let trimmed =
            |line: &[char]| String::from_iter(line).trim_end_matches(' ').chars().collect();
        let mut at = 0;
        while at < rest.len() {
            let width = self.width(&rest[..=at]);
            if rest[at] == ' ' || width <= limit {
                at += 1;
            } else if let Some(space) = rest[..at].iter().rposition(|character| *character == ' ') {
                lines.push(trimmed(&rest[..space]));
                rest = &rest[space + 1..];
                at = 0;
            } else if at > 0 && width > self.width(&rest[..at]) {
                lines.push(rest[..at].to_vec());
                rest = &rest[at..];
                at = 0;
            } else {
                at += 1;
            }
        }
        lines.push(if self.width(rest) > limit { trimmed(rest) } else { rest.to_vec() });
    }

    /// The glyphs, and the size of the text.
    pub fn lay_out(
        &self,
        text: &str,
        (x, y): (i32, i32),
        options: TextOptions,
    ) -> (Vec<Placed>, (u32, u32)) {
        let scale = i64::from(options.scale());
        let limit = options.wrap().map_or(i64::MAX, |width| i64::from(width) / scale);
        let mut lines = Vec::new();
        for paragraph in text.replace('\r', "").split('\n') {
            self.wrap(&Vec::from_iter(paragraph.chars()), limit, &mut lines);
        }
        let line_height = i64::from(self.line_height) * scale;
        let pitch = (line_height + i64::from(options.line_spacing())).max(0);
        let mut placed = Vec::new();
        let mut size = (0, 0);
        for (number, line) in (0..).zip(&lines) {
            let (glyphs, end) = self.set(line);
            let width = end.max(0) * scale;
            let before = match options.align() {
                Align::Left => 0,
                Align::Center => width / 2,
                Align::Right => width,
                other => panic!("{other:?} has no reference"),
            };
            for (glyph, pen) in glyphs {
                let left = i64::from(x) - before + (pen + i64::from(glyph.offset.0)) * scale;
                let top = i64::from(y) + number * pitch + i64::from(glyph.offset.1) * scale;
                placed.push((glyph, left, top));
            }
            size = (size.0.max(width as u32), (number * pitch + line_height) as u32);
        }
        (placed, size)
    }
}

/// Draws a pixel at a time. `ink` gives the colour and the alpha of one of a glyph's pixels.
pub fn paint<C: Color>(
    canvas: &mut Canvas<'_, C>,
    placed: &[Placed],
    scale: u16,
    ink: &dyn Fn([u8; 4]) -> (C::Pixel, u8),
) {
    let scale = u32::from(scale);
    for &(glyph, left, top) in placed {
        let area = Rect::new(left as i32, top as i32, glyph.size.0 * scale, glyph.size.1 * scale);
        let Some(shown) = area.intersection(canvas.bounds()) else { continue };
        for y in shown.y..shown.bottom() as i32 {
            for x in shown.x..shown.right() as i32 {
                let source = glyph.pixel(x.abs_diff(area.x) / scale, y.abs_diff(area.y) / scale);
                let under = canvas.pixel(x, y).unwrap();
                let color = match ink(source) {
                    (_, 0) => under,
                    (color, 255) => color,
                    (color, alpha) => C::over(under, color, alpha),
                };
                canvas.set_pixel(x, y, color);
            }
        }
    }
}

/// An alpha's high bits, stretched back over 0 to 255.
pub fn coarsened(alpha: u8, bits: u32) -> u8 {
    let levels = 1 << bits;
    (u32::from(alpha) * levels / 256 * 255 / (levels - 1)) as u8
}

pub fn masked(alpha: u8) -> u8 {
    if alpha >= 128 { 255 } else { 0 }
}
