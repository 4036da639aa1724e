//! The arithmetic of a grid of hexagons or diamonds, in which every other line is shifted.
//!
//! A *line* is a row that may be shifted right by half a cell, or a column that may be shifted down.
//! The two are each other's mirror, so a place is measured *along* a line and *over* the lines.
//! Cells count from the grid's first here.

#[derive(Clone, Copy, Debug)]
pub struct Stagger {
    pub has_columns_for_lines: bool,
    pub shifts_first_line: bool,
    pub is_hexagonal: bool,
    /// Half of a cell's size along its line. It is not 0.
    pub half: i32,
    /// The pixels from one line to the next. It is not 0.
    pub step: i32,
    /// How far a cell's tip reaches in between the cells of the line before. It is at most `step`.
    pub tip: i32,
}

impl Stagger {
    /// Turns x and y into along and over, or those back.
    #[inline(always)]
    const fn swapped<T: Copy>(&self, one: T, other: T) -> (T, T) {
        if self.has_columns_for_lines { (other, one) } else { (one, other) }
    }

    /// 1 if a line is shifted, and else 0.
    #[inline(always)]
    pub(crate) const fn shift(&self, line: i32) -> i32 {
        (line & 1) ^ self.shifts_first_line as i32
    }

    /// The top left of a cell's box.
    #[inline(always)]
    pub(crate) const fn corner(&self, column: i64, row: i64) -> (i64, i64) {
        let (cell, line) = self.swapped(column, row);
        let halves = 2 * cell + self.shift(line as i32) as i64;
        self.swapped(halves * self.half as i64, line * self.step as i64)
    }

    /// The cell whose outline holds a pixel's centre. One on an edge goes to the later line.
    pub(crate) const fn cell_at(&self, x: i32, y: i32) -> (i64, i64) {
        let (along, over) = self.swapped(x as i64, y as i64);
        let (half, tip) = (self.half as i64, self.tip as i64);
        let (line, depth) = divided(over, self.step as i64);
        let (cell, within) = self.cell_of_line(along, line);
        // Both distances are in half pixels. The edge goes `tip` over as it goes `half` along.
        let from_middle = (2 * within + 1 - 2 * half).abs();
        if (2 * depth + 1) * half < from_middle * tip {
            return self.swapped(self.cell_of_line(along, line - 1).0, line - 1);
        }
        self.swapped(cell, line)
    }

    /// Which of a line's boxes holds a pixel, and how far in that is.
    const fn cell_of_line(&self, along: i64, line: i64) -> (i64, i64) {
        let half = self.half as i64;
        divided(along - self.shift(line as i32) as i64 * half, 2 * half)
    }

    /// The way from a box's top left to a pixel in the middle of its cell.
    pub(crate) const fn middle(&self) -> (i32, i32) {
        self.swapped(self.half, (self.step + self.tip - 1) / 2)
    }

    /// The ways from a cell to those that share an edge with it, clockwise.
    pub(crate) fn ways_out(&self, column: i32, row: i32) -> [Option<(i32, i32)>; 6] {
        let shift = self.shift(self.swapped(column, row).1);
        let slanted = |along, over| Some(self.swapped(along, over));
        let level = |along| self.is_hexagonal.then_some(self.swapped(along, 0));
        let mut ways = [
            slanted(shift, -1),
            level(1),
            slanted(shift, 1),
            slanted(shift - 1, 1),
            level(-1),
            slanted(shift - 1, -1),
        ];
        if self.has_columns_for_lines {
            ways.reverse();
        }
        ways
    }
}

/// The quotient, rounded down, and what is left.
#[inline]
pub(super) const fn divided(pixels: i64, len: i64) -> (i64, i64) {
    match pixels.checked_div_euclid(len) {
        Some(quotient) => (quotient, pixels - quotient * len),
        None => (0, 0),
    }
}
