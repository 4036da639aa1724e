//! Laying out text that is never in memory as a whole, by formatting it again for each line.

use core::fmt::{self, Arguments, Write};

use super::face::Face;
use super::lines::{Breaker, Line};
use super::options::TextOptions;

/// The line of `text` that begins at byte `start`.
pub(super) fn line_of(
    face: &Face,
    text: Arguments<'_>,
    start: usize,
    options: TextOptions,
) -> Line {
    let mut breaker = Breaker::new(face, options, start);
    let mut found = None;
    let len = for_each_char(text, &mut |at, character| {
        if at >= start && found.is_none() {
            found = breaker.push(at, character);
        }
    });
    found.unwrap_or_else(|| breaker.finish(len))
}

/// Hands over each character with the position of its first byte, and returns the length in bytes.
pub(super) fn for_each_char(text: Arguments<'_>, visit: &mut dyn FnMut(usize, char)) -> usize {
    let mut characters = Characters { len: 0, visit };
    // Where a value fails to format itself, the text ends there.
    let _ = characters.write_fmt(text);
    characters.len
}

struct Characters<'a> {
    len: usize,
    visit: &'a mut dyn FnMut(usize, char),
}

impl Write for Characters<'_> {
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        for character in piece.chars() {
            let end = self.len.checked_add(character.len_utf8()).ok_or(fmt::Error)?;
            (self.visit)(self.len, character);
            self.len = end;
        }
        Ok(())
    }
}
