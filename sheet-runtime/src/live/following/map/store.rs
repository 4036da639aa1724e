//! The pipeline's small values as the runtime's, in a save's memory.

use sheet_codegen::index::map::column::{self, Stored};
use sheet_codegen::index::map::layers::{self, Grid, PixelBox};
use sheet_model::map::{Area, Orientation, RenderOrder};

use crate::geometry::rect::Rect;
use crate::live::following::kept::Kept;
use crate::map::tables::column::Column;
use crate::map::tables::grid::{GridTable, Order};
use crate::map::tables::stagger::Stagger;

pub(super) struct Store(pub(super) Kept);

impl Store {
    pub(super) fn column(&mut self, column: &column::Column) -> Column {
        let Some(Stored { first, width, absent, bytes }) = column.stored() else {
            return Column::EMPTY;
        };
        Column { first: first as u32, width: width as u8, absent, bytes: self.0.slice(bytes) }
    }

    pub(super) fn grid(&mut self, grid: Grid) -> &'static GridTable {
        let order = match grid.orientation {
            Orientation::Orthogonal(RenderOrder::RightDown) | Orientation::Staggered(_) => {
                Order::RightDown
            }
            Orientation::Orthogonal(RenderOrder::RightUp) => Order::RightUp,
            Orientation::Orthogonal(RenderOrder::LeftDown) => Order::LeftDown,
            Orientation::Orthogonal(RenderOrder::LeftUp) => Order::LeftUp,
            Orientation::Isometric => Order::Isometric,
        };
        let stagger = grid.stagger().map(|made: layers::Stagger| {
            self.0.one(Stagger {
                has_columns_for_lines: made.has_columns_for_lines,
                shifts_first_line: made.shifts_first_line,
                is_hexagonal: made.is_hexagonal,
                half: made.half,
                step: made.step,
                tip: made.tip,
            })
        });
        let Grid { cell_size, parallax_origin, .. } = grid;
        self.0.one(GridTable { order, stagger, cell_size, area: area(grid.area), parallax_origin })
    }

    pub(super) fn copy_of_grid(&mut self, grid: &GridTable) -> &'static GridTable {
        let stagger = grid.stagger.map(|stagger| self.0.one(*stagger));
        self.0.one(GridTable { stagger, ..*grid })
    }
}

pub(super) fn rect(PixelBox { corner, size }: PixelBox) -> Rect {
    Rect::new(corner.0, corner.1, size.0, size.1)
}

pub(super) fn area(Area { x, y, columns, rows }: Area) -> Rect {
    Rect::new(x, y, columns, rows)
}
