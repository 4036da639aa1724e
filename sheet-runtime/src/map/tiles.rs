//! The tiles of a layer that are in view.

use core::fmt;
use core::iter::FusedIterator;
use core::marker::PhantomData;

use super::cell::Cell;
use super::layer::LayerId;
use super::stance::{SUBPIXEL_BITS, Stance};
use super::tables::LayerTable;
use super::tables::animations::Clock;
use super::tables::cells::{Cells, visit_filled};
use super::walk::{Found, Place, Walk};
use crate::frame::{Flip, Frame};
use crate::pixels::effects::{Angle, Orientation};
use crate::rect::Rect;
use crate::traits::SpriteId;

/// A tile, and where on the screen it goes. `S` is the map's `Sprite`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile<S> {
    cell: Cell<S>,
    shown: S,
    pub(super) position: (i32, i32),
    column_and_row: (i32, i32),
    pub(crate) stance: Option<Stance>,
}

impl<S: SpriteId> Tile<S> {
    /// Returns the sprite to draw, which for an animated tile is the step that is showing.
    #[must_use]
    pub const fn sprite(&self) -> S {
        self.shown
    }

    /// Returns where that sprite is on its page.
    #[must_use]
    pub fn frame(&self) -> Frame {
        self.shown.frame()
    }

    /// Returns the top left of the sprite's box on the screen, once the box is turned.
    ///
    /// An object's box is then rotated about this point, by its [`angle`](Self::angle).
    #[must_use]
    pub const fn position(&self) -> (i32, i32) {
        self.position
    }

    /// Returns the size of its box, once that is turned. An object's sprite is stretched to it.
    #[must_use]
    pub fn size(&self) -> (f32, f32) {
        let pixel = (1 << SUBPIXEL_BITS) as f32;
        let (width, height) = self.frame().size();
        match self.stance {
            Some(Stance { size, .. }) => (size.0 as f32 / pixel, size.1 as f32 / pixel),
            None if self.cell.swaps_axes() => (height as f32, width as f32),
            None => (width as f32, height as f32),
        }
    }

    /// Returns how far an object is rotated. A tile in a cell never is.
    #[must_use]
    pub const fn angle(&self) -> Angle {
        match self.stance {
            Some(stance) => stance.angle,
            None => Angle::from_degrees(0),
        }
    }

    /// Returns the red, green, blue and alpha that an object's pixels are multiplied by: its
    /// layer's tint and opacity, and its own opacity. A tile in view has white, whatever its layer.
    #[must_use]
    pub const fn color(&self) -> [u8; 4] {
        match self.stance {
            Some(Stance { tint: Some([red, green, blue]), opacity, .. }) => {
                [red, green, blue, opacity]
            }
            Some(Stance { opacity, .. }) => [u8::MAX, u8::MAX, u8::MAX, opacity],
            None => [u8::MAX; 4],
        }
    }

    /// Returns how it is turned and mirrored. Its [`cell`](Self::cell) has that in parts.
    #[must_use]
    pub const fn orientation(&self) -> Orientation {
        self.cell.orientation()
    }

    /// Returns how it is mirrored, once its axes are swapped if [they are](Cell::swaps_axes).
    #[must_use]
    pub const fn flip(&self) -> Flip {
        self.cell.flip()
    }

    /// Returns what the layer holds there.
    #[must_use]
    pub const fn cell(&self) -> Cell<S> {
        self.cell
    }

    /// Returns its cell's column and row. The repeats of an image count from the first in view,
    /// and an object has (0, 0).
    #[must_use]
    pub const fn column_and_row(&self) -> (i32, i32) {
        self.column_and_row
    }
}

/// A tile object whose box is `bounds`, with the map at (`x`, `y`).
#[inline]
#[must_use]
pub const fn object_tile<S: SpriteId>(
    cell: Cell<S>,
    shown: S,
    bounds: Rect,
    x: i32,
    y: i32,
) -> Tile<S> {
    let place = bounds.translate(x, y);
    Tile { cell, shown, position: (place.x, place.y), column_and_row: (0, 0), stance: None }
}

