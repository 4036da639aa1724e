//! DragonBones' JSON: Starling's attributes, as keys.

use sheet_model::diagnostic::Stop;

use super::reader::Reader;
use super::record::Record;
use super::{starling_xml, texture_atlas};
use crate::document::{Clues, Document, Likeness, Rarity};
use crate::syntax::{Entry, Subject};

pub const RECORD: Record = Record::new(recognise, read, CLUES);

const CLUES: Clues = Clues {
    extensions: &[("json", Rarity::Common)],
    words: &["\"SubTexture\"", "\"imagePath\""],
    ..Clues::NONE
};

fn recognise(document: &Document<'_>) -> Likeness {
    Likeness::sure_if(document.json_root().is_some_and(|root| root.get("SubTexture").is_some()))
}

fn read(document: &Document<'_>, reader: &mut Reader<'_>) -> Result<(), Stop> {
    let atlas = Entry::new(
        document.parsed_json(reader.report)?,
        Subject::Plain("the atlas"),
        reader.report,
    );
    let page = reader.add_page(texture_atlas::page(atlas));
    for node in atlas.items("SubTexture") {
        reader.check_room_for(1, node.span())?;
        if let Some(entry) = atlas.as_object(node) {
            reader.add_sprite(starling_xml::sprite(
                Entry { subject: Subject::Plain("a sprite"), ..entry },
                page,
            ))?;
        }
    }
    Ok(())
}
