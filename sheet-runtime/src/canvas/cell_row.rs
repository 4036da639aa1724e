//! Clipping a row of a map's cells once, for all of its tiles that are stored as whole rows of words.
//!
//! A strip shows so few rows of a tile that clipping each would cost as much as copying it.

use super::kernels::HAS_VECTORS;
use super::kernels::cells::{Band, Filler};
use super::surface::{Edges, Surface};
use crate::encoding::{Alpha, Encoding};
use crate::format::index::narrow;
use crate::format::{Color, Format, Pixel, Word, cast};
use crate::image::layout::Layout;
use crate::image::texels::Texels;
use crate::image::value::Image;
use crate::image::window::shown;

/// What a surface shows of a row of cells. Every tile that is drawn in it lies within the row.
pub(crate) struct CellRow {
    band: Band,
    /// Where the band starts: at a column of the screen, and how far below the top of the cells.
    left: i32,
    down: i32,
    /// The first row that shows of a tile which fills a cell.
    first_row: u16,
}

impl CellRow {
    /// Whether [`copy`](Self::copy) is quicker than the kernels that draw any image.
    pub(crate) const COPIES: bool = !HAS_VECTORS;

    /// For cells at `top`, whose tiles are all drawn `down` from there.
    ///
    /// Returns `None` if `F` has no words, no row is visible, or the buffer's pitch is past a `u16`.
    #[inline(always)]
    pub(crate) fn new<F: Format>(
        surface: &Surface<'_, F::Color>,
        (top, down): (i32, i32),
        height: i32,
    ) -> Option<Self> {
        if !Texels::<F>::ARE_WORDS {
            return None;
        }
        let Edges { left, right, .. } = surface.visible;
        let top = top.wrapping_add(down);
        let rows = shown(top, height.try_into().ok()?, surface.visible.rows(), false)?;
        let start = narrow(surface.index(left, top.wrapping_add(rows.start as i32)));
        // No more of a row is visible than the pitch.
        let size = (right.wrapping_sub(left) as u16, (rows.end - rows.start) as u16);
        let band = Band::new(start, surface.pitch.try_into().ok()?, size)?;
        Some(Self { band, left, down: down + rows.start as i32, first_row: rows.start as u16 })
    }

    /// Whether all the columns of a cell at `left` are visible.
    #[inline(always)]
    pub(crate) fn is_uncut(&self, left: i32, width: i32) -> bool {
        self.band.has_columns(left.wrapping_sub(self.left) as usize, width as usize)
    }

    /// Starts on the cells from the one at `left`.
    #[inline(always)]
    pub(crate) fn filler<'a, C: Color>(
        &self,
        surface: &'a mut Surface<'_, C>,
        left: i32,
        (width, height): (i32, i32),
    ) -> Option<Filler<'a, C::Pixel>> {
        let column = left.wrapping_sub(self.left) as usize;
        let size = (width.try_into().ok()?, height.try_into().ok()?);
        self.band.filler(surface.buffer, (column, self.first_row), size)
    }

    /// Copies an image that is opaque or keyed, with its untrimmed box at `x` on the screen, and
    /// `down` from the top of the cells.
    #[inline(always)]
    pub(crate) fn copy<F: Format, E: Encoding, A: Alpha>(
        &self,
        surface: &mut Surface<'_, F::Color>,
        image: &Image<'_, F, E, A>,
        (x, down): (i32, i32),
    ) {
        let left = x.wrapping_sub(self.left).wrapping_add(image.shape.left.into());
        let top = down.wrapping_sub(self.down).wrapping_add(image.shape.top.into());
        let pixels = cast::words::<Pixel<F>>(image.data);
        let size = (image.shape.width, image.shape.height);
        let Some(columns) = self.band.part(surface.buffer, (left, top), pixels, size) else {
            return;
        };
        if image.layout == Layout::Keyed {
            columns.copy_unless(Word::truncate(image.key));
        } else {
            columns.copy();
        }
    }
}