/// The iterator of [`LayerId::tiles_in_view`].
#[derive(Clone)]
pub struct Tiles<L> {
    layer: &'static LayerTable,
    walk: Walk<L>,
    clock: Clock,
}

/// See [`LayerId::tiles_in_view`].
#[inline]
#[must_use]
pub fn tiles_in_view<L: LayerId>(
    layer: &'static LayerTable,
    x: i32,
    y: i32,
    view: Rect,
    now_ms: u32,
) -> Tiles<L> {
    let (x, y) = layer.map_position(L::MAP, x, y, view);
    tiles_at(layer, x, y, view, now_ms)
}

/// The tiles in `part` of the screen, with the map at (`x`, `y`) after the layer's parallax.
#[inline]
pub(crate) fn tiles_at<L: LayerId>(
    layer: &'static LayerTable,
    x: i32,
    y: i32,
    part: Rect,
    now_ms: u32,
) -> Tiles<L> {
    Tiles { layer, walk: Walk::new(layer, x, y, part), clock: Clock::new(now_ms) }
}

impl<L: LayerId> Iterator for Tiles<L> {
    type Item = Tile<L::Sprite>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let found = self.walk.next_filled(&self.layer.cells)?;
        tile_of::<L>(found, self.walk.is_of_image(), &mut self.clock)
    }
}

impl<L: LayerId> Tiles<L> {
    /// Takes a whole row of an orthogonal layer, from left to right. It is for a new iterator, in
    /// place of `next`, which takes far more instructions to pass an empty cell.
    #[inline(always)]
    pub(crate) fn next_row(&mut self) -> Option<Row<'_, L>> {
        let cells = &self.layer.cells;
        let (first, bytes) = self.walk.next_row(cells)?;
        Some(Row { cells, bytes, first, clock: &mut self.clock, map: PhantomData })
    }
}

/// The tiles in view of one row of cells.
pub(crate) struct Row<'a, L> {
    cells: &'static Cells,
    bytes: &'static [u8],
    first: Place,
    clock: &'a mut Clock,
    map: PhantomData<L>,
}

impl<L: LayerId> Row<'_, L> {
    /// Where on the screen the top of its cells is.
    #[inline(always)]
    pub(crate) fn top(&self) -> i32 {
        self.first.corner.1
    }

    #[inline(always)]
    pub(crate) fn visit(self, mut visit: impl FnMut(Tile<L::Sprite>)) {
        let Self { cells, bytes, first, clock, map: _ } = self;
        visit_filled(
            bytes,
            cells.width,
            // Out of line, this leaves a small chip's registers to the loop over the cells.
            #[inline(never)]
            move |along, stored| {
                let left = first.corner.0.wrapping_add(along * L::MAP.cell_size.0);
                let column = first.column_and_row.0.wrapping_add(along);
                let place = Place {
                    corner: (left, first.corner.1),
                    column_and_row: (column, first.column_and_row.1),
                };
                let found = Found { code: cells.code_of(stored), place };
                if let Some(tile) = tile_of::<L>(found, false, clock) {
                    visit(tile);
                }
            },
        );
    }
}

#[inline(always)]
fn tile_of<L: LayerId>(
    found: Found,
    is_of_image: bool,
    clock: &mut Clock,
) -> Option<Tile<L::Sprite>> {
    let cell = Cell::<L::Sprite>::from_code(found.code)?;
    let Place { corner, column_and_row } = found.place;
    let mut tile =
        Tile { cell, shown: cell.sprite, position: corner, column_and_row, stance: None };
    if const { L::MAP.uses.images } && is_of_image {
        return Some(tile);
    }
    if const { L::MAP.uses.animation } {
        let index = L::MAP.animations.shown(cell.sprite.index(), clock);
        tile.shown = SpriteId::from_index(index)?;
    }
    let (across, down) = L::MAP.shifts.of(tile.shown.index(), cell.swaps_axes());
    tile.position = (corner.0.wrapping_add(across), corner.1.wrapping_add(down));
    Some(tile)
}

impl<L: LayerId> FusedIterator for Tiles<L> {}

impl<L> fmt::Debug for Tiles<L> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Tiles").finish_non_exhaustive()
    }
}
