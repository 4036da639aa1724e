//! What generic code may ask of any map's layers.

use core::fmt::{self, Debug, Display};
use core::hash::Hash;
use core::iter::FusedIterator;
use core::marker::PhantomData;

use super::blend_mode::BlendMode;
use super::cell::Cell;
use super::kind::LayerKind;
use super::tables::animations::Clock;
use super::tables::{LayerTable, MapTable};
use super::tile::Tile;
use super::walk::Walk;
use crate::geometry::rect::Rect;
use crate::sheet::sprite::SpriteId;

/// Implemented by every generated `Layer` enum, and by nothing else, for code that works with any
/// map. Each enum also has these methods as its own, where they are `const` if they can be.
pub trait LayerId: Copy + Ord + Hash + Debug + Display + 'static {
    /// The map's tiles.
    type Sprite: SpriteId;
    /// The custom properties of the whole map.
    type MapProperties: Copy + Debug;

    /// Every layer, from back to front.
    const ALL: &'static [Self];

    // As constants of the type, these let the compiler leave out whatever this map has no use for.
    #[doc(hidden)]
    const MAP: &'static MapTable;
    #[doc(hidden)]
    const MAP_PROPERTIES: Self::MapProperties;
    /// The layers that are visible and have something to draw.
    #[doc(hidden)]
    const DRAWN: &'static [&'static LayerTable];
    #[doc(hidden)]
    fn table(self) -> &'static LayerTable;

    /// Returns its position in [`ALL`](Self::ALL).
    fn index(self) -> usize;

    /// Returns its name in the map.
    fn name(self) -> &'static str;

    /// Finds the first layer with exactly this name.
    fn from_name(name: &str) -> Option<Self>;

    /// Returns what it holds.
    fn kind(self) -> LayerKind {
        self.table().kind()
    }

    /// Tells whether it, and every group that it is in, is shown.
    fn is_visible(self) -> bool {
        self.table().is_visible
    }

    /// Returns its opacity, from 0 to 255, which includes its groups' and its tint's alpha.
    fn opacity(self) -> u8 {
        self.table().opacity
    }

    /// Returns Tiled's tint, which is a multiplier of each pixel's red, green and blue, unless that is
    /// white.
    fn tint(self) -> Option<[u8; 3]> {
        self.table().tint
    }

    /// Returns how its colours are to be combined with those under it.
    fn blend_mode(self) -> BlendMode {
        self.table().blend_mode
    }

    /// Returns how far it is moved, to the nearest pixel.
    fn offset(self) -> (i32, i32) {
        self.table().offset
    }

    /// Returns how far it moves as the map moves by 1.
    fn parallax(self) -> (f32, f32) {
        self.table().parallax()
    }

    /// Returns where its parallax takes a map that is at (`x`, `y`), seen in `view`, a rect of the
    /// screen. Give that to the `tile_at` of its objects.
    fn map_position(self, x: i32, y: i32, view: Rect) -> (i32, i32) {
        self.table().map_position(Self::MAP, x, y, view)
    }

    /// Returns what is in a cell, or `None` if that is empty or outside, or the layer has no cells.
    #[inline]
    fn cell(self, x: i32, y: i32) -> Option<Cell<Self::Sprite>> {
        self.table().cell(x, y)
    }

    /// Returns what to draw in `view`, a rect of the screen, with the map at (`x`, `y`).
    ///
    /// The tiles come in the order to draw them in, with the layer's offset and parallax applied.
    /// Parallax counts from the view's centre. An image layer gives its picture, once for each
    /// repeat. Only the cells near the view are visited. Where tiles differ in size, some that come
    /// may lie just outside it.
    #[inline]
    fn tiles_in_view(self, x: i32, y: i32, view: Rect, now_ms: u32) -> Tiles<Self> {
        tiles_in_view(self.table(), x, y, view, now_ms)
    }
}

/// The iterator of [`LayerId::tiles_in_view`].
#[derive(Clone)]
pub struct Tiles<L> {
    layer: &'static LayerTable,
    walk: Walk,
    clock: Clock,
    map: PhantomData<L>,
}

/// See [`LayerId::tiles_in_view`].
#[must_use]
pub fn tiles_in_view<L: LayerId>(
    layer: &'static LayerTable,
    x: i32,
    y: i32,
    view: Rect,
    now_ms: u32,
) -> Tiles<L> {
    let (x, y) = layer.map_position(L::MAP, x, y, view);
    let walk = Walk::new(L::MAP, layer, x, y, view);
    Tiles { layer, walk, clock: Clock::new(now_ms), map: PhantomData }
}

impl<L: LayerId> Iterator for Tiles<L> {
    type Item = Tile<L::Sprite>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let found = self.walk.next_filled(L::MAP, &self.layer.cells)?;
        found.tile(L::MAP, self.walk.is_of_image(L::MAP), &mut self.clock)
    }
}

impl<L: LayerId> FusedIterator for Tiles<L> {}

impl<L> fmt::Debug for Tiles<L> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Tiles").finish_non_exhaustive()
    }
}
