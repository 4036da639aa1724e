//! How a command knows its own files again.
//!
//! A name alone won't do, since image editors keep a PNG's text when they save it. So a seal also
//! has a checksum of the rest of its file: `sheet render, checksum 1a2b3c4d`.

use std::ops::Range;

use crc32fast::Hasher;
use sheet_model::bundle;
use sheet_model::picture::Picture;

use crate::image::to_png;

pub(super) const PNG_SIGNATURE: &[u8] = b"\x89PNG";
/// A PNG's signature and its header chunk, which come first.
const PNG_HEADER_LEN: usize = 33;
const BLANK_DIGITS: &str = "00000000";

/// A command whose files are sealed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Writer {
    Bundle,
    Diff,
    Extract,
    Pack,
    Preview,
    Render,
}

/// What a file says of one writer's seal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Seal {
    Absent,
    /// The file has changed since it was written.
    Broken,
    Intact,
}

impl Writer {
    pub(super) fn command(self) -> &'static str {
        match self {
            Self::Bundle => "sheet bundle",
            Self::Diff => "sheet diff",
            Self::Extract => "sheet extract",
            Self::Pack => "sheet pack",
            Self::Preview => "sheet preview",
            Self::Render => "sheet render",
        }
    }

    fn words(self) -> String {
        format!("{}, checksum ", self.command())
    }

    /// What a text must hold, before any of the user's words, for [`seal`](Self::seal) to fill in.
    pub fn blank_seal(self) -> String {
        self.words() + BLANK_DIGITS
    }

    /// Fills in the first blank seal of a file.
    pub fn seal(self, file: impl Into<Vec<u8>>) -> Vec<u8> {
        let mut file = file.into();
        if let Some(digits) = self.find_digits(&file) {
            let checksum = checksum(&file, digits.clone());
            file[digits].copy_from_slice(checksum.as_bytes());
        }
        file
    }

    /// A page that starts with its doctype's line, with a seal after that.
    pub fn sealed_html(self, html: &str) -> Vec<u8> {
        self.seal(html.replacen('\n', &format!("\n<!-- {} -->\n", self.blank_seal()), 1))
    }

    /// A picture's PNG file, with a seal as its `Software`.
    pub fn sealed_png(self, picture: &Picture) -> Vec<u8> {
        self.seal_png(&to_png(picture))
    }

    /// Adds a seal to a PNG file that has none.
    pub fn seal_png(self, png: &[u8]) -> Vec<u8> {
        let (header, rest) = png.split_at(PNG_HEADER_LEN);
        let text = format!("Software\0{}", self.blank_seal());
        let len = (text.len() as u32).to_be_bytes();
        let mut png = self.seal([header, &len, b"tEXt", text.as_bytes(), &[0; 4], rest].concat());

        let chunk = PNG_HEADER_LEN + 4..PNG_HEADER_LEN + 8 + text.len();
        let crc = crc32fast::hash(&png[chunk.clone()]);
        png[chunk.end..chunk.end + 4].copy_from_slice(&crc.to_be_bytes());
        png
    }

    pub(super) fn seal_of(self, file: &[u8]) -> Seal {
        if self == Self::Bundle {
            return seal_of_bundle(file);
        }
        match self.find_digits(file) {
            None => Seal::Absent,
            Some(digits) if file[digits.clone()] == *checksum(file, digits.clone()).as_bytes() => {
                Seal::Intact
            }
            Some(_) => Seal::Broken,
        }
    }

    fn find_digits(self, file: &[u8]) -> Option<Range<usize>> {
        let words = self.words();
        let mut seals = file.windows(words.len() + BLANK_DIGITS.len());
        let start = seals.position(|seal| seal.starts_with(words.as_bytes()))? + words.len();
        Some(start..start + BLANK_DIGITS.len())
    }
}

/// A bundle ends with a checksum of its own.
fn seal_of_bundle(file: &[u8]) -> Seal {
    match file.split_last_chunk().filter(|_| file.starts_with(bundle::SIGNATURE)) {
        Some((rest, checksum)) if crc32fast::hash(rest).to_le_bytes() == *checksum => Seal::Intact,
        Some(_) => Seal::Broken,
        None => Seal::Absent,
    }
}

/// Of all of a file but its seal's digits.
fn checksum(file: &[u8], digits: Range<usize>) -> String {
    let before = &file[..digits.start];
    let after = &file[digits.end..];
    let mut hasher = Hasher::new();
    if file.starts_with(PNG_SIGNATURE) {
        hasher.update(before);
        // The chunk's own CRC follows the digits, and depends on them.
        hasher.update(after.get(4..).unwrap_or_default());
    } else {
        // A formatter, or git's change of line endings, adds nothing that could be lost.
        for part in [before, after] {
            part.split(u8::is_ascii_whitespace).for_each(|word| hasher.update(word));
        }
    }
    format!("{:08x}", hasher.finalize())
}
