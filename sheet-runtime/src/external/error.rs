//! What can go wrong with a bundle.

use core::fmt::{self, Debug, Display};

/// Why a call could not read what it needed. `E` is the storage's error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error<E> {
    /// The storage failed. The call may be made again.
    Read(E),
    /// The storage doesn't hold this build's bundle, whole.
    Bundle(Fault),
}

/// What is wrong with the bytes that were read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// Nothing has been written there.
    Blank,
    /// Something else has.
    NoBundle,
    /// It is of a version of the format that this release doesn't know.
    UnknownVersion,
    /// It was made from other art, or with other options.
    OtherArt,
    /// Its start is there, and its end is not.
    Unfinished,
    /// It has changed since it was made.
    Damaged,
    /// The buffer is shorter than this bundle needs.
    BufferTooSmall,
}

impl<E> From<Fault> for Error<E> {
    fn from(fault: Fault) -> Self {
        Self::Bundle(fault)
    }
}

impl Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Blank => "the storage is blank: write the bundle to it",
            Self::NoBundle => "no bundle starts here: check the offset",
            Self::UnknownVersion => "the bundle is from a later release: make it again",
            Self::OtherArt => "the bundle is of other art or options: make it again",
            Self::Unfinished => "the bundle's end is missing: write it again",
            Self::Damaged => "the bundle is damaged: write it again",
            Self::BufferTooSmall => "the buffer is too short for the bundle: use `BUFFER_LEN`",
        })
    }
}

impl<E: Debug> Display for Error<E> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Read(error) => write!(formatter, "the bundle can't be read: {error:?}"),
            Self::Bundle(fault) => Display::fmt(fault, formatter),
        }
    }
}

impl core::error::Error for Fault {}
impl<E: Debug> core::error::Error for Error<E> {}
