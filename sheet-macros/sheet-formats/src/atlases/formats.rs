//! The list of formats, and the questions that are put to all of them.

use sheet_model::format::{Format, FormatTwin};
use sheet_model::keyword::{HasTwin, Keyword};

use super::record::Record;
use super::{
    aseprite, aseprite_json, bare_image, cocos_plist, dragonbones_json, frame_table, gdx_atlas,
    generic_xml, ldtk, names_list, rect_list, starling_xml, texturepacker_json, tiled,
};
use crate::document::{Document, Likeness};
use crate::image::OtherStems;

/// Every format, in the order in which they are asked. Of those that a document is most like, the
/// first wins.
pub const ALL: [Format; Format::ALL.len()] = [
    Format::Aseprite,
    Format::Grid,
    Format::GenericXml,
    Format::StarlingXml,
    Format::TiledTsx,
    Format::CocosPlist,
    Format::Ldtk,
    Format::AsepriteJson,
    Format::TexturepackerJson,
    Format::DragonbonesJson,
    Format::TiledTmx,
    Format::TiledTmj,
    Format::TiledTsj,
    Format::FrameTable,
    Format::GdxAtlas,
    Format::NamesList,
    Format::RectList,
];

pub fn record(format: Format) -> &'static Record {
    match format.twin() {
        FormatTwin::Aseprite => &aseprite::RECORD,
        FormatTwin::Grid => &bare_image::RECORD,
        FormatTwin::GenericXml => &generic_xml::RECORD,
        FormatTwin::StarlingXml => &starling_xml::RECORD,
        FormatTwin::TiledTsx => &tiled::XML_TILESET,
        FormatTwin::TiledTsj => &tiled::JSON_TILESET,
        FormatTwin::TiledTmx => &tiled::XML_MAP,
        FormatTwin::TiledTmj => &tiled::JSON_MAP,
        FormatTwin::Ldtk => &ldtk::RECORD,
        FormatTwin::CocosPlist => &cocos_plist::RECORD,
        FormatTwin::AsepriteJson => &aseprite_json::RECORD,
        FormatTwin::TexturepackerJson => &texturepacker_json::RECORD,
        FormatTwin::DragonbonesJson => &dragonbones_json::RECORD,
        FormatTwin::FrameTable => &frame_table::RECORD,
        FormatTwin::GdxAtlas => &gdx_atlas::RECORD,
        FormatTwin::NamesList => &names_list::RECORD,
        FormatTwin::RectList => &rect_list::RECORD,
    }
}

/// Finds the format that a document is most like.
pub fn detect(document: &Document<'_>) -> Option<(Format, Likeness)> {
    let mut best = None;
    for format in ALL {
        let likeness = (record(format).recognise)(document);
        if likeness == Likeness::Surely {
            return Some((format, likeness));
        }
        if likeness == Likeness::Perhaps && best.is_none() {
            best = Some((format, likeness));
        }
    }
    best
}

/// Whether a document has a tag or a key that only atlases have.
pub fn has_words_of_atlas(document: &Document<'_>) -> bool {
    for format in ALL {
        for word in record(format).clues.words {
            if document.source.text.contains(word) {
                return true;
            }
        }
    }
    false
}

/// Whether a document's XML or JSON is broken, and nothing shows that it is anything but an atlas.
pub fn may_be_broken_atlas(document: &Document<'_>) -> bool {
    document.syntax_error().is_some() && (document.is_cut_short() || has_words_of_atlas(document))
}

/// The other stems that the image of an atlas with this stem may have. The name alone decides,
/// since a file may be in one format and be named after the custom of another.
pub fn image_stems(stem: &str) -> Option<OtherStems> {
    ALL.iter().find_map(|format| (record(*format).image_stems)(stem))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_format_is_asked() {
        for (format, _) in Format::ALL {
            assert!(ALL.contains(format), "{format}");
        }
    }
}
