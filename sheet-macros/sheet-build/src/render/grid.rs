//! Where a grid's cells are in the picture, and the order in which they are drawn.

use sheet_model::map::{Area, Cells, Layout, Lines, Orientation, RenderOrder};
use sheet_model::sorting::sort_by_key;

#[derive(Clone, Copy)]
pub struct Grid {
    orientation: Orientation,
    cell_size: (u32, u32),
    /// The cells that the picture is of.
    area: Area,
}

impl Grid {
    pub fn of_layer(layout: &Layout, cells: &Cells) -> Self {
        let (cell_size, area) = match cells.cell_size {
            Some(own) => (own, Area { x: 0, y: 0, ..cells.area }),
            None => (layout.cell_size, layout.area),
        };
        Self { orientation: layout.orientation, cell_size, area }
    }

    /// Where the bottom left corner of a cell's tile goes.
    pub fn bottom_left(self, (x, y): (i32, i32)) -> (i64, i64) {
        let (width, height) = (i64::from(self.cell_size.0), i64::from(self.cell_size.1));
        let column = i64::from(x) - i64::from(self.area.x);
        let row = i64::from(y) - i64::from(self.area.y);
        match self.orientation {
            Orientation::Orthogonal(_) => (column * width, (row + 1) * height),
            Orientation::Isometric => {
                let across = (column - row + i64::from(self.area.rows) - 1) * width;
                (across.div_euclid(2), ((column + row) * height).div_euclid(2) + height)
            }
            Orientation::Staggered(stagger) => {
                let (across, down) = stagger.steps(self.cell_size);
                let (left, bottom) = (column * i64::from(across), row * i64::from(down) + height);
                match stagger.lines {
                    Lines::Rows if stagger.shifts(y) => (left + width / 2, bottom),
                    Lines::Columns if stagger.shifts(x) => (left, bottom + height / 2),
                    Lines::Rows | Lines::Columns => (left, bottom),
                }
            }
        }
    }

    /// The cells of an area, from back to front.
    pub fn drawing_order(self, area: Area) -> Vec<(i32, i32)> {
        let mut places: Vec<_> = places(area).collect();
        sort_by_key(&mut places, |&place| {
            let (x, y) = (i64::from(place.0), i64::from(place.1));
            match self.orientation {
                Orientation::Orthogonal(RenderOrder::RightDown) => (y, x),
                Orientation::Orthogonal(RenderOrder::RightUp) => (-y, x),
                Orientation::Orthogonal(RenderOrder::LeftDown) => (y, -x),
                Orientation::Orthogonal(RenderOrder::LeftUp) => (-y, -x),
                Orientation::Isometric => (x + y, x),
                Orientation::Staggered(_) => (self.bottom_left(place).1, x),
            }
        });
        places
    }
}

/// The cells of an area, row by row.
pub fn places(area: Area) -> impl Iterator<Item = (i32, i32)> {
    (0..area.rows).flat_map(move |row| {
        let y = area.y.wrapping_add_unsigned(row);
        (0..area.columns).map(move |column| (area.x.wrapping_add_unsigned(column), y))
    })
}
