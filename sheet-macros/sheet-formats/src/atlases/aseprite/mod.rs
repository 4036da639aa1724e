//! Aseprite's own files. Each frame is composited, and the frames are packed into pages.

#[cfg(feature = "aseprite")]
mod chunks;
#[cfg(feature = "aseprite")]
mod cut;
#[cfg(not(feature = "aseprite"))]
mod disabled;
#[cfg(feature = "aseprite")]
mod layers;
#[cfg(feature = "aseprite")]
mod read;
#[cfg(feature = "aseprite")]
mod refusal;

#[cfg(not(feature = "aseprite"))]
use self::disabled::read;
#[cfg(feature = "aseprite")]
use self::read::read;
use super::record::Record;
use crate::document::{Clues, Document, Likeness, Nature, Rarity};

pub const RECORD: Record = Record::new(recognise, read, CLUES);

/// `.ase` is left out, since Adobe's swatches have it too. Such a file is known by its signature.
const CLUES: Clues = Clues { extensions: &[("aseprite", Rarity::Unique)], ..Clues::NONE };

fn recognise(document: &Document<'_>) -> Likeness {
    Likeness::sure_if(document.nature == Nature::Aseprite)
}
