//! Grids of hexagons or diamonds, in which every other line of cells is shifted by half a cell.

use super::cells::Area;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stagger {
    pub lines: Lines,
    /// Which lines are shifted, by their own numbers, whichever is the map's first.
    pub shifted: Parity,
    pub outline: Outline,
}

/// What is shifted: rows to the right, or columns down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lines {
    Rows,
    Columns,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parity {
    Even,
    Odd,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outline {
    Diamond,
    /// `side` is the length in pixels of the two edges that it shares with cells of its own line.
    Hexagon {
        side: u32,
    },
}

impl Stagger {
    /// Turns x and y into the way along a line and the way from line to line, or those back.
    pub fn along_and_over<T>(self, (x, y): (T, T)) -> (T, T) {
        match self.lines {
            Lines::Rows => (x, y),
            Lines::Columns => (y, x),
        }
    }

    pub fn shifts(self, line: i32) -> bool {
        (line % 2 == 0) == (self.shifted == Parity::Even)
    }

    fn side(self) -> i64 {
        match self.outline {
            Outline::Diamond => 0,
            Outline::Hexagon { side } => side.into(),
        }
    }

    /// The size of the cells that Tiled makes for tiles of a size. It rounds, so that each corner is
    /// on a whole pixel.
    pub fn cell_size(self, tile_size: (u32, u32)) -> (u32, u32) {
        let (along, over) = self.along_and_over(tile_size);
        let tip = (i64::from(over) - self.side()) / 2;
        self.along_and_over((along / 2 * 2, (self.side() + 2 * tip) as u32))
    }

    /// The pixels from each column to the next, and from each row to the next.
    pub fn steps(self, cell_size: (u32, u32)) -> (u32, u32) {
        let (along, over) = self.along_and_over(cell_size);
        self.along_and_over((along, ((i64::from(over) + self.side()) / 2) as u32))
    }

    /// The size of the picture of an area, in pixels.
    pub fn size_of(self, area: Area, cell_size: (u32, u32)) -> (i64, i64) {
        let (cells, lines) = self.along_and_over((area.columns, area.rows));
        if cells == 0 || lines == 0 {
            return (0, 0);
        }
        let (along, over) = self.along_and_over(cell_size);
        let (_, step) = self.along_and_over(self.steps(cell_size));
        let (_, first_line) = self.along_and_over((area.x, area.y));
        let indent = if lines > 1 || self.shifts(first_line) { along / 2 } else { 0 };
        let length = i64::from(cells) * i64::from(along) + i64::from(indent);
        self.along_and_over((length, i64::from(lines - 1) * i64::from(step) + i64::from(over)))
    }
}
