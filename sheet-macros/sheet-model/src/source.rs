//! The text of files, and places in it.

use std::cell::OnceCell;
use std::ops::{Deref, Range};
use std::path::PathBuf;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SourceId(pub u32);

/// A range of a source's text, in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub source: SourceId,
    pub start: u32,
    pub end: u32,
}

/// A file's bytes, once they are decoded.
#[derive(Debug, Default)]
pub struct Text {
    pub string: String,
    /// Whether some bytes were no text, and have become U+FFFD.
    pub is_garbled: bool,
}

impl From<String> for Text {
    fn from(string: String) -> Self {
        Self { string, is_garbled: false }
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.string
    }
}

/// A file that a message can point into.
#[derive(Debug)]
pub struct Source {
    pub id: SourceId,
    /// Which of the module's inputs led to it.
    pub input: usize,
    /// Its path as the user would write it.
    pub name: String,
    pub path: PathBuf,
    /// With `\n` alone between lines. A binary file has none.
    pub text: String,
    is_garbled: bool,
    line_starts: OnceCell<Vec<u32>>,
}

impl Source {
    pub fn new(
        id: SourceId,
        input: usize,
        name: String,
        path: PathBuf,
        text: impl Into<Text>,
    ) -> Self {
        let Text { string: text, is_garbled } = text.into();
        Self { id, input, name, path, text, is_garbled, line_starts: OnceCell::new() }
    }

    /// Whether a piece of its text stands for bytes that are not UTF-8.
    pub fn has_garbled(&self, piece: &str) -> bool {
        self.is_garbled && piece.contains(char::REPLACEMENT_CHARACTER)
    }

    /// The span of a range, which is first pulled inside the text and on to whole characters.
    pub fn span(&self, range: Range<usize>) -> Span {
        let boundary = |mut at: usize| {
            at = at.min(self.text.len());
            while !self.text.is_char_boundary(at) {
                at -= 1;
            }
            at as u32
        };
        Span {
            source: self.id,
            start: boundary(range.start),
            end: boundary(range.end.max(range.start)),
        }
    }

    /// The span of a slice of the text.
    pub fn span_of(&self, part: &str) -> Span {
        let start = self.offset_of(part);
        self.span(start..start.saturating_add(part.len()))
    }

    /// Where a slice of the text starts.
    pub fn offset_of(&self, part: &str) -> usize {
        part.as_ptr().addr().wrapping_sub(self.text.as_ptr().addr())
    }

    /// The first line that has anything on it, for a fault of the whole file.
    pub fn start(&self) -> Span {
        self.span_of(self.text.trim_start().lines().next().unwrap_or(&self.text[..0]))
    }

    /// Just past the last thing in the file.
    pub fn end(&self) -> Span {
        let end = self.text.trim_end().len();
        self.span(end..end)
    }

    /// The file's name less its extension.
    pub fn stem(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn line_and_column(&self, offset: usize) -> (usize, usize) {
        let line = self.line_index(offset);
        (line + 1, self.text[self.line_starts()[line] as usize..offset].chars().count() + 1)
    }

    /// The line that holds `offset`, without its end.
    pub fn line_around(&self, offset: usize) -> Range<usize> {
        let starts = self.line_starts();
        let line = self.line_index(offset);
        starts[line] as usize
            ..starts.get(line + 1).map_or(self.text.len(), |next| *next as usize - 1)
    }

    fn line_index(&self, offset: usize) -> usize {
        self.line_starts().partition_point(|start| *start as usize <= offset) - 1
    }

    fn line_starts(&self) -> &[u32] {
        let after_each_end = || self.text.match_indices('\n').map(|(at, _)| at as u32 + 1);
        self.line_starts.get_or_init(|| [0].into_iter().chain(after_each_end()).collect())
    }
}
