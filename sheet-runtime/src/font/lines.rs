//! Breaking text into lines, and placing them.
//!
//! A line is found a character at a time, with no look ahead, so that the same code serves a
//! string in a constant and text that is still being formatted.

use super::breaks::{Behind, Gap};
use super::face::{Face, Pen};
use super::marks::SOFT_HYPHEN;
use super::options::{Align, TextOptions};
use crate::geometry::rect::saturate;
use crate::support::checked::{get, get_or};

/// One line. Its positions count bytes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line {
    pub(super) start: usize,
    pub(super) end: usize,
    /// What is drawn after its own characters: a hyphen, an ellipsis or nothing.
    pub(super) ending: &'static str,
    /// With its ending, in the font's own pixels.
    pub(super) width: i32,
    pub(super) next: Next,
}

/// What comes after a line.
#[derive(Clone, Copy, Debug)]
pub(super) enum Next {
    /// The line that starts at this byte.
    Line(usize),
    /// The end of the text.
    End,
    /// Text that is left out, since there may be no more lines.
    Cut,
}

/// Finds where one line ends.
pub(super) struct Breaker<'a> {
    face: &'a Face,
    /// The widest that the line may be, in the font's own pixels.
    limit: i32,
    /// How many lines may follow it, if that is limited.
    lines_left: Option<u32>,
    start: usize,
    pen: Pen,
    behind: Behind,
    /// The line up to the spaces that the pen is among.
    before_spaces: Option<Line>,
    /// The best line that has been passed, and the gap that it ends at.
    best: Option<(Gap, Line)>,
}

impl<'a> Breaker<'a> {
    /// For the line that starts at byte `start`, and has `number` lines before it.
    pub(super) const fn new(
        face: &'a Face,
        options: TextOptions,
        start: usize,
        number: u32,
    ) -> Self {
        let limit = match options.wrap() {
            Some(width) if options.scale() > 0 => saturate((width / options.scale() as u32) as i64),
            Some(_) | None => i32::MAX,
        };
        let lines_left = match options.max_lines() {
            Some(lines) => Some(lines.saturating_sub(1).saturating_sub(number)),
            None => None,
        };
        let (pen, behind) = (Pen::START, Behind::WORD_START);
        Self { face, limit, lines_left, start, pen, behind, before_spaces: None, best: None }
    }

    /// Takes the character at byte `at`. Returns the line once its end is known.
    pub(super) const fn push(&mut self, at: usize, character: char) -> Option<Line> {
        let is_last = matches!(self.lines_left, Some(0));
        if is_last && self.before_spaces.is_none() {
            self.offer_with(ellipsis(self.face), at, Next::Cut);
        }
        if character == '\n' {
            let whole = Line { next: Next::Line(at.saturating_add(1)), ..self.finish(at) };
            return Some(if is_last { self.cut() } else { whole });
        }
        let was_at_start = self.pen.is_at_start();
        let so_far = self.up_to(at, Next::Line(at));
        let Some(step) = self.pen.step(self.face, character) else {
            self.behind.pass_invisible(character);
            let is_in_word = !was_at_start && self.before_spaces.is_none();
            if character == SOFT_HYPHEN && is_in_word && !is_last {
                let next = Next::Line(at.saturating_add(SOFT_HYPHEN.len_utf8()));
                self.offer_with(hyphen(self.face), at, next);
            }
            return None;
        };
        if character == ' ' {
            self.behind = Behind::WORD_START;
            if self.before_spaces.is_none() {
                self.before_spaces = Some(so_far);
            }
            return None;
        }
        let before_spaces = self.before_spaces.take();
        if self.limit == i32::MAX {
            return None;
        }
        if is_last {
            return if self.pen.x > self.limit { Some(self.cut()) } else { None };
        }
        let gap = self.behind.pass(self.face, character, step.glyph);
        // An accent that doesn't move the pen stays with its letter.
        let has_moved = self.pen.x > so_far.width;
        if let Some(line) = before_spaces {
            self.offer(Gap::BetweenWords, Line { next: so_far.next, ..line });
        } else if has_moved && !was_at_start {
            self.offer(gap, so_far);
        }
        match self.best {
            Some((_, line)) if self.pen.x > self.limit => Some(line),
            Some(_) | None => None,
        }
    }

    /// The line of all the characters that it has taken, which end at byte `end`.
    const fn up_to(&self, end: usize, next: Next) -> Line {
        Line { start: self.start, end, ending: "", width: self.pen.x, next }
    }

    const fn offer(&mut self, gap: Gap, line: Line) {
        if !matches!(self.best, Some((best, _)) if best as u8 > gap as u8) {
            self.best = Some((gap, line));
        }
    }

    /// Offers the line up to byte `end`, with an ending, if there is room for that.
    const fn offer_with(&mut self, ending: &'static str, end: usize, next: Next) {
        let mut pen = self.pen;
        let mut at = 0;
        while let Some(character) = char_at(ending, at) {
            pen.step(self.face, character);
            at += character.len_utf8();
        }
        if pen.x <= self.limit {
            self.offer(Gap::BetweenWords, Line { ending, width: pen.x, ..self.up_to(end, next) });
        }
    }

    /// The last line of text that goes on. It is empty if even the ellipsis is too wide.
    const fn cut(&self) -> Line {
        match self.best {
            Some((_, line)) => line,
            None => Line { width: 0, ..self.up_to(self.start, Next::Cut) },
        }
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

    /// Forgets the characters that it has taken, and counts their line.
    pub(super) const fn restart(&mut self) {
        if let Some(lines) = &mut self.lines_left {
            *lines = lines.saturating_sub(1);
        }
        let (pen, behind) = (Pen::START, Behind::WORD_START);
        *self = Self { pen, behind, before_spaces: None, best: None, ..*self };
    }

    /// The line, where the text ends at byte `end`. Its last spaces count only if they fit.
    pub(super) const fn finish(&self, end: usize) -> Line {
        match self.before_spaces {
            Some(line) if self.pen.x > self.limit => Line { next: Next::End, ..line },
            Some(_) | None => self.up_to(end, Next::End),
        }
    }
}

const fn hyphen(face: &Face) -> &'static str {
    if face.find('-').is_some() { "-" } else { "" }
}

const fn ellipsis(face: &Face) -> &'static str {
    if face.find('…').is_some() {
        "…"
    } else if face.find('.').is_some() {
        "..."
    } else {
        ""
    }
}

/// The lines of a string. It is no `Iterator`, since constants use it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lines {
    next: Next,
    /// How many have been found.
    count: u32,
}

impl Lines {
    pub(super) const START: Self = Self { next: Next::Line(0), count: 0 };

    /// Finds the next line. Each call must be given the same arguments.
    pub(super) const fn next(
        &mut self,
        face: &Face,
        text: &str,
        options: TextOptions,
    ) -> Option<Line> {
        let Next::Line(start) = self.next else { return None };
        let mut breaker = Breaker::new(face, options, start, self.count);
        let line = match breaker.push_all(text.as_bytes()) {
            Some(line) => line,
            None => breaker.finish(text.len()),
        };
        *self = Self { next: line.next, count: self.count.saturating_add(1) };
        Some(line)
    }
}

impl Line {
    /// Its width on the screen.
    pub(super) const fn scaled_width(&self, options: TextOptions) -> i64 {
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
        if matches!(line.next, Next::Line(_)) {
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
