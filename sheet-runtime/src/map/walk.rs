//! Which cells of a layer can show in a view, in the order in which they are drawn.
//!
//! The cells lie on *lines* across the screen: the rows of an orthogonal map, or the diagonals of
//! an isometric one, along which column plus row is the same. Where columns are staggered, each row
//! is two lines, the second of which has its shifted cells. An image that repeats is a grid whose
//! cells are all the same one. The divisions are done once, at the start.
//!
//! Columns and rows count from the map's first here. A map and its layers are each within 10^8
//! pixels, so with the view cut down to [`FAR`], no sum of them overflows. Only a place on the
//! screen can, and it wraps, which gives the right number whenever an `i32` can hold that.
//!
//! The world's table is a constant wherever this is inlined, so what it has no use for is left out.

use core::ops::Range;

use super::tables::WorldTable;
use super::tables::grid::GridTable;
use crate::geometry::rect::Rect;

const FAR: i32 = (1 << 29) - 1;

/// Where a cell is.
#[derive(Clone, Copy)]
pub(super) struct Place {
    /// The top left of its box, on the screen.
    pub(super) corner: (i32, i32),
    /// As the user counts them.
    pub(super) column_and_row: (i32, i32),
}

#[derive(Clone)]
pub(super) struct Walk {
    grid: &'static GridTable,
    /// Where the corner of the grid is on the screen.
    origin: (i32, i32),
    /// The size of the layer's picture, if it is an image layer.
    image: Option<(i32, i32)>,
    /// The columns and the rows that can hold something.
    filled: (Range<i32>, Range<i32>),
    /// The lines that are still to come.
    lines: Range<i32>,
    /// The columns in view; for diagonals, the values of column less row; for staggered rows, the
    /// halves of cells at which a cell may start.
    across: Range<i32>,
    line: i32,
    /// The columns that are still to come on this line.
    columns: Range<i32>,
}

impl Walk {
    /// One that comes to no cell.
    #[inline(always)]
    pub(super) fn empty(grid: &'static GridTable) -> Self {
        let filled = (0..0, 0..0);
        Self {
            grid,
            origin: (0, 0),
            image: None,
            filled,
            lines: 0..0,
            across: 0..0,
            line: 0,
            columns: 0..0,
        }
    }

    /// Starts on those of the cells of `area` whose `reach` is in `view`, with the map at
    /// (`x`, `y`) and the layer moved from there.
    #[inline(always)]
    pub(super) fn over_cells(
        world: &WorldTable,
        table: &'static GridTable,
        (area, reach): (Rect, Rect),
        ((x, y), (right, down)): ((i32, i32), (i32, i32)),
        view: Rect,
    ) -> Self {
        let grid = world.grid(table);
        let (width, height) = grid.cell_size;
        // Tiles stand on the bottom of a cell, whatever its height.
        let down = down + height - world.cell_height;
        let corners_x = corners((view.x, view.w), x, (right + reach.x, reach.w));
        let corners_y = corners((view.y, view.h), y, (down + reach.y, reach.h));
        let (column, row) = (area.x.wrapping_sub(grid.area.x), area.y.wrapping_sub(grid.area.y));
        let (columns, rows) = (column..column + area.w as i32, row..row + area.h as i32);
        let (across, lines) = if let Some(stagger) = grid.stagger {
            let halves = |cells: &Range<i32>| 2 * cells.start..2 * cells.end;
            let (steps, filled) = if stagger.has_columns_for_lines {
                ((stagger.step, stagger.half), (columns.clone(), halves(&rows)))
            } else {
                ((stagger.half, stagger.step), (halves(&columns), rows.clone()))
            };
            let across = overlap(multiples(corners_x, steps.0), filled.0);
            (across, overlap(multiples(corners_y, steps.1), filled.1))
        } else if grid.is_isometric() {
            // Diamonds are half a cell apart, and the leftmost is in the last row.
            let last_row = grid.area.h as i32 - 1;
            let halves_x = multiples(2 * corners_x.start..2 * corners_x.end, width);
            let halves_y = multiples(2 * corners_y.start..2 * corners_y.end, height);
            let differences = columns.start - rows.end + 1..columns.end - rows.start;
            let sums = columns.start + rows.start..columns.end + rows.end - 1;
            let in_view = halves_x.start - last_row..halves_x.end - last_row;
            (overlap(in_view, differences), overlap(halves_y, sums))
        } else {
            let across = overlap(multiples(corners_x, width), columns.clone());
            (across, overlap(multiples(corners_y, height), rows.clone()))
        };
        let lines = if across.is_empty() || view.is_empty() { 0..0 } else { lines };
        let origin = (x.wrapping_add(right), y.wrapping_add(down));
        Self { origin, filled: (columns, rows), lines, across, ..Self::empty(table) }
    }

