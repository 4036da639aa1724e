//! A grid of cells, and where those are in the map's pixels.

use core::ops::RangeInclusive;

use super::stagger::{Stagger, divided};
use crate::geometry::rect::{Rect, saturate};

#[derive(Clone, Copy, Debug)]
pub struct GridTable {
    pub order: Order,
    /// A grid that has one goes right and down.
    pub stagger: Option<&'static Stagger>,
    /// Neither is 0.
    pub cell_size: (i32, i32),
    /// In cells.
    pub area: Rect,
    /// The pixel that is in the middle of the view when all layers line up.
    pub parallax_origin: (i32, i32),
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

impl GridTable {
    #[inline]
    pub(crate) const fn is_isometric(&self) -> bool {
        matches!(self.order, Order::Isometric)
    }

    #[inline]
    pub(crate) const fn pixel_to_cell(&self, x: i32, y: i32) -> (i32, i32) {
        let area = self.area;
        if let Some(stagger) = self.stagger {
            let (column, row) = stagger.cell_at(x, y);
            return (saturate(area.x as i64 + column), saturate(area.y as i64 + row));
        }
        let (width, height) = self.cell_size;
        if !self.is_isometric() {
            return match (x.checked_div_euclid(width), y.checked_div_euclid(height)) {
                (Some(column), Some(row)) => {
                    (area.x.saturating_add(column), area.y.saturating_add(row))
                }
                _ => (area.x, area.y),
            };
        }
        // The way from the grid's top corner to the pixel's centre, in which `cell` is one cell.
        let (width, height) = (width as i64, height as i64);
        let across = (2 * x as i64 + 1 - area.h as i64 * width) * height;
        let down = (2 * y as i64 + 1) * width;
        let cell = 2 * width * height;
        let column = area.x as i64 + divided(down + across, cell).0;
        let row = area.y as i64 + divided(down - across, cell).0;
        (saturate(column), saturate(row))
    }

    #[inline]
    pub(crate) const fn cell_rect(&self, x: i32, y: i32) -> Rect {
        let area = self.area;
        let (width, height) = (self.cell_size.0 as u32, self.cell_size.1 as u32);
        let column = x as i64 - area.x as i64;
        let row = y as i64 - area.y as i64;
        let (left, top) = if let Some(stagger) = self.stagger {
            stagger.corner(column, row)
        } else if self.is_isometric() {
            let across = column - row + area.h as i64 - 1;
            ((across * width as i64) >> 1, ((column + row) * height as i64) >> 1)
        } else {
            (column * width as i64, row * height as i64)
        };
        Rect::new(saturate(left), saturate(top), width, height)
    }

    /// The columns and the rows, from first to last, that a rect of the map's pixels may touch.
    #[inline]
    pub(crate) fn near(&self, rect: Rect) -> (RangeInclusive<i32>, RangeInclusive<i32>) {
        let right = saturate(rect.right() - 1);
        let bottom = saturate(rect.bottom() - 1);
        // On an isometric map, each of the four limits is at a different corner.
        // On a staggered one, a side of the rect zigzags through one more line than its corner.
        let margin = i32::from(self.stagger.is_some());
        let first_column = self.pixel_to_cell(rect.x, rect.y).0.saturating_sub(margin);
        let last_column = self.pixel_to_cell(right, bottom).0.saturating_add(margin);
        let first_row = self.pixel_to_cell(right, rect.y).1.saturating_sub(margin);
        let last_row = self.pixel_to_cell(rect.x, bottom).1.saturating_add(margin);

        let area = self.area;
        let columns = first_column.max(area.x)..=last_column.min(saturate(area.right() - 1));
        (columns, first_row.max(area.y)..=last_row.min(saturate(area.bottom() - 1)))
    }

    /// The box of a cell that is [`near`](Self::near) a rect, if the rect touches that cell.
    #[inline]
    pub(crate) fn touched(&self, x: i32, y: i32, rect: Rect) -> Option<Rect> {
        let place = self.cell_rect(x, y);
        let Some(stagger) = self.stagger else { return place.intersects(rect).then_some(place) };
        // If any of the rect's pixels is in the cell, the one nearest to the cell's middle is.
        let (across, down) = stagger.middle();
        let nearest_x = place.x.saturating_add(across).min(saturate(rect.right() - 1)).max(rect.x);
        let nearest_y = place.y.saturating_add(down).min(saturate(rect.bottom() - 1)).max(rect.y);
        (!rect.is_empty() && self.pixel_to_cell(nearest_x, nearest_y) == (x, y)).then_some(place)
    }

    /// The box around a rect of cells, which is not empty.
    #[inline]
    pub(crate) fn bounds_of(&self, cells: Rect) -> Rect {
        let right = cells.x.wrapping_add_unsigned(cells.w).wrapping_sub(1);
        let bottom = cells.y.wrapping_add_unsigned(cells.h).wrapping_sub(1);
        let corners = |left, top| {
            let side = |x| self.cell_rect(x, top).union(self.cell_rect(x, bottom));
            side(left).union(side(right))
        };
        let outer = corners(cells.x, cells.y);
        if self.stagger.is_none() {
            return outer;
        }
        // The second line is shifted if the first is not.
        outer
            .union(corners(right.min(cells.x.wrapping_add(1)), bottom.min(cells.y.wrapping_add(1))))
    }

    /// Those of its cells that share an edge with one, clockwise.
    #[inline]
    pub(crate) fn neighbors(self, x: i32, y: i32) -> impl Iterator<Item = (i32, i32)> + Clone {
        let area = self.area;
        let ways = match self.stagger {
            Some(stagger) => stagger.ways_out(x.wrapping_sub(area.x), y.wrapping_sub(area.y)),
            None => [Some((0, -1)), Some((1, 0)), Some((0, 1)), Some((-1, 0)), None, None],
        };
        ways.into_iter().filter_map(move |way| {
            let (across, down) = way?;
            let (column, row) = (x.checked_add(across)?, y.checked_add(down)?);
            area.contains(column, row).then_some((column, row))
        })
    }
}
