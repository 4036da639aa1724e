//! A module's pages, decoded or as files.

use std::rc::Rc;

use crate::geometry::Cut;
use crate::picture::Picture;

/// Every page's pixels, with colour keys and premultiplication undone.
pub struct Pages(pub Vec<Rc<Picture>>);

impl Pages {
    pub fn get(&self, page: usize) -> &Picture {
        &self.0[page]
    }

    pub fn iter(&self) -> impl Iterator<Item = &Picture> {
        self.0.iter().map(|picture| &**picture)
    }

    /// A sprite, upright and untrimmed.
    pub fn cut_out(&self, cut: &Cut) -> Picture {
        self.get(cut.page).cut_out(cut)
    }
}

/// A page for the `embed` option.
#[derive(Debug, PartialEq, Eq)]
pub enum Embedded {
    /// For `include_bytes!`, which is the fastest way in.
    File {
        path: String,
        len: u64,
    },
    Bytes(Vec<u8>),
}

impl Embedded {
    pub fn size(&self) -> u64 {
        match self {
            Self::File { len, .. } => *len,
            Self::Bytes(bytes) => bytes.len() as u64,
        }
    }
}
