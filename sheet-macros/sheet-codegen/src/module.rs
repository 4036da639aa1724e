//! All that a generated module is made from.

use sheet_model::diagnostic::Stop;
use sheet_model::index::Index;
use sheet_model::pages::Embedded;
use sheet_model::sheet::Sheet;

use crate::index::Tables;
use crate::pixels::{Counted, Pixels};

/// A sheet all of whose entries could be read, and what its options add to it.
pub struct Module {
    pub sheet: Sheet,
    /// A file for each page.
    pub embedded: Part<Vec<Embedded>>,
    pub pixels: Part<Pixels>,
    pub index: Index,
    /// Of the index.
    pub tables: Result<Tables, Stop>,
}

impl Module {
    /// The bytes that `max_bytes` counts.
    pub fn counted(&self) -> Counted {
        let embedded = self.embedded.made().map(Vec::as_slice);
        let index_bytes = self.tables.as_ref().map_or(0, Tables::bytes);
        Counted::of(self.pixels.made(), embedded, index_bytes)
    }
}

/// A part of a module that only an option asks for.
pub enum Part<T> {
    NotAskedFor,
    /// The report says why.
    Failed,
    Made(T),
}

impl<T> Part<T> {
    pub fn made(&self) -> Option<&T> {
        match self {
            Self::Made(part) => Some(part),
            Self::NotAskedFor | Self::Failed => None,
        }
    }
}

impl<T> From<Result<T, Stop>> for Part<T> {
    fn from(result: Result<T, Stop>) -> Self {
        result.map_or(Self::Failed, Self::Made)
    }
}
