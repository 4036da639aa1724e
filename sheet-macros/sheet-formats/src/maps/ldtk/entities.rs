//! An entity, as an object. It is a tile object where stretching one sprite over it is what LDtk shows.

use sheet_model::diagnostic::Stop;
use sheet_model::geometry::{Rect, area, round};
use sheet_model::map::{Cell, Object, Shape};

use super::definitions::{Definitions, EntityDefinition};
use super::reading::Reading;
use super::tilesets::Part;
use super::{fields, keys};
use crate::syntax::Entry;

/// How many times its tile's area a sprite may have, with the clear margin that makes it fit.
const MOST_GROWTH: u64 = 16;

static UNDEFINED: EntityDefinition = EntityDefinition::NONE;

/// Its name is its `iid`. `None` for one that is faulty, which is reported.
pub fn read(
    entry: Entry<'_>,
    id: u32,
    definitions: &Definitions,
    reading: &mut Reading<'_>,
) -> Result<Option<Object>, Stop> {
    let (class, span) = entry.name(&["__identifier"]);
    let entry = entry.named("entity", &class);
    let definition = definitions.entities.get(class.as_ref()).unwrap_or(&UNDEFINED);
    let Some([x, y]) = keys::numbers(entry, "px") else { return Ok(None) };
    let pivot = entry.find("__pivot").and_then(|_| keys::numbers(entry, "__pivot"));
    let pivot = pivot.unwrap_or([0.0; 2]);
    let side = |key, default| entry.length(key).map_or(default, |number| number.value);
    let size = (side("width", definition.size.0), side("height", definition.size.1));
    let (left, top) = (x - pivot[0] * size.0, y - pivot[1] * size.1);

    let part = entry.object("__tile").and_then(|tile| definitions.tilesets.part(tile));
    let part = part.and_then(|part| fitted(part, &definition.tile_mode, size, pivot));
    let (shape, position, opacity) = match part {
        Some(part) => {
            let cell = Cell::new(reading.sprites.of_part(part, entry)?, 0);
            (Shape::Tile(cell), (left, top + size.1), definition.tile_opacity)
        }
        None => (Shape::Rectangle, (left, top), 1.0),
    };
    Ok(Some(Object {
        id,
        name: keys::text(entry, "iid"),
        class: class.to_string(),
        position,
        size,
        rotation: 0.0,
        depth: 0.0,
        is_visible: true,
        opacity,
        shape,
        properties: fields::read(entry, &definition.fields, definitions, reading)?,
        span,
    }))
}

/// Crops a tile, or gives it a margin, so that it looks as its mode says when it fills the entity.
fn fitted(tile: Part, mode: &str, size: (f64, f64), pivot: [f64; 2]) -> Option<Part> {
    let Rect { x, y, w, h } = tile.rect;
    let (across, down) = (size.0 / f64::from(w), size.1 / f64::from(h));
    let scale = match mode {
        _ if across == 0.0 || down == 0.0 => return None,
        _ if across == 1.0 && down == 1.0 => 1.0,
        "Stretch" | "" => return Some(tile),
        "FitInside" => across.min(down),
        "Cover" => across.max(down),
        "FullSizeCropped" => 1.0,
        "FullSizeUncropped" if across.min(down) >= 1.0 => 1.0,
        _ => return None,
    };
    // The entity's size, in pixels of the tile.
    let size = (round(size.0 / scale).max(1.0) as u32, round(size.1 / scale).max(1.0) as u32);
    if area(size) > MOST_GROWTH * area((w, h)) {
        return None;
    }
    let share = |spare: u32, axis: usize| (f64::from(spare) * pivot[axis].clamp(0.0, 1.0)) as u32;
    let (kept_w, kept_h) = (w.min(size.0), h.min(size.1));
    let rect =
        Rect { x: x + share(w - kept_w, 0), y: y + share(h - kept_h, 1), w: kept_w, h: kept_h };
    let offset = (share(size.0 - kept_w, 0), share(size.1 - kept_h, 1));
    Some(Part { rect, offset, size, ..tile })
}
