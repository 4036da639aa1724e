//! The tiles of objects.

use super::art::{Art, TileSprite};
use super::cell::Cell;
use super::names::LayerName;
use super::tables::animations::Clock;
use super::tables::saved::SavedObject;
use super::tile::{Tile, object_tile};

/// One of a layer's visible tile objects, by its place in the order of drawing, with what a save
/// has made of it.
#[inline(always)]
pub(super) fn drawn<L: LayerName>(
    art: impl Art,
    layer: usize,
    place: usize,
) -> Option<(L::Object, Option<SavedObject>)> {
    let Some(saved) = art.saved().and_then(|saved| saved.layer(layer)) else {
        return Some((L::drawn_object(layer, place)?, None));
    };
    let &(position, object) = saved.drawn.get(place)?;
    Some((*L::objects_of(layer).get(position)?, object))
}

/// What to draw for an object, if it is a tile, with the map at (`x`, `y`).
#[inline(always)]
pub(crate) fn tile_of<L: LayerName, A: Art>(
    art: A,
    (object, saved): (L::Object, Option<SavedObject>),
    (x, y): (i32, i32),
    now_ms: u32,
) -> Option<Tile<A::Sprite<L::Sprite>>> {
    let Some((tables, saved)) = art.saved().zip(saved) else {
        return Some(L::tile_of(object, x, y, now_ms)?.in_art(art));
    };
    let cell = Cell::decode(saved.code, |number| art.numbered::<L::Sprite>(number))?;
    let shown = tables.world.animations.shown(cell.sprite.tile_number(), &mut Clock::new(now_ms));
    let tile = object_tile(cell, art.numbered(shown)?, saved.bounds, x, y);
    Some(tables.stances.apply(saved.number, tile))
}