    /// Starts on the copies of a picture that are in `view`, placed as cells are.
    #[inline]
    pub(super) fn over_image(
        grid: &'static GridTable,
        (place, repeats): (Rect, (bool, bool)),
        ((x, y), (right, down)): ((i32, i32), (i32, i32)),
        view: Rect,
    ) -> Self {
        let (left, top) = (i64::from(x) + i64::from(right), i64::from(y) + i64::from(down));
        let seen_x = i64::from(view.x) - left..view.right() - left;
        let seen_y = i64::from(view.y) - top..view.bottom() - top;
        let (shift_x, across) = copies(seen_x, place.x, place.w, repeats.0);
        let (shift_y, lines) = copies(seen_y, place.y, place.h, repeats.1);
        Self {
            origin: ((left + shift_x) as i32, (top + shift_y) as i32),
            image: Some((place.w as i32, place.h as i32)),
            lines: if across.is_empty() || view.is_empty() { 0..0 } else { lines },
            across,
            ..Self::empty(grid)
        }
    }

    #[inline(always)]
    pub(super) fn is_of_image(&self, world: &WorldTable) -> bool {
        world.uses.images && self.image.is_some()
    }

    /// Goes on to the next line, and tells whether there is one.
    #[inline(always)]
    pub(super) fn next_line(&mut self, world: &WorldTable) -> bool {
        let grid = world.grid(self.grid);
        let is_of_cells = !self.is_of_image(world);
        let Some(line) = take(&mut self.lines, is_of_cells && grid.order.goes_up()) else {
            return false;
        };
        self.line = line;
        self.columns = self.across.clone();
        if is_of_cells && grid.is_isometric() {
            // A column is half of its line plus its difference.
            let (Range { start, end }, (columns, rows)) =
                (self.across.clone(), self.filled.clone());
            let in_view = (line + start + 1) >> 1..(line + end + 1) >> 1;
            let in_rows = line - rows.end + 1..line - rows.start + 1;
            self.columns = overlap(overlap(in_view, in_rows), columns);
        }
        if let Some(stagger) = grid.stagger
            && is_of_cells
            && !stagger.has_columns_for_lines
        {
            let first_from = |half: i32| (half - stagger.shift(line) + 1) >> 1;
            self.columns = first_from(self.across.start)..first_from(self.across.end);
        }
        true
    }

    /// Goes on to the next cell of the line for which `find` gives something. That takes a column
    /// and a row as the user counts them.
    #[inline(always)]
    pub(super) fn next_in_line<T>(
        &mut self,
        world: &WorldTable,
        find: impl Fn(i32, i32) -> Option<T>,
    ) -> Option<(T, Place)> {
        let grid = world.grid(self.grid);
        while let Some(column) = take(&mut self.columns, grid.order.goes_left()) {
            let row = match grid.stagger {
                Some(stagger) if stagger.has_columns_for_lines => {
                    if stagger.shift(column) != self.line & 1 {
                        continue;
                    }
                    self.line >> 1
                }
                _ if grid.is_isometric() => self.line - column,
                _ => self.line,
            };
            if let Some(found) =
                find(grid.area.x.wrapping_add(column), grid.area.y.wrapping_add(row))
            {
                return Some((found, self.place(&grid, column, row)));
            }
        }
        None
    }

