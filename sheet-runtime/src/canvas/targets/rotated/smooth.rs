//! Rotation in which each pixel of the screen mixes the four stored pixels around its centre.
//!
//! A compressed image can't be read in any order. So the screen is drawn in small squares, and the
//! pixels that each one needs are first put in a patch on the stack.

use core::ops::Range;

use super::transform::{POSITION_BITS, Transform};
use crate::canvas::kernels::composite;
use crate::canvas::surface::{Edges, Surface};
use crate::format::{Color, Format};
use crate::image::piece::{Piece, Source, Target};
use crate::image::window::{Area, Window};

const SQUARE_SIDE: i32 = 8;
/// The centres of a square's pixels span at most 7 times the root of 2, and a neighbour lies past each end.
const PATCH_SIDE: usize = 12;
const PATCH_LEN: usize = PATCH_SIDE * PATCH_SIDE;
/// The bits of a neighbour's share on one axis.
const SHARE_BITS: u32 = 8;

/// `fill` puts the image, whose pixels are `stored`, on a patch.
pub(crate) fn draw<C: Color>(
    surface: &mut Surface<'_, C>,
    stored: Area,
    transform: Transform,
    mut fill: impl FnMut(&mut Patch<C>),
) {
    let (transform, cells) = transform.between_centers(stored);
    let Some(visible) = surface.visible.rect().intersection(transform.bounds(cells)) else {
        return;
    };
    let Some(across) = Ruler::new(transform.columns.measure(), transform.center) else { return };
    let Some(down) = Ruler::new(transform.rows.measure(), transform.center) else { return };

    let visible = Edges::of(visible);
    let mut top = visible.top;
    while top < visible.bottom {
        let bottom = top.saturating_add(SQUARE_SIDE).min(visible.bottom);
        let mut left = visible.left;
        while left < visible.right {
            let right = left.saturating_add(SQUARE_SIDE).min(visible.right);
            let square = Edges { left, top, right, bottom };
            if let Some(columns) = across.needed_by(square, stored.width)
                && let Some(rows) = down.needed_by(square, stored.height)
            {
                let mut patch = Patch::<C>::new(Window { columns, rows });
                fill(&mut patch);
                patch.draw(surface, square, (across, down));
            }
            left = right;
        }
        top = bottom;
    }
}

/// Says where a pixel of the screen is along one axis of the image, with [`POSITION_BITS`].
///
/// The whole part is the later of two neighbours, and the fraction is that one's share.
#[derive(Clone, Copy)]
struct Ruler {
    at_origin: i64,
    by_x: i64,
    by_y: i64,
}

impl Ruler {
    fn new(measure: Option<[i64; 3]>, (x, y): (i32, i32)) -> Option<Self> {
        let [at_center, by_x, by_y] = measure?;
        let to_center = Self { at_origin: 0, by_x, by_y }.at(x, y);
        let rounding = 1 << (POSITION_BITS - SHARE_BITS - 1);
        Some(Self {
            at_origin: at_center.wrapping_sub(to_center).wrapping_add(rounding),
            by_x,
            by_y,
        })
    }

    fn at(self, x: i32, y: i32) -> i64 {
        let moved = self.by_x.wrapping_mul(x.into()).wrapping_add(self.by_y.wrapping_mul(y.into()));
        self.at_origin.wrapping_add(moved)
    }

    /// Those of `len` stored pixels that a square mixes, if there are any.
    fn needed_by(self, square: Edges, len: usize) -> Option<Range<usize>> {
        let (left, right) = ordered_by(self.by_x, (square.left, square.right - 1));
        let (top, bottom) = ordered_by(self.by_y, (square.top, square.bottom - 1));
        let first = ((self.at(left, top) >> POSITION_BITS) - 1).max(0);
        let end = ((self.at(right, bottom) >> POSITION_BITS) + 1).min(len as i64);
        let end = end.min(first + PATCH_SIDE as i64);
        (first < end).then_some(first as usize..end as usize)
    }
}

fn ordered_by(slope: i64, (first, last): (i32, i32)) -> (i32, i32) {
    if slope < 0 { (last, first) } else { (first, last) }
}

/// The pixels of a window.
pub(crate) struct Patch<C: Color> {
    pub(crate) window: Window,
    colors: [C::Pixel; PATCH_LEN],
    alphas: [u8; PATCH_LEN],
    is_blank: bool,
}

