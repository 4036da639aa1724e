//! Which cells of a layer can show in a view, in the order in which they are drawn.
//!
//! The cells lie on *lines* across the screen: the rows of an orthogonal map, or the diagonals of
//! an isometric one, along which column plus row is the same. An image that repeats is a grid whose
//! cells are all the same one. The divisions are done once, at the start.
//!
//! Columns and rows count from the map's first here. A map and its layers are each within 10^8
//! pixels, so with the view cut down to [`FAR`], no sum of them overflows. Only a place on the
//! screen can, and it wraps, which gives the right number whenever an `i32` can hold that.
//!
//! The map's table is a constant wherever this is inlined, so what the map has no use for is left out.

use core::ops::Range;

use super::cell::Cell;
use super::tables::animations::Clock;
use super::tables::cells::Cells;
use super::tables::{Content, LayerTable, MapTable};
use super::tile::Tile;
use crate::geometry::rect::Rect;
use crate::sheet::sprite::SpriteId;

const FAR: i64 = (1 << 29) - 1;

/// A cell that is not empty.
pub(super) struct Found {
    pub(super) code: u32,
    pub(super) place: Place,
}

impl Found {
    /// The tile that shows there.
    #[inline(always)]
    pub(super) fn tile<S: SpriteId>(
        self,
        map: &MapTable,
        is_of_image: bool,
        clock: &mut Clock,
    ) -> Option<Tile<S>> {
        let cell = Cell::<S>::from_code(self.code)?;
        let Place { corner, column_and_row } = self.place;
        let mut tile =
            Tile { cell, shown: cell.sprite, position: corner, column_and_row, stance: None };
        if is_of_image {
            return Some(tile);
        }
        if map.uses.animation {
            tile.shown = S::from_index(map.animations.shown(cell.sprite.index(), clock))?;
        }
        let (across, down) = map.shifts.of(tile.shown.index(), cell.swaps_axes());
        tile.position = (corner.0.wrapping_add(across), corner.1.wrapping_add(down));
        Some(tile)
    }
}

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
    /// Where the corner of the layer's grid is on the screen.
    origin: (i32, i32),
    /// The size of the layer's picture, if it is an image layer.
    image: Option<(i32, i32)>,
    /// The lines that are still to come.
    lines: Range<i32>,
    /// The columns in view, or for diagonals, the values of column less row.
    across: Range<i32>,
    line: i32,
    /// The columns that are still to come on this line.
    columns: Range<i32>,
}

impl Walk {
    /// Starts on the cells that can show in `view`, with the map at (`x`, `y`) after parallax.
    #[inline(always)]
    pub(super) fn new(map: &MapTable, layer: &LayerTable, x: i32, y: i32, view: Rect) -> Self {
        let left = i64::from(x) + i64::from(layer.offset.0);
        let top = i64::from(y) + i64::from(layer.offset.1);
        let mut walk = Self {
            origin: (left as i32, top as i32),
            image: None,
            lines: 0..0,
            across: 0..0,
            line: 0,
            columns: 0..0,
        };
        if view.is_empty() {
            return walk;
        }
        let seen_x = i64::from(view.x) - left..view.right() - left;
        let seen_y = i64::from(view.y) - top..view.bottom() - top;
        match layer.content {
            Content::Tiles { reach } => {
                let corners_x = corners(seen_x, reach.x, reach.w);
                let corners_y = corners(seen_y, reach.y, reach.h);
                walk.cover_cells(map, &layer.cells, corners_x, corners_y);
            }
            Content::Image { place, repeats } if map.uses.images => {
                let (shift_x, across) = copies(seen_x, place.x, place.w, repeats.0);
                let (shift_y, lines) = copies(seen_y, place.y, place.h, repeats.1);
                walk.origin = ((left + shift_x) as i32, (top + shift_y) as i32);
                walk.image = Some((place.w as i32, place.h as i32));
                walk.across = across;
                walk.lines = lines;
            }
            Content::Image { .. } | Content::Objects => {}
        }
        if walk.across.is_empty() {
            walk.lines = 0..0;
        }
        walk
    }

