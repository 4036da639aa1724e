//! Starling, Sparrow and Kenney XML.

use sheet_model::atlas::Sprite;
use sheet_model::diagnostic::Stop;
use sheet_model::families::families;
use sheet_model::geometry::Rotation;

use super::{Document, Likeness, Reader, texture_atlas};
use crate::syntax::{Entry, Subject};

/// Our packer's link to the files of further pages. Engines pass over it.
pub const RELATED_ATLAS: &str = "RelatedAtlas";

pub fn recognise(document: &Document<'_>) -> Likeness {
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

pub fn read(document: &Document<'_>, reader: &mut Reader<'_>) -> Result<(), Stop> {
    let read_file = |document: &Document<'_>, reader: &mut Reader<'_>| {
        texture_atlas::read(document, reader, "SubTexture", sprite)
    };
    read_file(document, reader)?;
    let links = document.whole_xml(reader.report)?.elements(RELATED_ATLAS);
    let related = links.map(|link| {
        Entry::new(link, Subject::Plain("a related atlas"), reader.report).name(&["path"])
    });
    reader.each_related(
        document.source,
        related.map(|(path, span)| (path.into_owned(), span)).collect(),
        read_file,
    )?;
    inherit_pivots(&mut reader.atlas.sprites);
    Ok(())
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
    let animations: Vec<Vec<usize>> =
        families(names, "").into_iter().map(|(_, frames)| frames).collect();
    for frames in animations {
        let first = frames.iter().find_map(|&frame| own_pivot(&sprites[frame]));
        for frame in frames {
            sprites[frame].pivot = sprites[frame].pivot.or(first);
        }
    }
}
