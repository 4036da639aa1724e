//! The target that draws each pixel of the image as a rect of the surface: for a scale, a quarter
//! turn or a nine-slice.

pub(crate) mod axis;
mod turn;
mod widen;

use core::ops::Range;

use self::axis::Axis;
use crate::canvas::kernels::HAS_VECTORS;
use crate::canvas::surface::Surface;
use crate::format::{Color, Format};
use crate::image::block::{Block, Cover};
use crate::image::piece::{Content, Piece, Target};
use crate::image::texels::Texels;
use crate::image::window::Window;
use crate::support::checked::range;

/// How many opaque pixels are gathered from a piece before they are widened.
const BATCH: usize = 64;

pub(crate) struct Stretched<'a, 'b, C: Color, const N: usize> {
    surface: &'a mut Surface<'b, C>,
    /// Where the image's columns and rows go. With swapped axes, its columns go down the screen.
    columns: Axis<N>,
    rows: Axis<N>,
    swaps_axes: bool,
    window: Window,
}

impl<'a, 'b, C: Color, const N: usize> Stretched<'a, 'b, C, N> {
    /// Whether opaque pixels go a run at a time, which is worth its code only off a microcontroller.
    const WIDENS: bool = HAS_VECTORS && C::BITS >= 8;

    #[inline]
    pub(crate) fn new(
        surface: &'a mut Surface<'b, C>,
        (across, down): (Axis<N>, Axis<N>),
        swaps_axes: bool,
    ) -> Self {
        let (columns, rows) = if swaps_axes { (down, across) } else { (across, down) };
        let window = Window { columns: columns.visible(), rows: rows.visible() };
        Self { surface, columns, rows, swaps_axes, window }
    }

    #[inline(always)]
    fn put_piece<F: Format<Color = C>>(&mut self, piece: &impl Piece<F>) {
        let Some(part) = piece.part_in(&self.window) else { return };
        for y in part.rows() {
            let lines = self.rows.cover(y..y + 1);
            match piece.content() {
                Content::Color(color, alpha) => self.lay(part.columns(), lines, (color, alpha)),
                Content::Block(block @ Block { cover: Cover::Opaque, .. })
                    if Self::WIDENS && Texels::<F>::ARE_WORDS && !self.swaps_axes =>
                {
                    let Some(pixels) = block.words(part.columns(), y) else { return };
                    self.widen(part.columns(), lines, pixels);
                }
                // In an arm of its own, the loop need not ask for each pixel what its cover is.
                Content::Block(Block { cover: Cover::Mask(_), .. }) if Self::WIDENS => {
                    self.put_row(part.columns(), lines, |x| piece.pixel(x, y));
                }
                Content::Block(Block { cover: Cover::Alphas(_), .. }) if Self::WIDENS => {
                    self.put_row(part.columns(), lines, |x| piece.pixel(x, y));
                }
                _ => self.put_row(part.columns(), lines, |x| piece.pixel(x, y)),
            }
        }
    }

    /// Draws visible `columns` of a row that covers `lines` of the screen.
    #[inline(always)]
    fn put_row(
        &mut self,
        columns: Range<usize>,
        lines: Range<i32>,
        pixel: impl Fn(usize) -> (C::Pixel, u8),
    ) {
        let mut batch = [C::Pixel::default(); BATCH];
        let mut x = columns.start;
        while x < columns.end {
            let first = x;
            let (color, alpha) = pixel(x);
            if Self::WIDENS && alpha == u8::MAX && !self.swaps_axes {
                for slot in batch.iter_mut().take(columns.end - first) {
                    let (color, u8::MAX) = pixel(x) else { break };
                    *slot = color;
                    x += 1;
                }
                self.widen(first..x, lines.clone(), range(&batch, 0, x - first));
                continue;
            }
            x += 1;
            if alpha != 0 {
                // Neighbours that are alike make one rect.
                while x < columns.end && pixel(x) == (color, alpha) {
                    x += 1;
                }
                self.lay(first..x, lines.clone(), (color, alpha));
            }
        }
    }

    /// Lays one pixel over all that some visible columns of a row cover.
    #[inline]
    fn lay(&mut self, columns: Range<usize>, lines: Range<i32>, pixel: (C::Pixel, u8)) {
        let along = self.columns.cover(columns);
        let (across, down) = if self.swaps_axes { (lines, along) } else { (along, lines) };
        self.surface.lay(across, down, pixel);
    }
}

impl<C: Color, F: Format<Color = C>, const N: usize> Target<F> for Stretched<'_, '_, C, N> {
    fn window(&self) -> &Window {
        &self.window
    }

    #[inline]
    fn put<P: Piece<F>>(mut self, pieces: impl Iterator<Item = P> + Clone) {
        let is_copied = |piece: P| {
            matches!(
                piece.content(),
                Content::Block(Block { cover: Cover::Opaque | Cover::Keyed(_), .. })
            )
        };
        if const { N == 1 && Self::WIDENS && Texels::<F>::ARE_WORDS && (P::IS_OPAQUE || !P::IS_RUN) }
            && self.is_doubled()
            && (P::IS_OPAQUE || pieces.clone().all(is_copied))
        {
            return match self.columns.is_flipped {
                true => self.put_doubled::<F, P, true>(pieces),
                false => self.put_doubled::<F, P, false>(pieces),
            };
        }
        for piece in pieces {
            if N == 1 && self.is_only_turned() {
                self.put_turned(&piece);
            } else {
                self.put_piece(&piece);
            }
        }
    }
}
