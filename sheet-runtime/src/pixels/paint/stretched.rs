//! The sink that draws each pixel of the image as a block of the surface, in little code.

use core::ops::Range;

use super::axes::Axis;
use crate::pixels::format::Color;
use crate::pixels::plane;
use crate::pixels::run::Run;
use crate::pixels::sink::Sink;
use crate::pixels::surface::Surface;

/// `columns` and `rows` say where each block starts and ends.
pub(super) struct Stretched<'a, 'b, C: Color, const N: usize> {
    pub(super) surface: &'a mut Surface<'b, C>,
    pub(super) columns: Axis<N>,
    pub(super) rows: Axis<N>,
}

impl<C: Color, const N: usize> Stretched<'_, '_, C, N> {
    /// Lays one pixel over a visible rect of the screen.
    #[inline(always)]
    fn block(&mut self, columns: Range<i32>, rows: Range<i32>, (color, alpha): (C::Pixel, u8)) {
        for y in rows {
            let start = self.surface.index(columns.start, y);
            if alpha == u8::MAX {
                plane::fill::<C>(self.surface.buffer, start, columns.len(), color);
            } else {
                plane::update::<C>(self.surface.buffer, start, columns.len(), |_, under| {
                    C::over(under, color, alpha)
                });
            }
        }
    }
}

impl<C: Color, const N: usize> Sink<C> for Stretched<'_, '_, C, N> {
    fn rows(&self) -> Range<usize> {
        self.rows.visible()
    }

    fn solid(&mut self, run: Run, pixel: impl Fn(usize) -> C::Pixel) {
        self.soft(run, |along| (pixel(along), u8::MAX));
    }

    fn fill(&mut self, run: Run, color: C::Pixel) {
        let positions = self.columns.positions(run.x, run.len);
        if !positions.is_empty() {
            self.block(
                self.columns.cover(positions),
                self.rows.cover_stored(run.y),
                (color, u8::MAX),
            );
        }
    }

    fn soft(&mut self, run: Run, pixel: impl Fn(usize) -> (C::Pixel, u8)) {
        let rows = self.rows.cover_stored(run.y);
        let visible = self.columns.positions(run.x, run.len);
        for section in self.columns.sections {
            let positions = section.share_of(&visible);
            if positions.is_empty() {
                continue;
            }
            let mut steps = self.columns.steps(section, positions.start);
            let mut position = positions.start;
            while position < positions.end {
                let (color, alpha) = pixel(self.columns.stored_at(position) - run.x);
                let (near, mut far) = steps.step();
                position += 1;
                // Neighbours that are alike make one block.
                while position < positions.end
                    && pixel(self.columns.stored_at(position) - run.x) == (color, alpha)
                {
                    (_, far) = steps.step();
                    position += 1;
                }
                if alpha != 0 {
                    self.block(self.columns.between(near, far), rows.clone(), (color, alpha));
                }
            }
        }
    }
}
