//! Turning by a quarter with no scale, where each row of the image goes down a column of the screen.

use super::Stretched;
use crate::canvas::kernels::copy;
use crate::format::index::narrow;
use crate::format::{Color, Format};
use crate::image::block::{Block, Cover};
use crate::image::piece::{Content, Piece};
use crate::image::texels::Texels;

impl<C: Color, const N: usize> Stretched<'_, '_, C, N> {
    #[inline(always)]
    pub(super) fn is_only_turned(&self) -> bool {
        self.swaps_axes && self.columns.scale() == Some(1)
    }

    /// Draws a piece where it [is only turned](Self::is_only_turned).
    #[inline(always)]
    pub(super) fn put_turned<F: Format<Color = C>>(&mut self, piece: &impl Piece<F>) {
        let Some(part) = piece.part_in(&self.window) else { return };
        let is_upwards = self.columns.is_flipped;
        let first_y = self.columns.place_of(part.x);
        for row in part.rows() {
            let x = self.rows.place_of(row);
            if const { Self::WIDENS && Texels::<F>::ARE_WORDS }
                && let Content::Block(block @ Block { cover: Cover::Opaque, .. }) = piece.content()
            {
                let Some(pixels) = block.words(part.columns(), row) else { return };
                let (start, pitch) =
                    (narrow(self.surface.index(x, first_y)), narrow(self.surface.pitch));
                let step = if is_upwards { pitch.wrapping_neg() } else { pitch };
                copy::column(self.surface.buffer, start, step, pixels);
                continue;
            }
            let mut y = first_y;
            for column in part.columns() {
                self.surface.lay_pixel(x, y, piece.pixel(column, row));
                y = y.wrapping_add(if is_upwards { -1 } else { 1 });
            }
        }
    }
}
