//! What a tile object has that a tile in a cell has not: a size, an angle and its own shading.

use super::tables::column::Column;
use super::tile::{Stance, Tile};
use crate::geometry::angle::Angle;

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
    /// The multiplier and the opacity, which every stance has.
    pub color: Column,
}

impl Stances {
    /// Gives the tile of the object at `index` its stance, if it has one.
    #[inline(always)]
    #[must_use]
    pub const fn apply<S: Copy>(&self, index: usize, mut tile: Tile<S>) -> Tile<S> {
        let Some([red, green, blue, opacity]) = self.color.color(index) else { return tile };
        tile.position.0 = tile.position.0.saturating_add(self.position[0].signed(index));
        tile.position.1 = tile.position.1.saturating_add(self.position[1].signed(index));
        tile.stance = Some(Stance {
            offset: (self.offset[0].signed(index), self.offset[1].signed(index)),
            size: (self.size[0].number(index), self.size[1].number(index)),
            angle: Angle::from_millidegrees(self.millidegrees.number(index) as i32),
            opacity,
            multiplier: if red & green & blue == u8::MAX { None } else { Some([red, green, blue]) },
        });
        tile
    }
}