    /// Goes on to the next copy in the line of an image layer's picture.
    pub(super) fn next_copy(&mut self) -> Option<Place> {
        let ((width, height), column) = (self.image?, self.columns.next()?);
        let left = self.origin.0.wrapping_add(column.wrapping_mul(width));
        let top = self.origin.1.wrapping_add(self.line.wrapping_mul(height));
        Some(Place { corner: (left, top), column_and_row: (column, self.line) })
    }

    /// The row that the line of an orthogonal grid is, as the user counts it.
    #[inline(always)]
    pub(super) fn row(&self) -> i32 {
        self.grid.area.y.wrapping_add(self.line)
    }

    /// Passes all of such a line. Returns where its leftmost cell in view is, and how many are.
    #[inline(always)]
    pub(super) fn take_row(&mut self, world: &WorldTable) -> (Place, i32) {
        let Range { start, end } = core::mem::replace(&mut self.columns, 0..0);
        (self.place(&world.grid(self.grid), start, self.line), end - start)
    }

    #[inline(always)]
    fn place(&self, grid: &GridTable, column: i32, row: i32) -> Place {
        let (width, height) = grid.cell_size;
        let (left, top) = if let Some(stagger) = grid.stagger {
            let (left, top) = stagger.corner(column.into(), row.into());
            (left as i32, top as i32)
        } else if grid.is_isometric() {
            (((column - row + grid.area.h as i32 - 1) * width) >> 1, ((column + row) * height) >> 1)
        } else {
            (column * width, row * height)
        };
        Place {
            corner: (self.origin.0.wrapping_add(left), self.origin.1.wrapping_add(top)),
            column_and_row: (grid.area.x.wrapping_add(column), grid.area.y.wrapping_add(row)),
        }
    }
}

/// Where in a map at `origin` a cell may start, for some of `len` pixels that are `offset` from there
/// to be in view.
#[inline(always)]
fn corners((view, view_len): (i32, u32), origin: i32, (offset, len): (i32, u32)) -> Range<i32> {
    let in_map = |pixel: i32| pixel.saturating_sub(origin).clamp(-FAR, FAR) - offset;
    in_map(view) - len as i32 + 1..in_map(view.saturating_add_unsigned(view_len))
}

/// The numbers whose product with `step` is in `pixels`.
#[inline]
fn multiples(pixels: Range<i32>, step: i32) -> Range<i32> {
    let rounded_up = |pixel: i32| (pixel - 1).checked_div_euclid(step).map_or(0, |below| below + 1);
    rounded_up(pixels.start)..rounded_up(pixels.end)
}

/// Where the first copy that is `seen` of a picture at `start` begins, and the copies from there.
fn copies(seen: Range<i64>, start: i32, len: u32, repeats: bool) -> (i64, Range<i32>) {
    let start = i64::from(start);
    let len = i64::from(len);
    if !repeats {
        let is_seen = start < seen.end && seen.start < start + len;
        return (start, 0..is_seen.into());
    }
    let Some(hidden) = (seen.start - start).checked_rem_euclid(len) else { return (0, 0..0) };
    let first = seen.start - hidden;
    let count = (seen.end - first + len - 1).checked_div(len).unwrap_or(0);
    (first, 0..i32::try_from(count).unwrap_or(i32::MAX))
}

#[inline]
fn overlap(a: Range<i32>, b: Range<i32>) -> Range<i32> {
    a.start.max(b.start)..a.end.min(b.end)
}

#[inline]
fn take(range: &mut Range<i32>, from_the_end: bool) -> Option<i32> {
    if from_the_end { range.next_back() } else { range.next() }
}
