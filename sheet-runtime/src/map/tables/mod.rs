//! The tables that a generated map is made of. `sheet-codegen`'s `index::map` writes them.

#![expect(missing_docs, reason = "only generated code sees these")]

pub(crate) mod animations;
pub(crate) mod cells;
pub(crate) mod column;
pub(crate) mod grid;
pub(crate) mod layer;
pub(crate) mod saved;
pub(crate) mod stagger;

use self::animations::Animations;
use self::column::Column;
use self::grid::{GridTable, Order};
use self::layer::LayerTable;
use crate::geometry::rect::Rect;

/// What all levels share. It is a constant of their type, so what they have no use for is not linked.
#[derive(Clone, Copy, Debug)]
pub struct WorldTable {
    /// Each is that of every grid, if they all have the same.
    pub area: Option<Rect>,
    pub order: Option<Order>,
    pub cell_size: Option<(i32, i32)>,
    /// Whether any grid is staggered.
    pub has_stagger: bool,
    pub uses: Uses,
    pub animations: Animations,
    /// The height of the cell that shifts and reaches count from.
    pub cell_height: i32,
    /// Of the tiles that some cell holds.
    pub shifts: Shifts,
    /// Of every tile, upright, for cells that are changed.
    pub shifts_of_all: Shifts,
    pub reach_of_all: Rect,
}

impl WorldTable {
    /// One that suits any layer on any grid.
    pub(crate) const ANY: Self = Self {
        area: None,
        order: None,
        cell_size: None,
        has_stagger: true,
        uses: Uses {
            animation: true,
            flips: true,
            swapped_axes: true,
            opacity: true,
            tint: true,
            parallax: true,
            images: true,
            loose_tiles: true,
            wide_cells: true,
            covered_cells: true,
        },
        animations: Animations { starts: Column::EMPTY, records: &[] },
        cell_height: 0,
        shifts: Shifts::NONE,
        shifts_of_all: Shifts::NONE,
        reach_of_all: Rect::new(0, 0, 0, 0),
    };

    /// The same grid, with as much of it a constant as can be.
    #[inline(always)]
    pub(crate) const fn grid(&self, grid: &GridTable) -> GridTable {
        let mut grid = *grid;
        if let Some(area) = self.area {
            grid.area = area;
        }
        if let Some(order) = self.order {
            grid.order = order;
        }
        if let Some(cell_size) = self.cell_size {
            grid.cell_size = cell_size;
        }
        if !self.has_stagger {
            grid.stagger = None;
        }
        grid
    }
}

/// One level.
#[derive(Clone, Copy, Debug)]
pub struct MapTable {
    pub grid: &'static GridTable,
    /// The layers that are visible and have something to draw. A save has all its layers here.
    pub drawn: &'static [&'static LayerTable],
    pub class: &'static str,
    /// In pixels.
    pub size: (u32, u32),
    pub background: Option<[u8; 4]>,
    /// Its position among the levels.
    pub index: u16,
    /// Where its layers are among those of all levels.
    pub first_layer: u16,
    pub layer_count: u16,
}

/// What any of the layers needs. The code for the rest is not linked.
#[derive(Clone, Copy, Debug)]
pub struct Uses {
    pub animation: bool,
    pub flips: bool,
    pub swapped_axes: bool,
    pub opacity: bool,
    pub tint: bool,
    pub parallax: bool,
    pub images: bool,
    pub loose_tiles: bool,
    /// Cells of more than a byte.
    pub wide_cells: bool,
    pub covered_cells: bool,
}

impl Uses {
    /// Whether any tile must be drawn a pixel at a time.
    pub(crate) const fn shading(&self) -> bool {
        self.opacity || self.tint || self.swapped_axes
    }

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
    const NONE: Self =
        Self { across: Column::EMPTY, down: Column::EMPTY, down_if_swapped: Column::EMPTY };

    #[inline(always)]
    pub(crate) const fn of(&self, sprite: usize, swaps_axes: bool) -> (i32, i32) {
        let down =
            if swaps_axes { self.down_if_swapped.signed(sprite) } else { self.down.signed(sprite) };
        (self.across.signed(sprite), down)
    }
}
