//! A module's pages, decoded or as files.

use std::collections::HashMap;
use std::rc::Rc;

use crate::atlas::Atlas;
use crate::color::Swatches;
use crate::geometry::Cut;
use crate::picture::Picture;

/// Every page's pixels, with colour keys and premultiplication undone.
pub struct Pages {
    pub pictures: Vec<Rc<Picture>>,
    /// The sprites that options have changed one at a time, so that they differ from their pages.
    /// With a fixed palette, each has its indices in that.
    pub recolored: HashMap<Cut, Picture>,
    pub swatches: Option<Swatches>,
}

impl Pages {
    pub fn new(pictures: Vec<Rc<Picture>>) -> Self {
        Self { pictures, recolored: HashMap::new(), swatches: None }
    }

    pub fn get(&self, page: usize) -> &Picture {
        &self.pictures[page]
    }

    pub fn iter(&self) -> impl Iterator<Item = &Picture> {
        self.pictures.iter().map(|picture| &**picture)
    }

    /// A sprite, upright and untrimmed.
    pub fn cut_out(&self, cut: &Cut) -> Picture {
        match self.recolored.get(cut) {
            Some(picture) => picture.clone(),
            None => self.get(cut.page).cut_out(cut),
        }
    }
}

/// What the `embed` option gives an engine.
#[derive(Debug)]
pub struct Embedding {
    /// The pages, and the module's sprites as they lie on them. A map's or a folder's are not where they
    /// were read.
    pub atlas: Atlas,
    /// One for each of its pages.
    pub files: Vec<Embedded>,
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
