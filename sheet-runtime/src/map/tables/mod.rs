//! The tables that a generated map is made of. `sheet-codegen`'s `index::map` writes them.

#![expect(missing_docs, reason = "only generated code sees these")]

pub(crate) mod animations;
pub(crate) mod cells;
pub(crate) mod column;

use self::animations::Animations;
use self::cells::Cells;
use self::column::Column;
use super::blend_mode::BlendMode;
use super::cell::Cell;
use super::kind::LayerKind;
use crate::geometry::rect::{Rect, saturate};
use crate::sheet::sprite::SpriteId;

/// A parallax factor has this many bits after the point.
const PARALLAX_BITS: u32 = 24;

/// What all of a map's layers share.
#[derive(Clone, Copy, Debug)]
pub struct MapTable {
    pub order: Order,
    /// Neither is 0.
    pub cell_size: (i32, i32),
    /// In cells.
    pub area: Rect,
    pub background: Option<[u8; 4]>,
    /// The pixel that is in the middle of the view when all layers line up.
    pub parallax_origin: (i32, i32),
    pub class: &'static str,
    pub uses: Uses,
    pub animations: Animations,
    pub shifts: Shifts,
}

impl MapTable {
    #[inline]
    pub(crate) const fn is_isometric(&self) -> bool {
        matches!(self.order, Order::Isometric)
    }
}

/// The order in which cells are drawn.
#[derive(Clone, Copy, Debug)]
pub enum Order {
    RightDown,
    RightUp,
    LeftDown,
    LeftUp,
    Isometric,
}

impl Order {
    #[inline]
    pub(crate) const fn goes_left(self) -> bool {
        matches!(self, Self::LeftDown | Self::LeftUp)
    }

    #[inline]
    pub(crate) const fn goes_up(self) -> bool {
        matches!(self, Self::RightUp | Self::LeftUp)
    }
}

/// What any of a map's layers needs. The code for the rest is not linked.
#[derive(Clone, Copy, Debug)]
pub struct Uses {
    pub animation: bool,
    pub flips: bool,
    pub swapped_axes: bool,
    pub opacity: bool,
    pub tint: bool,
    pub parallax: bool,
    pub images: bool,
}

impl Uses {
    #[inline]
    pub(crate) const fn turns(&self) -> bool {
        self.flips || self.swapped_axes
    }
}

/// How far each sprite's top left is from its cell's. All three columns are signed.
#[derive(Clone, Copy, Debug)]
pub struct Shifts {
    pub across: Column,
    pub down: Column,
    pub down_if_swapped: Column,
}

impl Shifts {
    #[inline(always)]
    pub(crate) const fn of(&self, sprite: usize, swaps_axes: bool) -> (i32, i32) {
        let down =
            if swaps_axes { self.down_if_swapped.signed(sprite) } else { self.down.signed(sprite) };
        (self.across.signed(sprite), down)
    }
}

/// One layer.
#[derive(Clone, Copy, Debug)]
pub struct LayerTable {
    pub content: Content,
    /// An image layer has one cell, or none if it has no picture.
    pub cells: Cells,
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

impl LayerTable {
    /// Returns what it holds.
    #[inline]
    #[must_use]
    pub const fn kind(&self) -> LayerKind {
        match self.content {
            Content::Tiles { .. } => LayerKind::Tiles,
            Content::Image { .. } => LayerKind::Image,
            Content::Objects => LayerKind::Objects,
        }
    }

    /// Returns its parallax factors.
    #[inline]
    #[must_use]
    pub const fn parallax(&self) -> (f32, f32) {
        let one = (1_u32 << PARALLAX_BITS) as f32;
        (self.parallax.0 as f32 / one, self.parallax.1 as f32 / one)
    }

    /// Returns what is in a cell.
    #[inline]
    #[must_use]
    pub const fn cell<S: SpriteId>(&self, x: i32, y: i32) -> Option<Cell<S>> {
        let area = self.cells.area;
        let column = x.wrapping_sub(area.x);
        let row = y.wrapping_sub(area.y);
        let is_stored = (column as u32) < area.w && (row as u32) < area.h;
        if !is_stored || !matches!(self.content, Content::Tiles { .. }) {
            return None;
        }
        Cell::from_code(self.cells.code(column, row))
    }

    /// Whether it has an opacity or a multiplier.
    #[inline(always)]
    pub(crate) const fn is_shaded(&self, map: &MapTable) -> bool {
        (map.uses.opacity && self.opacity != u8::MAX) || (map.uses.tint && self.tint.is_some())
    }

    /// The reach of its tiles, if they can be drawn a row at a time, from left to right.
    #[inline]
    pub(crate) const fn reach_of_rows(&self, map: &MapTable) -> Option<Rect> {
        let Content::Tiles { reach } = self.content else { return None };
        let can_overlap = reach.w > map.cell_size.0 as u32;
        if map.is_isometric() || (map.order.goes_left() && can_overlap) {
            None
        } else {
            Some(reach)
        }
    }

    /// See [`LayerId::map_position`](super::LayerId::map_position).
    #[inline(always)]
    #[must_use]
    pub const fn map_position(&self, map: &MapTable, x: i32, y: i32, view: Rect) -> (i32, i32) {
        if !map.uses.parallax {
            return (x, y);
        }
        let (origin_x, origin_y) = map.parallax_origin;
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
