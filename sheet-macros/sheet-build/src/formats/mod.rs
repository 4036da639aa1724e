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
#[cfg(feature = "pack")]
pub use starling_xml::RELATED_ATLAS;

use crate::diagnostic::Stop;
use crate::keywords::keywords;

keywords! {
    /// A kind of atlas. It is detected from the content, unless it is given.
    pub enum Format: "format" {
        /// Starling, Sparrow and Kenney: `<TextureAtlas>` with `<SubTexture>`.
        StarlingXml = "starling_xml",
        /// TexturePacker's generic XML: `<TextureAtlas>` with `<sprite>`.
        GenericXml = "generic_xml",
        /// TexturePacker's JSON hash and array, Phaser's multiatlas, and PixiJS.
        TexturepackerJson = "texturepacker_json",
        /// The JSON that Aseprite exports.
        AsepriteJson = "aseprite_json",
        /// DragonBones' JSON.
        DragonbonesJson = "dragonbones_json",
        /// libGDX and Spine.
        GdxAtlas = "gdx_atlas",
        /// Cocos2d's property lists.
        CocosPlist = "cocos_plist",
        /// A Tiled tileset.
        TiledTsx = "tiled_tsx",
        /// TOML with a `[FrameTable]`.
        FrameTable = "frame_table",
        /// Lines of `x,y,w,h`, with or without names.
        RectList = "rect_list",
        /// A name on each line, for the cells of a grid.
        NamesList = "names_list",
        /// A bare image, cut into cells.
        Grid = "grid",
        /// Aseprite's own files. It needs the feature `aseprite`.
        Aseprite = "aseprite",
    }
}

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
