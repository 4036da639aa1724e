//! Stretching opaque words a run at a time.

use core::ops::Range;

use super::Stretched;
use crate::canvas::kernels::{blocks, copy};
use crate::format::index::narrow;
use crate::format::{Color, Format, Word};
use crate::image::block::Cover;
use crate::image::piece::{Content, Piece};
use crate::support::checked::{range, range_mut};

impl<C: Color, const N: usize> Stretched<'_, '_, C, N> {
    /// Whether the scale is 2, which is the commonest, and no pixel is cut.
    pub(super) fn is_doubled(&self) -> bool {
        let window = self.window.clone();
        self.columns.scale() == Some(2)
            && !self.swaps_axes
            && self.columns.is_all_visible()
            && self.columns.cover(window.columns.clone()).len() == 2 * window.columns.len()
            && self.rows.cover(window.rows.clone()).len() == 2 * window.rows.len()
    }

    /// Draws blocks of words that are opaque or keyed, where it [is doubled](Self::is_doubled).
    #[inline(never)]
    pub(super) fn put_doubled<F: Format<Color = C>, P: Piece<F>, const MIRRORED: bool>(
        self,
        pieces: impl Iterator<Item = P>,
    ) {
        let first = self.surface.index(self.columns.first_pixel(), self.rows.first_pixel());
        let (buffer, pitch) = (&mut *self.surface.buffer, narrow(self.surface.pitch));
        let step = if self.rows.is_flipped { pitch.wrapping_neg() } else { pitch };
        for piece in pieces {
            let Content::Block(block) = piece.content() else { return };
            let area = if P::IS_RUN { piece.area() } else { self.window.area() };
            let right = if MIRRORED { 1usize.wrapping_sub(area.columns().end) } else { area.x };
            for y in area.rows() {
                let Some(source) = block.words(area.columns(), y) else { return };
                let offset = y.wrapping_mul(step).wrapping_add(right).wrapping_mul(2);
                let upper = narrow(first).wrapping_add(offset);
                for start in [upper, upper.wrapping_add(pitch)] {
                    let Some(row) = buffer.get_mut(start..) else { return };
                    let Some(row) = row.get_mut(..2 * area.width) else { break };
                    match block.cover {
                        Cover::Keyed(key) => {
                            blocks::copy::<_, 2, MIRRORED>(row, source, Some(Word::truncate(key)))
                        }
                        _ => blocks::copy::<_, 2, MIRRORED>(row, source, None),
                    }
                }
            }
        }
    }

    /// Draws the opaque `pixels` of visible `columns`, in a row that covers `lines` of the screen.
    #[inline(never)]
    pub(super) fn widen(&mut self, columns: Range<usize>, lines: Range<i32>, pixels: &[C::Pixel]) {
        let across = self.columns.cover(columns.clone());
        // At a small scale, widening several pixels at once is as fast as copying them.
        match self.columns.scale() {
            Some(2) if across.len() == 2 * pixels.len() => self.repeat::<2>(across, lines, pixels),
            Some(3) if across.len() == 3 * pixels.len() => self.repeat::<3>(across, lines, pixels),
            Some(4) if across.len() == 4 * pixels.len() => self.repeat::<4>(across, lines, pixels),
            _ if lines.is_empty() => {}
            _ => {
                self.stretch(columns, lines.start, pixels);
                self.copy_down(across, lines);
            }
        }
    }

    #[inline(always)]
    fn repeat<const SCALE: usize>(
        &mut self,
        across: Range<i32>,
        lines: Range<i32>,
        pixels: &[C::Pixel],
    ) {
        for y in lines {
            let row = self.surface.row(across.clone(), y);
            if self.columns.is_flipped {
                blocks::copy::<_, SCALE, true>(row, pixels, None);
            } else {
                blocks::copy::<_, SCALE, false>(row, pixels, None);
            }
        }
    }

    /// Draws at any size, in row `y` of the screen.
    fn stretch(&mut self, columns: Range<usize>, y: i32, pixels: &[C::Pixel]) {
        let positions = self.columns.stored(columns);
        for section in self.columns.sections {
            let share = section.share_of(&positions);
            if share.is_empty() {
                continue;
            }
            let source = range(pixels, share.start - positions.start, share.len());
            let widths = self.columns.widths(section, share.start);
            let row = self.surface.row(self.columns.cover(self.columns.stored(share)), y);
            if section.keeps_its_size() && !self.columns.is_flipped {
                copy::row::<_, false>(row, source);
            } else {
                blocks::stretch(row, source, self.columns.is_flipped, widths);
            }
        }
    }

    /// Copies the first of `lines` to the others.
    fn copy_down(&mut self, across: Range<i32>, lines: Range<i32>) {
        let start = narrow(self.surface.index(across.start, lines.start));
        let pitch = narrow(self.surface.pitch);
        let from_start = self.surface.buffer.get_mut(start..).unwrap_or_default();
        let Some((first_row, below)) = from_start.split_at_mut_checked(across.len()) else {
            return;
        };
        for count in 1..lines.len() {
            let row = range_mut(below, count * pitch - first_row.len(), first_row.len());
            copy::row::<_, false>(row, first_row);
        }
    }
}
