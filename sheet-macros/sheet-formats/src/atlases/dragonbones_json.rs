//! DragonBones' JSON: Starling's attributes, as keys.

use sheet_model::diagnostic::Stop;

use super::{Document, Likeness, Reader, starling_xml, texture_atlas};
use crate::syntax::{Entry, Subject};

pub fn recognise(document: &Document<'_>) -> Likeness {
    Likeness::sure_if(document.json_root().is_some_and(|root| root.get("SubTexture").is_some()))
}

pub fn read(document: &Document<'_>, reader: &mut Reader<'_>) -> Result<(), Stop> {
    let atlas =
        Entry::new(document.whole_json(reader.report)?, Subject::Plain("the atlas"), reader.report);
    let page = reader.add_page(texture_atlas::page(atlas));
    for node in atlas.items("SubTexture") {
        reader.make_room(1, node.span())?;
        if let Some(entry) = atlas.as_object(node) {
            reader.add_sprite(starling_xml::sprite(
                Entry { subject: Subject::Plain("a sprite"), ..entry },
                page,
            ))?;
        }
    }
    Ok(())
}
