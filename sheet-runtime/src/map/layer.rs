//! One layer of one level, as a value.

use core::fmt;

use super::art::{Art, SpriteOf, known_world};
use super::blend_mode::BlendMode;
use super::cell::Cell;
use super::edits::{self, Changed, Edits, Unchanged};
use super::kind::LayerKind;
use super::names::LayerName;
use super::objects;
use super::solid::Solid;
use super::tables::animations::Clock;
use super::tables::grid::GridTable;
use super::tables::layer::LayerTable;
use super::tile::Tile;
use super::tiles::{Cursor, Tiles};
use crate::geometry::rect::Rect;
use crate::support::checked::saturated;

/// A layer of a level, where `L` is the module's `Layer`. From `level.layer(..)` or [`Map::layer`].
///
/// [`Map::layer`]: super::Map::layer
#[derive(Clone, Copy)]
pub struct MapLayer<L, E = Unchanged> {
    pub(crate) table: &'static LayerTable,
    pub(crate) name: L,
    pub(crate) edits: E,
}

/// Makes a layer, for generated code.
#[inline]
#[must_use]
pub const fn new_layer<L>(table: &'static LayerTable, name: L) -> MapLayer<L> {
    MapLayer { table, name, edits: Unchanged }
}

/// What stands for a layer: a [`MapLayer`], or the `Layer` of a module that has one map.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a layer of one level",
    note = "in a world, a `Layer` is only a name: take the layer from `level.layer(name)`"
)]
pub trait ToLayer: Copy {
    /// The module's `Layer`.
    type Name: LayerName;
    /// Whether it is live, and whether cells may have been changed.
    type Edits: Edits;

    /// Returns the layer.
    fn to_layer(self) -> MapLayer<Self::Name, Self::Edits>;
}

impl<L: LayerName, E: Edits> ToLayer for MapLayer<L, E> {
    type Name = L;
    type Edits = E;

    #[inline]
    fn to_layer(self) -> Self {
        self
    }
}

impl<L: LayerName, A: Art> MapLayer<L, A> {
    /// Returns what is in a cell, or `None` if that is empty or outside, or the layer has no cells.
    ///
    /// Of a stack of tiles it is the top one. A tile that is off the grid is in the cell of its top left.
    /// In a live map, a tile that has no variant until the next build is `None` too.
    #[inline]
    #[must_use]
    pub const fn cell(self, x: i32, y: i32) -> Option<Cell<L::Sprite>> {
        Cell::from_code(self.table.code(known_world::<L, A>(), x, y))
    }

    /// Iterates over its solid cells, merged into few rects, for a physics engine. No two overlap.
    ///
    /// A cell is solid if its tile has the property `solid`, or else if its layer has, or else if a
    /// collision rectangle covers all of its tile. In an IntGrid every value is, and cells of
    /// different values are not merged.
    pub fn solids(self) -> impl ExactSizeIterator<Item = Solid> + Clone {
        let start = |layer| saturated(L::SOLIDS.starts.number(layer));
        let (grid, offset) = (self.grid(), self.table.offset);
        let saved = self.edits.saved().and_then(|saved| saved.layer(self.index()));
        let saved = saved.map(|saved| saved.solids);
        let built = || start(self.index())..start(self.index() + 1);
        saved.map_or_else(built, |solids| 0..solids.len()).map(move |index| {
            let saved = saved.filter(|_| A::IS_LIVE).and_then(|solids| solids.get(index));
            saved.copied().unwrap_or_else(|| L::SOLIDS.get(index, grid, offset))
        })
    }
}

impl<L: LayerName, A: Art> MapLayer<L, Changed<'_, A>> {
    /// Returns what is now in a cell.
    #[inline]
    #[must_use]
    pub fn cell(self, x: i32, y: i32) -> Option<Cell<L::Sprite>> {
        self.current(x, y)
    }
}

impl<L: LayerName, E: Edits> MapLayer<L, E> {
    /// Its position among the layers of all levels.
    #[doc(hidden)]
    #[inline]
    #[must_use]
    pub const fn index(self) -> usize {
        self.table.index as usize
    }

    #[inline(always)]
    pub(super) const fn grid(self) -> GridTable {
        known_world::<L, E>().grid(self.table.grid)
    }

    #[inline]
    fn current(self, x: i32, y: i32) -> Option<Cell<L::Sprite>> {
        let changed = edits::code::<L, E>(&self.edits, self.table, x, y);
        Cell::from_code(changed.unwrap_or_else(|| self.table.code(known_world::<L, E>(), x, y)))
    }

    /// Returns the `Layer` that names it.
    #[must_use]
    pub const fn name(self) -> L {
        self.name
    }

    /// Returns what it holds.
    #[must_use]
    pub const fn kind(self) -> LayerKind {
        self.table.kind()
    }

    /// Tells whether it, and every group that it is in, is shown.
    #[must_use]
    pub const fn is_visible(self) -> bool {
        self.table.is_visible
    }

    /// Returns its opacity, from 0 to 255, which includes its groups' and its tint's alpha.
    #[must_use]
    pub const fn opacity(self) -> u8 {
        self.table.opacity
    }

