//! Starling, Sparrow and Kenney XML.

use std::collections::HashMap;

use super::{Document, Likeness, Reader, texture_atlas};
use crate::clips::split_number;
use crate::diagnostic::Stop;
use crate::model::{Rotation, Sprite};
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
    let mut donors = HashMap::new();
    for sprite in sprites.iter() {
        if let Some(pivot) = sprite.pivot.filter(|pivot| *pivot != (0.0, 0.0))
            && let Some((stem, number)) = split_number(&sprite.name)
        {
            let lowest = donors.entry(stem.to_owned()).or_insert((number, pivot));
            *lowest = if number < lowest.0 { (number, pivot) } else { *lowest };
        }
    }
    if donors.is_empty() {
        return;
    }
    let donors: HashMap<_, _> =
        donors.into_iter().map(|(stem, (_, pivot))| (stem, pivot)).collect();
    for sprite in sprites.iter_mut().filter(|sprite| sprite.pivot.is_none()) {
        sprite.pivot = split_number(&sprite.name).and_then(|(stem, _)| donors.get(stem).copied());
    }
}
