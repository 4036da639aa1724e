//! How a format says whether a file is its own.

use super::parsed::Document;

/// How much a document looks like a format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Likeness {
    No,
    /// If the user says that it is to be read, it is in this format.
    Perhaps,
    /// It is in this format, even if it turns out to be damaged.
    Surely,
}

impl Likeness {
    pub(crate) fn sure_if(is_sure: bool) -> Self {
        if is_sure { Self::Surely } else { Self::No }
    }

    pub(crate) fn perhaps_if(may_be: bool) -> Self {
        if may_be { Self::Perhaps } else { Self::No }
    }
}

/// What tells a format's files, even damaged ones, from the others in a folder.
pub struct Clues {
    /// The extensions of its files, in lower case.
    pub extensions: &'static [(&'static str, Rarity)],
    /// Tags and keys that few other files have.
    pub words: &'static [&'static str],
    /// Judges a document with this extension before any format is asked to recognise it.
    pub by_extension: fn(&str, &Document<'_>) -> Option<Verdict>,
    /// Judges a document that is only [perhaps](Likeness::Perhaps) in this format.
    pub when_unsure: fn(&Document<'_>) -> Option<Verdict>,
    /// Judges plain text with this extension, on which nothing else has given a verdict.
    pub when_unrecognised: fn(&str, &str) -> Option<Verdict>,
    /// Judges the start of a file that could not be opened as a document.
    pub when_unreadable: fn(&str) -> Option<Verdict>,
}

impl Clues {
    /// A format fills in the clues that it has, and takes the rest from this.
    pub const NONE: Self = Self {
        extensions: &[],
        words: &[],
        by_extension: |_, _| None,
        when_unsure: |_| None,
        when_unrecognised: |_, _| None,
        when_unreadable: |_| None,
    };
}

/// How many other files have one of a format's extensions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rarity {
    /// None has, so the content need not be looked at.
    Unique,
    /// Few have.
    Rare,
    /// Many have.
    Common,
}

/// Whether a file that was found in a folder is one to read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Yes,
    No,
    /// It is, if an image beside it has its stem.
    IfBesideImage,
    /// It is, if its extension is rare or an image beside it has its stem.
    IfRareOrBesideImage,
    /// It is, if the user gave a cell size.
    IfCellIsGiven,
}