    /// Returns Tiled's tint, which is a multiplier of each pixel's red, green and blue, unless that is
    /// white.
    #[must_use]
    pub const fn tint(self) -> Option<[u8; 3]> {
        self.table.tint
    }

    /// Returns how its colours are to be combined with those under it.
    #[must_use]
    pub const fn blend_mode(self) -> BlendMode {
        self.table.blend_mode
    }

    /// Returns how far it is moved, to the nearest pixel.
    #[must_use]
    pub const fn offset(self) -> (i32, i32) {
        self.table.offset
    }

    /// Returns how far it moves as the map moves by 1.
    #[must_use]
    pub const fn parallax(self) -> (f32, f32) {
        self.table.parallax()
    }

    /// Returns where its parallax takes a map that is at (`x`, `y`), seen in `view`, a rect of the
    /// screen. Give that to the `tile_at` of its objects.
    #[inline]
    #[must_use]
    pub const fn map_position(self, x: i32, y: i32, view: Rect) -> (i32, i32) {
        self.table.map_position(known_world::<L, E>(), x, y, view)
    }

    /// Returns its class, which may be empty.
    #[must_use]
    pub fn class(self) -> &'static str {
        L::class_of(self.index())
    }

    /// Returns its custom properties.
    #[inline]
    #[must_use]
    pub fn properties(self) -> L::LayerProperties {
        L::properties_of(self.index())
    }

    /// Returns the innermost group that it is in.
    #[must_use]
    pub fn group(self) -> Option<L::Group> {
        L::group_of(self.index())
    }

    /// Returns its objects, in file order.
    #[must_use]
    pub fn objects(self) -> &'static [L::Object] {
        L::objects_of(self.index())
    }

    /// Returns the size of its cells, in pixels. In LDtk each layer has its own.
    #[must_use]
    pub const fn cell_size(self) -> (u32, u32) {
        (self.grid().cell_size.0 as u32, self.grid().cell_size.1 as u32)
    }

    /// Returns the numbers of its columns and its rows.
    #[must_use]
    pub const fn size_in_cells(self) -> (u32, u32) {
        (self.table.grid.area.w, self.table.grid.area.h)
    }

    /// As [`Map::pixel_to_cell`](super::Map::pixel_to_cell), in its own cells.
    #[inline]
    #[must_use]
    pub const fn pixel_to_cell(self, x: i32, y: i32) -> (i32, i32) {
        self.grid().pixel_to_cell(x, y)
    }

    /// As [`Map::cell_rect`](super::Map::cell_rect), in its own cells.
    #[inline]
    #[must_use]
    pub const fn cell_rect(self, x: i32, y: i32) -> Rect {
        self.grid().cell_rect(x, y)
    }

    /// As [`Map::neighbors`](super::Map::neighbors), in its own cells.
    #[inline]
    pub fn neighbors(self, x: i32, y: i32) -> impl Iterator<Item = (i32, i32)> + Clone {
        self.grid().neighbors(x, y)
    }

    /// Iterates, row by row, over the filled cells that a rect of the map's pixels touches, each with
    /// its own rect.
    #[inline]
    pub fn cells_in(self, rect: Rect) -> impl Iterator<Item = (Rect, Cell<L::Sprite>)> + Clone {
        let (columns, rows) = self.grid().near(rect);
        let cells = rows.flat_map(move |row| columns.clone().map(move |column| (column, row)));
        cells.filter_map(move |(column, row)| {
            let cell = self.current(column, row)?;
            Some((self.grid().touched(column, row, rect)?, cell))
        })
    }

    /// Returns what to draw in `view`, a rect of the screen, with the map at (`x`, `y`).
    ///
    /// The tiles come in the order to draw them in, with the layer's offset and parallax applied.
    /// Parallax counts from the view's centre. An image layer gives its picture, once for each
    /// repeat. Only the cells near the view are visited. Where tiles differ in size, some that come
    /// may lie just outside it.
    #[inline(always)]
    #[must_use]
    pub fn tiles_in_view(self, x: i32, y: i32, view: Rect, now_ms: u32) -> Tiles<L, E> {
        let cursor = Cursor::new(self.table, self.edits, self.map_position(x, y, view), view);
        Tiles { cursor, clock: Clock::new(now_ms) }
    }

    /// Iterates over its visible tile objects in the order to draw them in, each with its tile, for a
    /// map at (`x`, `y`). Parallax counts from the centre of `view`.
    pub fn object_tiles(
        self,
        x: i32,
        y: i32,
        view: Rect,
        now_ms: u32,
    ) -> impl Iterator<Item = (L::Object, Tile<SpriteOf<L, E>>)> + Clone {
        let (art, at) = (self.edits.art(), self.map_position(x, y, view));
        (0..usize::MAX)
            .map_while(move |place| objects::drawn::<L>(art, self.index(), place))
            .filter_map(move |found| {
                Some((found.0, objects::tile_of::<L, _>(art, found, at, now_ms)?))
            })
    }
}

impl<L: LayerName, E> fmt::Debug for MapLayer<L, E> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("MapLayer").field("name", &self.name).finish_non_exhaustive()
    }
}
