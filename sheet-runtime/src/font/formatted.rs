//! Laying out text that is never in memory as a whole.
//!
//! A line can't be drawn until its end is known, so the text is held back a line at a time while it
//! is formatted. Only a line that is too long to hold has the text formatted again.

use core::fmt::{self, Arguments, Write};
use core::ops::ControlFlow;

use super::face::Face;
use super::lines::{Breaker, Line, Next, char_in};
use super::options::TextOptions;
use crate::support::checked::{get_or, range, range_mut};

/// The bytes that are held of a line, and of the word that turns out not to fit it.
const HELD_LEN: usize = 256;

/// Takes a line, whose positions count from its own start, and says whether to go on.
type Visit<'a> = dyn FnMut(Line, LineText<'_>) -> ControlFlow<()> + 'a;

/// Hands `visit` each line of `text`.
pub(super) fn for_each_line(
    face: &Face,
    text: Arguments<'_>,
    options: TextOptions,
    visit: &mut Visit<'_>,
) {
    let breaker = Breaker::new(face, options, 0, 0);
    let mut current = HeldLine { breaker, start: 0, len: 0, held: [0; HELD_LEN] };
    loop {
        let stop =
            for_each_char(text, current.start, &mut |character| current.push(character, visit));
        let line = match stop {
            ControlFlow::Break(Stop::Done) => return,
            ControlFlow::Break(Stop::TooLong(line)) => line,
            ControlFlow::Continue(()) => current.breaker.finish(current.len),
        };
        let again = LineText::Unheld { text, start: current.start, len: line.end };
        let flow = visit(line, current.held_text(line).unwrap_or(again));
        let (ControlFlow::Continue(()), Next::Line(next)) = (flow, line.next) else { return };
        current.start_line(next);
        current.len = 0;
    }
}

/// The characters of one line.
#[derive(Clone, Copy)]
pub(super) enum LineText<'a> {
    Held(&'a [u8]),
    Unheld { text: Arguments<'a>, start: usize, len: usize },
}

impl LineText<'_> {
    /// Hands over each of them, and then those of `ending`.
    pub(super) fn for_each(self, ending: &str, visit: &mut dyn FnMut(char)) {
        let mut at = 0;
        match self {
            Self::Held(bytes) => {
                while let Some(character) = char_in(bytes, at) {
                    visit(character);
                    at += character.len_utf8();
                }
            }
            Self::Unheld { text, start, len } => {
                _ = for_each_char(text, start, &mut |character| {
                    if at >= len {
                        return ControlFlow::Break(());
                    }
                    visit(character);
                    at += character.len_utf8();
                    ControlFlow::Continue(())
                });
            }
        }
        ending.chars().for_each(visit);
    }
}

/// The line that is being found.
struct HeldLine<'a> {
    breaker: Breaker<'a>,
    /// The byte of the whole text at which it starts.
    start: usize,
    /// How many bytes have come since.
    len: usize,
    /// Those bytes, unless they are too many.
    held: [u8; HELD_LEN],
}

enum Stop {
    Done,
    TooLong(Line),
}

impl HeldLine<'_> {
    fn push(&mut self, character: char, visit: &mut Visit<'_>) -> ControlFlow<Stop> {
        let mut buffer = [0; 4];
        let bytes = character.encode_utf8(&mut buffer).bytes();
        for (room, byte) in range_mut(&mut self.held, self.len, bytes.len()).iter_mut().zip(bytes) {
            *room = byte;
        }
        let mut found = self.breaker.push(self.len, character);
        self.len += character.len_utf8();

        while let Some(line) = found {
            let Some(text) = self.held_text(line) else {
                return ControlFlow::Break(Stop::TooLong(line));
            };
            visit(line, text).map_break(|()| Stop::Done)?;
            let Next::Line(next) = line.next else { return ControlFlow::Break(Stop::Done) };
            // What came after the line's end begins the next one.
            self.start_line(next);
            self.len -= next;
            for at in 0..self.len {
                let byte = get_or(&self.held, next + at, 0);
                range_mut(&mut self.held, at, 1).fill(byte);
            }
            found = self.breaker.push_all(range(&self.held, 0, self.len));
        }
        ControlFlow::Continue(())
    }

    fn held_text(&self, line: Line) -> Option<LineText<'_>> {
        (self.len <= HELD_LEN).then(|| LineText::Held(range(&self.held, 0, line.end)))
    }

    /// Goes on to the line that starts `next` bytes after this one.
    fn start_line(&mut self, next: usize) {
        self.start += next;
        self.breaker.restart();
    }
}

/// Formats `text`, and hands over each character from byte `start` on, until `visit` breaks.
fn for_each_char<B>(
    text: Arguments<'_>,
    start: usize,
    visit: &mut dyn FnMut(char) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let mut characters = Characters { start, len: 0, flow: ControlFlow::Continue(()), visit };
    // Where a value fails to format itself, the text ends there.
    let _ = characters.write_fmt(text);
    characters.flow
}

struct Characters<'a, B> {
    start: usize,
    len: usize,
    flow: ControlFlow<B>,
    visit: &'a mut dyn FnMut(char) -> ControlFlow<B>,
}

impl<B> Write for Characters<'_, B> {
    // A break is not passed on as an error, which a value that formats itself may unwrap.
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        let wanted = piece.get(self.start.saturating_sub(self.len)..).unwrap_or_default();
        self.len = self.len.checked_add(piece.len()).ok_or(fmt::Error)?;
        if self.flow.is_continue() {
            self.flow = wanted.chars().try_for_each(&mut self.visit);
        }
        Ok(())
    }
}