    /// Takes in the cells whose boxes have their top left in these ranges of the grid's pixels.
    #[inline(always)]
    fn cover_cells(
        &mut self,
        map: &MapTable,
        cells: &Cells,
        corners_x: Range<i32>,
        corners_y: Range<i32>,
    ) {
        let (columns, rows) = Self::stored(map, cells);
        if !map.is_isometric() {
            self.across = overlap(multiples(corners_x, map.cell_size.0), columns);
            self.lines = overlap(multiples(corners_y, map.cell_size.1), rows);
            return;
        }
        // Diamonds are half a cell apart, and the leftmost is in the last row.
        let last_row = map.area.h as i32 - 1;
        let halves_x = multiples(2 * corners_x.start..2 * corners_x.end, map.cell_size.0);
        let halves_y = multiples(2 * corners_y.start..2 * corners_y.end, map.cell_size.1);
        let differences = columns.start - rows.end + 1..columns.end - rows.start;
        let sums = columns.start + rows.start..columns.end + rows.end - 1;
        self.across = overlap(halves_x.start - last_row..halves_x.end - last_row, differences);
        self.lines = overlap(halves_y, sums);
    }

    /// The columns and the rows that a layer stores.
    #[inline(always)]
    fn stored(map: &MapTable, cells: &Cells) -> (Range<i32>, Range<i32>) {
        let column = cells.area.x.wrapping_sub(map.area.x);
        let row = cells.area.y.wrapping_sub(map.area.y);
        (column..column + cells.area.w as i32, row..row + cells.area.h as i32)
    }

    #[inline]
    pub(super) fn is_of_image(&self, map: &MapTable) -> bool {
        map.uses.images && self.image.is_some()
    }

    /// Goes on to the next cell that is not empty.
    #[inline(always)]
    pub(super) fn next_filled(&mut self, map: &MapTable, cells: &Cells) -> Option<Found> {
        if let Some(size) = self.image
            && map.uses.images
        {
            return self.next_copy(cells, size);
        }
        let (stored_columns, stored_rows) = Self::stored(map, cells);
        loop {
            while let Some(column) = take(&mut self.columns, map.order.goes_left()) {
                let row = if map.is_isometric() { self.line - column } else { self.line };
                let code = cells.code(column - stored_columns.start, row - stored_rows.start);
                if code != 0 {
                    return Some(Found { code, place: self.place(map, column, row) });
                }
            }
            self.line = take(&mut self.lines, map.order.goes_up())?;
            self.columns = self.across.clone();
            if map.is_isometric() {
                // A column is half of its line plus its difference.
                let Range { start, end } = self.across;
                let in_view = (self.line + start + 1) >> 1..(self.line + end + 1) >> 1;
                let in_rows = self.line - stored_rows.end + 1..self.line - stored_rows.start + 1;
                self.columns = overlap(overlap(in_view, in_rows), stored_columns.clone());
            }
        }
    }

    /// Goes on to the next row of an orthogonal map. Returns where its leftmost cell in view is, and
    /// the bytes of all that are in view.
    #[inline(always)]
    pub(super) fn next_row(
        &mut self,
        map: &MapTable,
        cells: &Cells,
    ) -> Option<(Place, &'static [u8])> {
        let (stored_columns, stored_rows) = Self::stored(map, cells);
        let row = take(&mut self.lines, map.order.goes_up())?;
        let Range { start, end } = self.across;
        let bytes =
            cells.bytes_of(start - stored_columns.start, row - stored_rows.start, end - start);
        Some((self.place(map, start, row), bytes))
    }

    #[inline(always)]
    fn place(&self, map: &MapTable, column: i32, row: i32) -> Place {
        let area = map.area;
        let (width, height) = map.cell_size;
        let (left, top) = if map.is_isometric() {
            (((column - row + area.h as i32 - 1) * width) >> 1, ((column + row) * height) >> 1)
        } else {
            (column * width, row * height)
        };
        Place {
            corner: (self.origin.0.wrapping_add(left), self.origin.1.wrapping_add(top)),
            column_and_row: (area.x.wrapping_add(column), area.y.wrapping_add(row)),
        }
    }

    /// Goes on to the next copy of an image layer's picture.
    fn next_copy(&mut self, cells: &Cells, (width, height): (i32, i32)) -> Option<Found> {
        if self.columns.is_empty() {
            self.line = self.lines.next()?;
            self.columns = self.across.clone();
        }
        let column = self.columns.next()?;
        let left = self.origin.0.wrapping_add(column.wrapping_mul(width));
        let top = self.origin.1.wrapping_add(self.line.wrapping_mul(height));
        let place = Place { corner: (left, top), column_and_row: (column, self.line) };
        Some(Found { code: cells.code(0, 0), place })
    }
}

/// Where a cell may start, for some of `len` pixels that are `offset` from there to be `seen`.
#[inline]
fn corners(seen: Range<i64>, offset: i32, len: u32) -> Range<i32> {
    let start = seen.start - i64::from(offset) - i64::from(len) + 1;
    let end = seen.end - i64::from(offset);
    start.clamp(-FAR, FAR) as i32..end.clamp(-FAR, FAR) as i32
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
