//! The formats. Each module knows its own syntax, and fills the common model through a [`Reader`].

mod aseprite;
mod aseprite_json;
mod cocos_plist;
pub mod conflict;
mod document;
mod dragonbones_json;
pub mod frame_table;
mod gdx_atlas;
mod generic_xml;
mod grid;
mod names_list;
mod reader;
mod rect_list;
mod slices;
mod starling_xml;
mod texture_atlas;
mod texturepacker_json;
mod tiled_tsx;
mod timeline;

pub use document::{Document, Nature, open};
pub use reader::{Frames, Read, Reader, too_many};
pub use starling_xml::RELATED_ATLAS;

use sheet_model::diagnostic::Stop;
use sheet_model::format::Format;

/// How much a document looks like a format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    No,
    /// If the user says that it is an atlas, it is this kind.
    Perhaps,
    /// It is this kind of atlas, even if it turns out to be damaged.
    Surely,
}

impl Likeness {
    fn sure_if(is_sure: bool) -> Self {
        if is_sure { Self::Surely } else { Self::No }
    }
}

type Recognise = fn(&Document<'_>) -> Likeness;
type ReadFormat = fn(&Document<'_>, &mut Reader<'_>) -> Result<(), Stop>;

/// Of the formats that a document is most like, the first wins.
const READERS: &[(Format, Recognise, ReadFormat)] = &[
    (Format::Aseprite, aseprite::recognise, aseprite::read),
    (Format::Grid, grid::recognise, grid::read),
    (Format::GenericXml, generic_xml::recognise, generic_xml::read),
    (Format::StarlingXml, starling_xml::recognise, starling_xml::read),
    (Format::TiledTsx, tiled_tsx::recognise, tiled_tsx::read),
    (Format::CocosPlist, cocos_plist::recognise, cocos_plist::read),
    (Format::AsepriteJson, aseprite_json::recognise, aseprite_json::read),
    (Format::TexturepackerJson, texturepacker_json::recognise, texturepacker_json::read),
    (Format::DragonbonesJson, dragonbones_json::recognise, dragonbones_json::read),
    (Format::FrameTable, frame_table::recognise, frame_table::read),
    (Format::GdxAtlas, gdx_atlas::recognise, gdx_atlas::read),
    (Format::NamesList, names_list::recognise, names_list::read),
    (Format::RectList, rect_list::recognise, rect_list::read),
];

/// Finds the format that a document is most like.
pub fn detect(document: &Document<'_>) -> Option<(Format, Likeness)> {
    let mut best = None;
    for (format, recognise, _) in READERS {
        match recognise(document) {
            Likeness::Surely => return Some((*format, Likeness::Surely)),
            Likeness::Perhaps => best = best.or(Some((*format, Likeness::Perhaps))),
            Likeness::No => {}
        }
    }
    best
}

fn reader_of(format: Format) -> ReadFormat {
    READERS.iter().find(|(listed, ..)| *listed == format).expect("every format is in the table").2
}
