//! The tiles of a layer that are in view.

use core::fmt;
use core::iter::FusedIterator;
use core::marker::PhantomData;

use super::art::{Art, SpriteOf, TileSprite, known_world, world_of};
use super::cell::Cell;
use super::edits::{self, Edits, Unchanged};
use super::names::LayerName;
use super::tables::Shifts;
use super::tables::animations::Clock;
use super::tables::layer::{Content, LayerTable, Ply};
use super::tile::Tile;
use super::walk::{Place, Walk};
use crate::geometry::rect::Rect;
use crate::sheet::sprite::SpriteId;

/// The iterator of [`MapLayer::tiles_in_view`](super::MapLayer::tiles_in_view).
#[derive(Clone)]
pub struct Tiles<L, E = Unchanged> {
    pub(super) cursor: Cursor<L, E>,
    pub(super) clock: Clock,
}

/// All of that but the clock, which is lent to code that is out of line. Apart, this can stay in
/// registers.
#[derive(Clone)]
pub(super) struct Cursor<L, E> {
    layer: &'static LayerTable,
    edits: E,
    /// Where the map is on the screen, and the layer's offset from there.
    origin: ((i32, i32), (i32, i32)),
    view: Rect,
    /// The ply that is being walked, once the layer's own cells have been, and those after it.
    ply: Option<&'static Ply>,
    later_plies: &'static [Ply],
    pub(super) walk: Walk,
    names: PhantomData<L>,
}

impl<L: LayerName, E: Edits> Cursor<L, E> {
    /// With the map at (`x`, `y`) after the layer's parallax.
    #[inline(always)]
    pub(super) fn new(
        layer: &'static LayerTable,
        edits: E,
        (x, y): (i32, i32),
        view: Rect,
    ) -> Self {
        let art = edits.art();
        let (world, grid) = (world_of::<L>(&art), layer.grid);
        let origin = ((x, y), layer.offset);
        let walk = match layer.content {
            Content::Tiles { reach } => {
                let mut cells = (layer.cells.area, reach);
                let changeable = edits::area_of::<L, E>(layer);
                if edits::touch::<L, E>(&edits, layer, changeable.y, changeable.h) {
                    cells = (cells.0.union(grid.area), reach.union(world.reach_of_all));
                }
                Walk::over_cells(world, grid, cells, origin, view)
            }
            Content::Image { place, repeats } if world.uses.images => {
                Walk::over_image(grid, (place, repeats), origin, view)
            }
            Content::Image { .. } | Content::Objects => Walk::empty(grid),
        };
        let later_plies = if world.uses.loose_tiles { layer.plies } else { &[] };
        Self { layer, edits, origin, view, ply: None, later_plies, walk, names: PhantomData }
    }

    #[inline(always)]
    pub(super) fn next(&mut self, clock: &mut Clock) -> Option<Tile<SpriteOf<L, E>>> {
        loop {
            if let Some(tile) = self.next_in_line(clock) {
                return Some(tile);
            }
            if !self.walk.next_line(known_world::<L, E>()) {
                self.next_ply()?;
            }
        }
    }

    /// The next tile of the walk's line.
    #[inline(always)]
    pub(super) fn next_in_line(&mut self, clock: &mut Clock) -> Option<Tile<SpriteOf<L, E>>> {
        let (layer, edits, art) = (self.layer, self.edits, self.edits.art());
        let world = world_of::<L>(&art);
        if self.walk.is_of_image(world) {
            let place = self.walk.next_copy()?;
            return in_place::<L::Sprite, _>(
                art,
                layer.cells.code_of(layer.cells.stored(0, 0)),
                place,
            );
        }
        let ply = self.ply.filter(|_| world.uses.loose_tiles);
        let cells = ply.map_or(&layer.cells, |ply| &ply.cells);
        let ((code, stored), place) = self.walk.next_in_line(world, |x, y| {
            // A changed cell holds its new tile, and nothing above that.
            if let Some(code) = edits::code::<L, E>(&edits, layer, x, y) {
                return (code != 0 && ply.is_none()).then_some((code, None));
            }
            // Only changes lead the walk past the cells that are stored.
            let stored = if E::ANY { cells.stored_at(x, y) } else { cells.stored_inside(x, y) };
            (stored != 0).then(|| (cells.code_of(stored), Some(stored)))
        })?;
        let shifts = if E::ANY && stored.is_none() { &world.shifts_of_all } else { &world.shifts };
        let mut tile = in_cell::<L, _>(art, code, place, shifts, clock)?;
        if let Some((ply, stored)) = ply.zip(stored) {
            let ((across, down), opacity) = ply.nudge_of(stored);
            tile.position =
                (tile.position.0.wrapping_add(across), tile.position.1.wrapping_add(down));
            tile.opacity = opacity;
        }
        Some(tile)
    }

    /// Goes on to the next ply, if there is one.
    #[inline(always)]
    fn next_ply(&mut self) -> Option<()> {
        let art = self.edits.art();
        let world = world_of::<L>(&art);
        let (ply, later) = self.later_plies.split_first().filter(|_| world.uses.loose_tiles)?;
        (self.ply, self.later_plies) = (Some(ply), later);
        let cells = (ply.cells.area, ply.reach);
        self.walk = Walk::over_cells(world, self.layer.grid, cells, self.origin, self.view);
        Some(())
    }
}

/// A tile that shows as it is, with its top left at its place.
#[inline(always)]
fn in_place<S: SpriteId, A: Art>(
    art: A,
    code: u32,
    Place { corner, column_and_row }: Place,
) -> Option<Tile<A::Sprite<S>>> {
    let cell = Cell::decode(code, |number| art.numbered(number))?;
    Some(Tile {
        cell,
        shown: cell.sprite,
        position: corner,
        column_and_row,
        opacity: u8::MAX,
        stance: None,
    })
}

/// The tile that shows for a code in a cell.
#[inline(always)]
pub(super) fn in_cell<L: LayerName, A: Art>(
    art: A,
    code: u32,
    place: Place,
    shifts: &Shifts,
    clock: &mut Clock,
) -> Option<Tile<A::Sprite<L::Sprite>>> {
    let world = world_of::<L>(&art);
    let mut tile = in_place::<L::Sprite, A>(art, code, place)?;
    if world.uses.animation {
        tile.shown = art.numbered(world.animations.shown(tile.shown.tile_number(), clock))?;
    }
    let (across, down) = shifts.of(tile.shown.tile_number(), tile.cell.swaps_axes());
    tile.position = (place.corner.0.wrapping_add(across), place.corner.1.wrapping_add(down));
    Some(tile)
}

impl<L: LayerName, E: Edits> Iterator for Tiles<L, E> {
    type Item = Tile<SpriteOf<L, E>>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        self.cursor.next(&mut self.clock)
    }
}

impl<L: LayerName, E: Edits> FusedIterator for Tiles<L, E> {}

impl<L, E> fmt::Debug for Tiles<L, E> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Tiles").finish_non_exhaustive()
    }
}
