//! TexturePacker's generic XML.

use sheet_model::atlas::Sprite;
use sheet_model::diagnostic::Stop;
use sheet_model::geometry::Rotation;

use super::reader::Reader;
use super::record::Record;
use super::{hulls, texture_atlas};
use crate::document::{Clues, Document, Likeness, Rarity};
use crate::syntax::Entry;

pub const RECORD: Record = Record::new(recognise, read, CLUES);

const CLUES: Clues =
    Clues { extensions: &[("xml", Rarity::Common)], words: &["<TextureAtlas"], ..Clues::NONE };

fn recognise(document: &Document<'_>) -> Likeness {
    let atlas = document.xml_root().and_then(|root| texture_atlas::atlases(root).next());
    let first = atlas.and_then(|atlas| {
        atlas.descendants().find(|node| node.is_element("sprite") || node.is_element("SubTexture"))
    });
    Likeness::sure_if(first.is_some_and(|node| node.is("sprite")))
}

fn read(document: &Document<'_>, reader: &mut Reader<'_>) -> Result<(), Stop> {
    texture_atlas::read(document, reader, "sprite", sprite)
}

fn sprite(entry: Entry<'_>, page: usize) -> Sprite {
    let (name, span) = entry.name(&["n", "name"]);
    let entry = entry.named("sprite", &name);
    let rotation = Rotation::clockwise_if(entry.is_set("r"));
    let mut sprite =
        Sprite::from_numbers(name.to_string(), span, page, entry.rect(&["w"], &["h"]), rotation);
    let offset = entry.point("oX", "oY").unwrap_or_default();
    if let Some((size, span)) = entry.size("oW", "oH") {
        sprite.trim(offset, size, span);
    }
    if let Some(fraction) = entry.point("pX", "pY") {
        sprite.pivot_at_fraction(fraction);
    }
    sprite.hull = hulls::read(entry, &sprite.cut);
    sprite
}
