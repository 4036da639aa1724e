//! All that a generated module is made from.

use sheet_model::atlas::Atlas;
use sheet_model::diagnostic::Stop;
use sheet_model::index::Index;
use sheet_model::kind::Kind;
use sheet_model::pages::Embedding;
use sheet_model::sheet::Sheet;

use crate::index::Contents;
use crate::pixels::{Counted, Pixels};

/// A sheet, a map or a font, with all that its options ask for. Nothing in it has failed.
pub struct Module {
    /// The sprites, the tiles or the glyphs.
    pub sheet: Sheet,
    /// With `embed`.
    pub embedded: Option<Embedding>,
    /// With `pixels`.
    pub pixels: Option<Pixels>,
    pub contents: Contents,
    /// With `live`.
    pub origin: Option<Origin>,
}

/// What a running program needs in order to make a module again.
pub struct Origin {
    /// The name of the call's first file.
    pub source: String,
    /// The options, as words.
    pub call: Vec<Vec<String>>,
    /// What the files held.
    pub snapshot: Vec<u8>,
}

impl Module {
    /// The sprites as their frames tell of them: on the embedded pages, if there are any.
    pub fn framed(&self) -> &Atlas {
        self.embedded.as_ref().map_or(&self.sheet.atlas, |embedding| &embedding.atlas)
    }

    /// The file of the `external` option.
    pub fn bundle(&self) -> Option<&[u8]> {
        Some(&self.pixels.as_ref()?.bundle.as_ref()?.bytes)
    }

    /// What decides the types of its pages and images, apart from whether they blend.
    pub fn types(&self) -> String {
        let plan = self.pixels.as_ref().map(|pixels| pixels.plan);
        let images = plan.map(|plan| (plan.format, plan.color.format, plan.encoding));
        format!("{images:?} {}", self.embedded.is_some())
    }
}

/// What became of each part of a module. They can be shown and compared, whichever have failed.
pub struct Parts {
    pub sheet: Sheet,
    pub embedded: Part<Embedding>,
    pub pixels: Part<Pixels>,
    /// Or what was read, if its tables could not be made.
    pub contents: Result<Contents, Box<Index>>,
}

impl Parts {
    /// Makes the module, or gives the parts back if one has failed.
    pub fn assemble(self) -> Result<Module, Box<Self>> {
        let has_failed = self.embedded.has_failed() || self.pixels.has_failed();
        match self {
            Self { sheet, embedded, pixels, contents: Ok(contents) } if !has_failed => {
                let (embedded, pixels) = (embedded.into_made(), pixels.into_made());
                Ok(Module { sheet, embedded, pixels, contents, origin: None })
            }
            parts => Err(Box::new(parts)),
        }
    }

    pub fn kind(&self) -> Kind {
        self.contents.as_ref().map_or_else(|index| index.kind(), Contents::kind)
    }

    /// The bytes that `max_bytes` counts.
    pub fn counted(&self) -> Counted {
        let pixels = self.pixels.made();
        let embedded = self.embedded.made().map(|embedding| embedding.files.as_slice());
        let index_bytes = self.contents.as_ref().map_or(0, |contents| contents.bytes(pixels));
        Counted::of(pixels, embedded, index_bytes)
    }
}

impl From<Module> for Parts {
    fn from(Module { sheet, embedded, pixels, contents, .. }: Module) -> Self {
        Self {
            sheet,
            embedded: embedded.map_or(Part::NotAskedFor, Part::Made),
            pixels: pixels.map_or(Part::NotAskedFor, Part::Made),
            contents: Ok(contents),
        }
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

    pub fn into_made(self) -> Option<T> {
        match self {
            Self::Made(part) => Some(part),
            Self::NotAskedFor | Self::Failed => None,
        }
    }

    pub fn has_failed(&self) -> bool {
        matches!(self, Self::Failed)
    }
}

impl<T> From<Result<T, Stop>> for Part<T> {
    fn from(result: Result<T, Stop>) -> Self {
        result.map_or(Self::Failed, Self::Made)
    }
}
