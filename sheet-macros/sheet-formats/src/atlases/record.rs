//! All that the rest of the pipeline may know of a format.

use sheet_model::diagnostic::{Diagnostic, Stop};

use super::reader::Reader;
use crate::document::{Clues, Document, Likeness};
use crate::image::OtherStems;

type Recognise = fn(&Document<'_>) -> Likeness;
type ReadInto = fn(&Document<'_>, &mut Reader<'_>) -> Result<(), Stop>;

pub struct Record {
    pub recognise: Recognise,
    pub read: ReadInto,
    pub clues: Clues,
    /// Explains a file that is no atlas, but is easily mistaken for one in this format.
    pub explain_lookalike: fn(&Document<'_>) -> Option<Diagnostic>,
    /// The stems that the format's custom gives the image of an atlas with this stem.
    pub image_stems: fn(&str) -> Option<OtherStems>,
}

impl Record {
    /// The record of a format that has no lookalike, and no custom for naming its image.
    pub const fn new(recognise: Recognise, read: ReadInto, clues: Clues) -> Self {
        Self { recognise, read, clues, explain_lookalike: |_| None, image_stems: |_| None }
    }
}
