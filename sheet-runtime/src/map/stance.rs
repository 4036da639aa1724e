//! What a tile object has that a tile in a cell has not: a size, an angle and its own shading.

use super::tables::column::Column;
use super::tiles::Tile;
use crate::pixels::effects::Angle;
use crate::traits::SpriteId;

/// The bits after the point in a stance's lengths.
pub(crate) const SUBPIXEL_BITS: u32 = 8;

/// A box that a tile is stretched to, and that is rotated about the tile's position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Stance {
    /// From the position to the box's top left, before the rotation. It is under a pixel.
    pub(crate) offset: (i32, i32),
    pub(crate) size: (u32, u32),
    pub(crate) angle: Angle,
    pub(crate) opacity: u8,
    pub(crate) tint: Option<[u8; 3]>,
}

/// The stances of a map's objects. One that is drawn as its tile is has none.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "only generated code sees it")]
pub struct Stances {
    /// From the top left of an object's bounds to its tile's position. Both are signed.
    pub position: [Column; 2],
    /// Both are signed.
    pub offset: [Column; 2],
    pub size: [Column; 2],
    pub millidegrees: Column,
    /// The tint and the opacity, which every stance has.
    pub color: Column,
}

impl Stances {
    /// Gives the tile of the object at `index` its stance, if it has one.
    #[inline(always)]
    #[must_use]
    pub const fn apply<S: SpriteId>(&self, index: usize, mut tile: Tile<S>) -> Tile<S> {
        let Some([red, green, blue, opacity]) = self.color.color(index) else { return tile };
        tile.position.0 = tile.position.0.saturating_add(self.position[0].signed(index));
        tile.position.1 = tile.position.1.saturating_add(self.position[1].signed(index));
        tile.stance = Some(Stance {
            offset: (self.offset[0].signed(index), self.offset[1].signed(index)),
            size: (self.size[0].number(index), self.size[1].number(index)),
            angle: Angle::from_millidegrees(self.millidegrees.number(index) as i32),
            opacity,
            tint: if red & green & blue == u8::MAX { None } else { Some([red, green, blue]) },
        });
        tile
    }
}
