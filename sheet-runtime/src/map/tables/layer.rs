//! One layer of one level.

use super::WorldTable;
use super::cells::Cells;
use super::grid::GridTable;
use crate::geometry::rect::{Rect, saturate};
use crate::map::blend_mode::BlendMode;
use crate::map::kind::LayerKind;
use crate::support::records::record;

/// A parallax factor has this many bits after the point.
const PARALLAX_BITS: u32 = 24;

#[derive(Clone, Copy, Debug)]
pub struct LayerTable {
    pub grid: &'static GridTable,
    pub content: Content,
    /// An image layer has one cell, or none if it has no picture.
    pub cells: Cells,
    /// A bit for each of `cells`, low bit first, or none at all. It is set where an opaque tile of
    /// a higher layer covers all that the cell shows, in the map as it was compiled.
    pub covered: &'static [u8],
    /// They are drawn after its cells.
    pub plies: &'static [Ply],
    /// Its position among the layers of all levels.
    pub index: u16,
    pub is_visible: bool,
    pub opacity: u8,
    pub tint: Option<[u8; 3]>,
    pub blend_mode: BlendMode,
    pub offset: (i32, i32),
    pub parallax: (i32, i32),
}

/// What a layer holds, and where that reaches.
#[derive(Clone, Copy, Debug)]
pub enum Content {
    /// `reach` holds every tile that the layer can show, counted from the top left of its cell.
    Tiles {
        reach: Rect,
    },
    /// `place` is in the map's pixels, before the layer's offset.
    Image {
        place: Rect,
        repeats: (bool, bool),
    },
    Objects,
}

/// A further grid of a layer, for tiles that lie on others, are off the grid, or are faded.
#[derive(Clone, Copy, Debug)]
pub struct Ply {
    /// It has a list of codes.
    pub cells: Cells,
    pub reach: Rect,
    /// For each of those: how far it is moved across and down, as `i16`, and its opacity.
    pub nudges: &'static [u8],
}

impl Ply {
    /// What is done to the tile that a stored number other than 0 stands for.
    #[inline]
    pub(crate) const fn nudge_of(&self, stored: u32) -> ((i32, i32), u8) {
        match record(self.nudges, (stored as usize).wrapping_sub(1)) {
            Some(&[x0, x1, y0, y1, opacity]) => (
                (i16::from_le_bytes([x0, x1]) as i32, i16::from_le_bytes([y0, y1]) as i32),
                opacity,
            ),
            None => ((0, 0), u8::MAX),
        }
    }
}

impl LayerTable {
    #[inline]
    pub(crate) const fn kind(&self) -> LayerKind {
        match self.content {
            Content::Tiles { .. } => LayerKind::Tiles,
            Content::Image { .. } => LayerKind::Image,
            Content::Objects => LayerKind::Objects,
        }
    }

    #[inline]
    pub(crate) const fn parallax(&self) -> (f32, f32) {
        let one = (1_u32 << PARALLAX_BITS) as f32;
        (self.parallax.0 as f32 / one, self.parallax.1 as f32 / one)
    }

    /// The code of the topmost tile in a cell, or 0.
    #[inline]
    pub(crate) const fn code(&self, world: &WorldTable, x: i32, y: i32) -> u32 {
        let mut plies = if world.uses.loose_tiles { self.plies } else { &[] };
        while let [lower @ .., ply] = plies {
            if let stored @ 1.. = ply.cells.stored_at(x, y) {
                return ply.cells.code_of(stored);
            }
            plies = lower;
        }
        match (self.content, self.cells.stored_at(x, y)) {
            (Content::Tiles { .. }, stored @ 1..) => self.cells.code_of(stored),
            _ => 0,
        }
    }

    /// Whether it has an opacity or a multiplier.
    #[inline(always)]
    pub(crate) const fn is_shaded(&self, world: &WorldTable) -> bool {
        (world.uses.opacity && self.opacity != u8::MAX) || (world.uses.tint && self.tint.is_some())
    }

    /// Where its parallax takes a map that is at (`x`, `y`), seen in `view`.
    #[inline(always)]
    pub(crate) const fn map_position(
        &self,
        world: &WorldTable,
        x: i32,
        y: i32,
        view: Rect,
    ) -> (i32, i32) {
        if !world.uses.parallax {
            return (x, y);
        }
        let (origin_x, origin_y) = self.grid.parallax_origin;
        let across = lag(self.parallax.0, x as i64 + origin_x as i64, view.x, view.w);
        let down = lag(self.parallax.1, y as i64 + origin_y as i64, view.y, view.h);
        (saturate(x as i64 + across), saturate(y as i64 + down))
    }
}

/// How far a layer is moved on one axis: 1 less its factor, times the way from the parallax
/// `origin`, on the screen, to the middle of the view.
#[inline]
const fn lag(factor: i32, origin: i64, view_start: i32, view_len: u32) -> i64 {
    let half_pixels = saturate(2 * (view_start as i64 - origin) + view_len as i64);
    let share = (1_i32 << PARALLAX_BITS).wrapping_sub(factor);
    (half_pixels as i64 * share as i64 + (1 << PARALLAX_BITS)) >> (PARALLAX_BITS + 1)
}
