//! Breaking text into lines, and placing them.
//!
//! A line is found a character at a time, with no look ahead, so that the same code serves a
//! string in a constant and text that is still being formatted.

use super::face::{Face, Pen};
use super::options::{Align, TextOptions};
use crate::geometry::rect::saturate;
use crate::support::checked::{get, get_or};

/// One line. Its positions count bytes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line {
    pub(super) start: usize,
    pub(super) end: usize,
    /// In the font's own pixels.
    pub(super) width: i32,
    /// Where the next line starts, if there is one.
    pub(super) next: Option<usize>,
}

/// Finds where one line ends.
pub(super) struct Breaker<'a> {
    face: &'a Face,
    /// The widest that the line may be, in the font's own pixels.
    limit: i32,
    start: usize,
    pen: Pen,
    /// The line up to the spaces that the pen is among.
    before_spaces: Option<Line>,
    /// The line up to the spaces before the word that the pen is in.
    before_word: Option<Line>,
}

impl<'a> Breaker<'a> {
    pub(super) const fn new(face: &'a Face, options: TextOptions, start: usize) -> Self {
        let limit = match options.wrap() {
            Some(width) if options.scale() > 0 => saturate((width / options.scale() as u32) as i64),
            Some(_) | None => i32::MAX,
        };
        Self { face, limit, start, pen: Pen::START, before_spaces: None, before_word: None }
    }

    /// Takes the character at byte `at`. Returns the line once its end is known.
    pub(super) const fn push(&mut self, at: usize, character: char) -> Option<Line> {
        if character == '\n' {
            return Some(Line { next: at.checked_add(1), ..self.finish(at) });
        }
        let was_at_start = self.pen.is_at_start();
        let so_far = Line { start: self.start, end: at, width: self.pen.x, next: Some(at) };
        if self.pen.step(self.face, character).is_none() {
            return None;
        }
        if character == ' ' {
            if self.before_spaces.is_none() {
                self.before_spaces = Some(so_far);
            }
            return None;
        }
        if let Some(line) = self.before_spaces.take() {
            self.before_word = Some(Line { next: Some(at), ..line });
        }
        if self.pen.x <= self.limit {
            return None;
        }
        if self.before_word.is_some() {
            return self.before_word;
        }
        // An accent that doesn't move the pen stays with its letter.
        if was_at_start || self.pen.x <= so_far.width { None } else { Some(so_far) }
    }

    /// Takes each character of `text`, from the line's start, until the line's end is known.
    pub(super) const fn push_all(&mut self, text: &[u8]) -> Option<Line> {
        let mut at = self.start;
        while let Some(character) = char_in(text, at) {
            if let Some(line) = self.push(at, character) {
                return Some(line);
            }
            at += character.len_utf8();
        }
        None
    }

    /// Forgets the characters that it has taken.
    pub(super) const fn restart(&mut self) {
        *self = Self { pen: Pen::START, before_spaces: None, before_word: None, ..*self };
    }

    /// The line, where the text ends at byte `end`. Its last spaces count only if they fit.
    pub(super) const fn finish(&self, end: usize) -> Line {
        match self.before_spaces {
            Some(line) if self.pen.x > self.limit => Line { next: None, ..line },
            Some(_) | None => Line { start: self.start, end, width: self.pen.x, next: None },
        }
    }
}

impl Line {
    /// The line of `text` that begins at byte `start`.
    pub(super) const fn of(face: &Face, text: &str, start: usize, options: TextOptions) -> Self {
        let mut breaker = Breaker::new(face, options, start);
        match breaker.push_all(text.as_bytes()) {
            Some(line) => line,
            None => breaker.finish(text.len()),
        }
    }

    /// Its width on the screen.
    const fn scaled_width(&self, options: TextOptions) -> i64 {
        if self.width < 0 { 0 } else { self.width as i64 * options.scale() as i64 }
    }

    /// Where on the screen it starts, for text that is drawn at `x`.
    pub(super) const fn left(&self, x: i32, options: TextOptions) -> i64 {
        match options.align() {
            Align::Left => x as i64,
            Align::Center => x as i64 - self.scaled_width(options) / 2,
            Align::Right => x as i64 - self.scaled_width(options),
        }
    }
}

/// The pixels of the screen from one line's top to the next one's.
pub(super) const fn line_pitch(face: &Face, options: TextOptions) -> i64 {
    let pitch = face.line_height as i64 * options.scale() as i64 + options.line_spacing() as i64;
    if pitch < 0 { 0 } else { pitch }
}

/// The size of the lines that have been added, on the screen.
pub(super) struct Extent {
    width: i64,
    height: i64,
}

impl Extent {
    /// It starts with the height of one line, which all text has.
    pub(super) const fn new(face: &Face, options: TextOptions) -> Self {
        Self { width: 0, height: face.line_height as i64 * options.scale() as i64 }
    }

    pub(super) const fn add(&mut self, face: &Face, line: Line, options: TextOptions) {
        if line.scaled_width(options) > self.width {
            self.width = line.scaled_width(options);
        }
        if line.next.is_some() {
            self.height = self.height.saturating_add(line_pitch(face, options));
        }
    }

    pub(super) const fn size(&self) -> (u32, u32) {
        const fn clamped(length: i64) -> u32 {
            if length > u32::MAX as i64 { u32::MAX } else { length as u32 }
        }
        (clamped(self.width), clamped(self.height))
    }
}

/// The character that starts at byte `at`, since `str::chars` is not `const`.
#[inline]
pub(super) const fn char_at(text: &str, at: usize) -> Option<char> {
    char_in(text.as_bytes(), at)
}

/// The same, in bytes that are UTF-8.
#[inline]
pub(super) const fn char_in(bytes: &[u8], at: usize) -> Option<char> {
    let Some(first) = get(bytes, at) else { return None };
    if first.is_ascii() {
        return Some(first as char);
    }
    let len = first.leading_ones();
    let mut code = first as u32 & (0x7F >> len);
    let mut along = 1;
    while along < len as usize {
        code = code << 6 | (get_or(bytes, at + along, 0) & 0x3F) as u32;
        along += 1;
    }
    char::from_u32(code)
}
