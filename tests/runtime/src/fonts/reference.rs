//! Text laid out and drawn in the plainest way, to hold the runtime against.

use proptest::prelude::*;
use sheet_runtime::font::{Align, TextOptions};
use sheet_runtime::format::Color;
use sheet_runtime::{Canvas, Rect};

use super::sources::{Glyph, Source};

/// Text for the font `ragged`, with characters that it lacks.
pub const TEXT: &str = "([a-z0-9]{1,7}| {1,2}| |[-°éж中😀\u{301}Q\t]|[-–.中あっー「」。()]{1,4}|\
    [\u{AD}\u{200B}\u{200D}\u{2060}\u{A0}\u{202F}\u{2011}]|\u{AD}|\n|\r\n){0,18}";

const INVISIBLE: &str = "\r\u{AD}\u{200B}\u{200D}\u{2060}";
const HYPHENS: &str = "-–";
const NO_BREAK: &str = "\u{A0}\u{202F}\u{2011}";
const WIDE: &str = "中😀あっー「」。";
const NEVER_FIRST: &str = "っー」。).°\u{301}";
const NEVER_LAST: &str = "「(";

pub fn any_options() -> impl Strategy<Value = TextOptions> {
    let align = prop::sample::select(&[Align::Left, Align::Center, Align::Right][..]);
    let scale = prop::sample::select(&[1, 1, 1, 2, 3][..]);
    let limits = (prop::option::of(0..120u32), prop::option::weighted(0.3, 1..5u32));
    (align, limits, scale, -14..6).prop_map(|(align, (wrap, lines), scale, spacing)| {
        let options =
            TextOptions::new().with_align(align).with_scale(scale).with_line_spacing(spacing);
        let options = lines.map_or(options, |lines| options.with_max_lines(lines));
        wrap.map_or(options, |width| options.with_wrap(width))
    })
}

fn is_visible(character: &char) -> bool {
    !INVISIBLE.contains(*character)
}

/// Without its last spaces, and whatever is invisible among them.
fn trimmed(line: &[char]) -> &[char] {
    let last = line.iter().rposition(|character| is_visible(character) && *character != ' ');
    &line[..last.map_or(0, |last| last + 1)]
}

fn ends_in_space(line: &[char]) -> bool {
    line.iter().copied().rfind(is_visible) == Some(' ')
}

/// How good a break is between some of a line and the next character: 2, 1 within a word, or 0.
fn merit(line: &[char], next: char) -> u8 {
    let mut behind =
        line.iter().rev().filter(|character| !"\r\u{AD}\u{200D}".contains(**character));
    let last = *behind.next().unwrap();
    let glues = |character| NO_BREAK.contains(character) || character == '\u{2060}';
    if last == '\u{200B}' {
        return 2;
    }
    if glues(last) || NEVER_LAST.contains(last) {
        return 0;
    }
    if glues(next) || NEVER_FIRST.contains(next) || HYPHENS.contains(next) {
        return 0;
    }
    if HYPHENS.contains(last) {
        let is_in_word =
            behind.find(|character| !HYPHENS.contains(**character)).is_some_and(|&before| {
                !(glues(before) || NEVER_LAST.contains(before) || " \u{200B}".contains(before))
            });
        return if is_in_word && !('!'..='@').contains(&next) { 2 } else { 0 };
    }
    if WIDE.contains(last) || WIDE.contains(next) { 2 } else { 1 }
}

/// A glyph, and the top left of its picture.
pub type Placed = (Glyph, i64, i64);

impl Source {
    /// Each glyph with the pen's place for it, and where the pen ends.
    fn set(&self, line: &[char]) -> (Vec<(Glyph, i64)>, i64) {
        let drawn_as = |character| match character {
            _ if self.glyphs.contains_key(&character) => character,
            '\t' | '\u{A0}' | '\u{202F}' => ' ',
            '\u{2011}' => '-',
            _ => character,
        };
        let line = Vec::from_iter(line.iter().copied().filter(is_visible).map(drawn_as));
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

    /// Whether the character at `at` has ink past the limit.
    fn overflows(&self, text: &[char], at: usize, limit: i64) -> bool {
        is_visible(&text[at]) && text[at] != ' ' && self.width(&text[..=at]) > limit
    }

    /// The line that breaks at `at`, if one can: its merit, itself, and where the next one starts.
    fn broken_at(&self, text: &[char], at: usize, limit: i64) -> Option<(u8, Vec<char>, usize)> {
        let (line, next) = (&text[..at], text[at]);
        if next == ' ' || !line.iter().any(is_visible) {
            return None;
        }
        if ends_in_space(line) {
            return is_visible(&next).then(|| (2, trimmed(line).to_vec(), at));
        }
        if next == '\u{AD}' {
            let hyphenated = [line, &['-']].concat();
            return (self.width(&hyphenated) <= limit).then_some((2, hyphenated, at + 1));
        }
        (self.width(&text[..=at]) > self.width(line))
            .then(|| (merit(line, next), line.to_vec(), at))
    }

    /// The longest start of `text` that fits with an ellipsis.
    fn cut(&self, text: &[char], limit: i64) -> Vec<char> {
        let dots: &[char] = if self.glyphs.contains_key(&'.') { &['.'; 3] } else { &[] };
        let starts = (0..=text.len()).map(|len| &text[..len]).filter(|line| !ends_in_space(line));
        let mut lines = starts.map(|line| [line, dots].concat());
        lines.rfind(|line| self.width(line) <= limit).unwrap_or_default()
    }

    fn lines(&self, mut rest: &[char], limit: i64, most: Option<u32>) -> Vec<Vec<char>> {
        let mut lines = Vec::new();
        loop {
            let newline = rest.iter().position(|character| *character == '\n');
            let text = &rest[..newline.unwrap_or(rest.len())];
            let mut overflows = (0..text.len()).filter(|at| self.overflows(text, *at, limit));
            if most == Some(lines.len() as u32 + 1)
                && let Some(end) = overflows.next().or(newline)
            {
                lines.push(self.cut(&text[..end], limit));
                return lines;
            }
            let broken = overflows.find_map(|end| {
                let choices = (0..=end).filter_map(|at| self.broken_at(text, at, limit));
                choices.max_by_key(|(merit, ..)| *merit)
            });
            if let Some((_, line, next)) = broken {
                lines.push(line);
                rest = &rest[next..];
                continue;
            }
            lines.push(if self.width(text) > limit { trimmed(text) } else { text }.to_vec());
            let Some(newline) = newline else { return lines };
            rest = &rest[newline + 1..];
        }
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
        let lines = self.lines(&Vec::from_iter(text.chars()), limit, options.max_lines());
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
