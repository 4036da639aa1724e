//! A map, or a level of a world, as a value.

use core::fmt;
use core::marker::PhantomData;

use super::art::{Art, SpriteOf, known_world};
use super::edits::{Edits, Unchanged};
use super::layer::MapLayer;
use super::names::LayerName;
use super::tables::MapTable;
use super::tables::grid::GridTable;
use super::tables::layer::LayerTable;
use super::tile::Tile;
use crate::geometry::rect::Rect;
use crate::support::checked::{get, get_or, range};

/// A module's `MAP`, or the `map()` of a level, where `L` is the module's `Layer`.
///
/// It is one pointer, and all the levels of a world have the one type.
#[derive(Clone, Copy)]
pub struct Map<L, E = Unchanged> {
    pub(crate) table: &'static MapTable,
    pub(crate) edits: E,
    pub(crate) names: PhantomData<L>,
}

/// Makes a map, for generated code.
#[inline]
#[must_use]
pub const fn new_map<L: LayerName>(table: &'static MapTable) -> Map<L> {
    Map { table, edits: Unchanged, names: PhantomData }
}

impl<L: LayerName, E: Edits<Art = Unchanged>> Map<L, E> {
    /// Returns the names of its layers, from back to front. A live map has
    /// [`each_layer`](Self::each_layer).
    #[must_use]
    pub const fn layers(&self) -> &'static [L] {
        self.built_names()
    }
}

impl<L: LayerName, E: Edits> Map<L, E> {
    const fn built_names(&self) -> &'static [L] {
        range(L::NAMES, self.table.first_layer as usize, self.table.layer_count as usize)
    }

    #[inline(always)]
    pub(super) const fn grid(&self) -> GridTable {
        known_world::<L, E>().grid(self.table.grid)
    }

    pub(crate) const fn tables(&self) -> &'static [&'static LayerTable] {
        // Only this list has the order of a save.
        if E::Art::IS_LIVE && self.table.drawn.len() == self.table.layer_count as usize {
            return self.table.drawn;
        }
        range(L::TABLES, self.table.first_layer as usize, self.table.layer_count as usize)
    }

    /// Its position among its module's levels.
    #[cfg(feature = "bevy-0_20")]
    pub(crate) const fn index(&self) -> usize {
        self.table.index as usize
    }

    /// Returns the width and the height of its grid's picture. Tall tiles and layers with an offset
    /// may reach past that.
    #[must_use]
    pub const fn size_in_pixels(&self) -> (u32, u32) {
        self.table.size
    }

    /// Returns the numbers of its columns and its rows.
    #[must_use]
    pub const fn size_in_cells(&self) -> (u32, u32) {
        (self.grid().area.w, self.grid().area.h)
    }

    /// Returns its first column and its first row, which are 0 unless the map is infinite.
    #[must_use]
    pub const fn first_cell(&self) -> (i32, i32) {
        (self.grid().area.x, self.grid().area.y)
    }

    /// Returns the size of a cell, in pixels. A tile may have another.
    #[must_use]
    pub const fn cell_size(&self) -> (u32, u32) {
        (self.grid().cell_size.0 as u32, self.grid().cell_size.1 as u32)
    }

    /// Tells whether its rows and columns run diagonally. A staggered map's do not.
    #[must_use]
    pub const fn is_isometric(&self) -> bool {
        self.grid().is_isometric()
    }

    /// Returns the red, green, blue and alpha of its background, which drawing leaves to you.
    #[must_use]
    pub const fn background(&self) -> Option<[u8; 4]> {
        self.table.background
    }

    /// Returns the pixel of the map that is at the view's centre when all layers line up.
    #[must_use]
    pub const fn parallax_origin(&self) -> (i32, i32) {
        self.grid().parallax_origin
    }

    /// Returns its class, which may be empty.
    #[must_use]
    pub const fn class(&self) -> &'static str {
        self.table.class
    }

    /// Returns its custom properties.
    #[must_use]
    pub const fn properties(&self) -> L::MapProperties {
        let (first, later) = L::MAP_PROPERTIES;
        get_or(later, (self.table.index as usize).wrapping_sub(1), first)
    }

    /// Returns its layer of that name, if it has one.
    #[inline]
    #[must_use]
    pub fn layer(&self, name: L) -> Option<MapLayer<L, E>> {
        if E::Art::IS_LIVE {
            return self.each_layer().find(|layer| layer.name == name);
        }
        self.layer_at(self.built_names().iter().position(|own| *own == name)?)
    }

    /// Returns the layer at a position, counted from the back.
    #[inline]
    #[must_use]
    pub const fn layer_at(&self, position: usize) -> Option<MapLayer<L, E>> {
        let Some(table) = get(self.tables(), position) else { return None };
        let name = if E::Art::IS_LIVE {
            get(L::NAMES, table.index as usize)
        } else {
            get(self.built_names(), position)
        };
        match name {
            Some(name) => Some(MapLayer { table, name, edits: self.edits }),
            None => None,
        }
    }

    /// Iterates over its layers, from back to front.
    pub fn each_layer(
        &self,
    ) -> impl DoubleEndedIterator<Item = MapLayer<L, E>> + Clone + use<L, E> {
        let map = *self;
        (0..map.built_names().len()).filter_map(move |position| map.layer_at(position))
    }

    /// Iterates over the [`object_tiles`](MapLayer::object_tiles) of its visible layers.
    pub fn object_tiles(
        &self,
        x: i32,
        y: i32,
        view: Rect,
        now_ms: u32,
    ) -> impl Iterator<Item = (L::Object, Tile<SpriteOf<L, E>>)> + Clone + use<L, E> {
        let shown = self.each_layer().filter(|layer| layer.is_visible());
        shown.flat_map(move |layer| layer.object_tiles(x, y, view, now_ms))
    }

    /// Returns the column and the row that a pixel of the map is in, by the outline of a diamond or a
    /// hexagon. The grid goes on past the map's edges.
    #[inline]
    #[must_use]
    pub const fn pixel_to_cell(&self, x: i32, y: i32) -> (i32, i32) {
        self.grid().pixel_to_cell(x, y)
    }

    /// Returns the pixels of the map that a cell covers, or that its diamond or its hexagon fits in.
    #[inline]
    #[must_use]
    pub const fn cell_rect(&self, x: i32, y: i32) -> Rect {
        self.grid().cell_rect(x, y)
    }

    /// Iterates clockwise over the map's cells that share an edge with a cell, whether they are filled
    /// or not. A hexagon has up to six, and any other cell up to four.
    #[inline]
    pub fn neighbors(
        &self,
        x: i32,
        y: i32,
    ) -> impl Iterator<Item = (i32, i32)> + Clone + use<L, E> {
        self.grid().neighbors(x, y)
    }
}

impl<L: LayerName, E: Edits> fmt::Debug for Map<L, E> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Map")
            .field("size_in_cells", &self.size_in_cells())
            .field("cell_size", &self.cell_size())
            .field("layers", &self.built_names())
            .finish_non_exhaustive()
    }
}