impl<C: Color> Patch<C> {
    fn new(window: Window) -> Self {
        Self {
            window,
            colors: [Default::default(); PATCH_LEN],
            alphas: [0; PATCH_LEN],
            is_blank: true,
        }
    }

    /// Takes what it needs of a part of the image, whose top left is the stored pixel (`x`, `y`).
    pub(crate) fn take<S: Source<Format: Format<Color = C>>>(
        &mut self,
        part: &S,
        (x, y): (usize, usize),
    ) {
        let within = |range: &Range<usize>, start: usize, len: u16| {
            range.start.saturating_sub(start)..range.end.saturating_sub(start).min(len.into())
        };
        let columns = within(&self.window.columns, x, part.shape().width);
        let rows = within(&self.window.rows, y, part.shape().height);
        if !columns.is_empty() && !rows.is_empty() {
            let shift =
                (x.wrapping_sub(self.window.columns.start), y.wrapping_sub(self.window.rows.start));
            part.put_on(Filling { patch: self, window: Window { columns, rows }, shift });
        }
    }

    /// `column` and `row` count from the window's top left, and may lie outside it.
    #[inline(always)]
    fn pixel(&mut self, column: usize, row: usize) -> Option<(&mut C::Pixel, &mut u8)> {
        let index = (column < PATCH_SIDE && row < PATCH_SIDE).then(|| row * PATCH_SIDE + column)?;
        self.colors.get_mut(index).zip(self.alphas.get_mut(index))
    }

    #[inline(never)]
    fn draw(
        &mut self,
        surface: &mut Surface<'_, C>,
        square: Edges,
        (across, down): (Ruler, Ruler),
    ) {
        if self.is_blank {
            return;
        }
        for y in square.rows() {
            let (mut column, mut row) = (across.at(square.left, y), down.at(square.left, y));
            for x in square.columns() {
                let pixel = self.mixed(column, row);
                if pixel.1 != 0 {
                    surface.lay_pixel(x, y, pixel);
                }
                column = column.wrapping_add(across.by_x);
                row = row.wrapping_add(down.by_x);
            }
        }
    }

    /// A colour counts by its alpha, so what is invisible never darkens an edge.
    fn mixed(&mut self, column: i64, row: i64) -> (C::Pixel, u8) {
        let mut color = C::Pixel::default();
        let mut total: u32 = 0;
        for (row, row_share) in neighbors(row, self.window.rows.start) {
            for (column, column_share) in neighbors(column, self.window.columns.start) {
                let Some((&mut own, &mut alpha)) = self.pixel(column, row) else { continue };
                let weight = row_share * column_share * u32::from(alpha);
                if weight == 0 {
                    continue;
                }
                total += weight;
                color = if total == weight || own == color {
                    own
                } else {
                    let strength = (weight * 255).checked_div(total).unwrap_or(0);
                    composite::<C>(color, (own, strength as u8))
                };
            }
        }
        (color, ((total + (1 << (2 * SHARE_BITS - 1))) >> (2 * SHARE_BITS)) as u8)
    }
}

/// The two pixels around a position, counted from `first`, each with its share.
#[inline(always)]
fn neighbors(position: i64, first: usize) -> [(usize, u32); 2] {
    let later = ((position >> POSITION_BITS) as usize).wrapping_sub(first);
    let share = (position >> (POSITION_BITS - SHARE_BITS)) as u32 % (1 << SHARE_BITS);
    [(later.wrapping_sub(1), (1 << SHARE_BITS) - share), (later, share)]
}

/// The target that puts pixels in a patch.
struct Filling<'a, C: Color> {
    patch: &'a mut Patch<C>,
    window: Window,
    /// From a pixel's place in its image to that in the patch. It wraps.
    shift: (usize, usize),
}

impl<C: Color, F: Format<Color = C>> Target<F> for Filling<'_, C> {
    fn window(&self) -> &Window {
        &self.window
    }

    fn put<P: Piece<F>>(self, pieces: impl Iterator<Item = P> + Clone) {
        for piece in pieces {
            let Some(part) = piece.part_in(&self.window) else { continue };
            for y in part.rows() {
                for x in part.columns() {
                    let (column, row) =
                        (x.wrapping_add(self.shift.0), y.wrapping_add(self.shift.1));
                    let Some((color, alpha)) = self.patch.pixel(column, row) else { continue };
                    (*color, *alpha) = piece.pixel(x, y);
                    let is_visible = *alpha != 0;
                    self.patch.is_blank &= !is_visible;
                }
            }
        }
    }
}
