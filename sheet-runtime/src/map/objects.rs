//! The tiles of objects.

use super::art::Art;
use super::names::LayerName;
use super::tables::animations::Clock;
use super::tables::saved::ObjectTable;
use super::tile::Tile;

/// One of a layer's visible tile objects, by its place in the order of drawing, with what a save
/// has made of it.
#[inline(always)]
pub(super) fn drawn<L: LayerName>(
    art: impl Art,
    layer: usize,
    place: usize,
) -> Option<(L::Object, Option<ObjectTable>)> {
    let Some((tables, saved)) = art.saved().and_then(|tables| Some((tables, tables.layer(layer)?)))
    else {
        return Some((L::drawn_object(layer, place)?, None));
    };
    let &(position, number) = saved.drawn.get(place)?;
    Some((*L::objects_of(layer).get(position)?, tables.object(number)))
}

/// What to draw for an object, if it is a tile, with the map at (`x`, `y`).
#[inline(always)]
pub(crate) fn tile_of<L: LayerName, A: Art>(
    art: A,
    (object, saved): (L::Object, Option<ObjectTable>),
    (x, y): (i32, i32),
    now_ms: u32,
) -> Option<Tile<A::Sprite<L::Sprite>>> {
    let Some((tables, saved)) = art.saved().zip(saved) else {
        let tile = L::tile_of(object, x, y, now_ms)?;
        return Some(tile.with_sprites(art.named(tile.cell.sprite), art.named(tile.shown)));
    };
    let tile = saved.tile?;
    let shown = tables.world.animations.shown(tile.shown, &mut Clock::new(now_ms));
    let position = (tile.position.0.saturating_add(x), tile.position.1.saturating_add(y));
    Some(Tile { position, ..tile.with_sprites(art.numbered(tile.shown)?, art.numbered(shown)?) })
}
