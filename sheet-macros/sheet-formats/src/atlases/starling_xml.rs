//! Starling, Sparrow and Kenney XML.

use sheet_model::atlas::Sprite;
use sheet_model::diagnostic::Stop;
use sheet_model::families::families;
use sheet_model::geometry::Rotation;

use super::reader::Reader;
use super::record::Record;
use super::related::{self, Link};
use super::texture_atlas;
use crate::document::{Clues, Document, Likeness, Rarity, Verdict};
use crate::syntax::{Entry, Subject};

/// Our packer's link to the files of further pages. Engines pass over it.
pub const RELATED_ATLAS: &str = "RelatedAtlas";

pub const RECORD: Record = Record::new(recognise, read, CLUES);

const CLUES: Clues = Clues {
    extensions: &[("xml", Rarity::Common)],
    words: &["<TextureAtlas", "<SubTexture"],
    when_unsure: |_| Some(Verdict::IfRareOrBesideImage),
    ..Clues::NONE
};

fn recognise(document: &Document<'_>) -> Likeness {
    let has_root =
        document.xml_root().is_some_and(|root| texture_atlas::atlases(root).next().is_some());
    let is_damaged =
        || document.as_json().is_none() && document.source.text.contains("<SubTexture ");
    if has_root {
        Likeness::Surely
    } else if is_damaged() {
        Likeness::Perhaps
    } else {
        Likeness::No
    }
}

fn read(document: &Document<'_>, reader: &mut Reader<'_>) -> Result<(), Stop> {
    read_file(document, reader)?;
    let mut links = Vec::new();
    for node in document.parsed_xml(reader.report)?.elements(RELATED_ATLAS) {
        let link = Entry::new(node, Subject::Plain("a related atlas"), reader.report);
        let (path, span) = link.name(&["path"]);
        links.push(Link { path: path.into_owned(), span });
    }
    related::read_each(reader, document.source, &links, &mut read_file)?;
    inherit_pivots(&mut reader.atlas.sprites);
    Ok(())
}

fn read_file(document: &Document<'_>, reader: &mut Reader<'_>) -> Result<(), Stop> {
    texture_atlas::read(document, reader, "SubTexture", sprite)
}

/// Reads a `<SubTexture>`, or DragonBones' object with the same keys.
pub fn sprite(entry: Entry<'_>, page: usize) -> Sprite {
    let (name, span) = entry.name(&["name"]);
    let entry = entry.named("sprite", &name);
    let rect = entry.rect(&["width", "w"], &["height", "h"]);
    // Most sprites have nothing more, and each search costs time in an unoptimised macro.
    if entry.node.children().nth(5).is_none() {
        return Sprite::from_numbers(name.to_string(), span, page, rect, Rotation::None);
    }
    let mut sprite = Sprite::from_numbers(
        name.to_string(),
        span,
        page,
        rect,
        Rotation::clockwise_if(entry.is_set("rotated")),
    );
    let (x, y) = entry.point("frameX", "frameY").unwrap_or_default();
    if let Some((size, span)) = entry.size("frameWidth", "frameHeight") {
        sprite.trim((-x, -y), size, span);
    }
    sprite.pivot = entry.point("pivotX", "pivotY");
    sprite.cut.flip = (entry.is_set("flipX"), entry.is_set("flipY"));
    sprite
}

/// Adobe Animate writes a pivot on an animation's first frame only.
fn inherit_pivots(sprites: &mut [Sprite]) {
    let own_pivot = |sprite: &Sprite| sprite.pivot.filter(|pivot| *pivot != (0.0, 0.0));
    if sprites.iter().all(|sprite| own_pivot(sprite).is_none()) {
        return;
    }
    let names = sprites.iter().map(|sprite| sprite.name.as_str()).enumerate();
    let mut animations = Vec::new();
    for (_, frames) in families(names, "") {
        animations.push(frames);
    }
    for frames in animations {
        let first = frames.iter().find_map(|&frame| own_pivot(&sprites[frame]));
        for frame in frames {
            sprites[frame].pivot = sprites[frame].pivot.or(first);
        }
    }
}
