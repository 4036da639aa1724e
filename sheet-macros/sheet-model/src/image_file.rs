//! What is known of an image's file before it is decoded.

use std::path::PathBuf;

#[derive(Clone, Debug)]
pub struct Found {
    /// Canonical, so that it tells images apart.
    pub path: PathBuf,
    /// Relative to the atlas, with `/` between its parts.
    pub name: String,
    pub content: Content,
    /// Another image, which has the atlas's stem and would do as well.
    pub rival: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Png,
    Bmp,
    /// As a page, it is its first frame. Decoding it needs the feature `gif`.
    Gif,
    /// Decoding it needs the feature `jpeg`.
    Jpeg,
    /// As an image, it is its first frame.
    Aseprite,
    /// One that is not decoded, with its name for a message, such as "a WebP".
    Other(&'static str),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    Measured {
        kind: Kind,
        size: (u32, u32),
    },
    /// Such as SVG or PVR. If only its extension says so, it is not proven, and never embedded.
    Unmeasured {
        is_proven: bool,
    },
    /// The text says why, as the end of a sentence in a message.
    NoImage(String),
}

impl Content {
    pub fn size(&self) -> Option<(u32, u32)> {
        match self {
            Self::Measured { size, .. } => Some(*size),
            Self::Unmeasured { .. } | Self::NoImage(_) => None,
        }
    }
}
