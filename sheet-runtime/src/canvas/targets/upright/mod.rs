//! The target that draws each pixel of the image as one pixel of the surface.

mod painter;

use core::ops::Range;

use self::painter::Painter;
use crate::canvas::kernels::HAS_VECTORS;
use crate::canvas::kernels::copy::Copier;
use crate::canvas::kernels::place::Place;
use crate::canvas::surface::Surface;
use crate::format::index::PixelIndex;
use crate::format::{Format, Pixel};
use crate::image::piece::{Piece, Target};
use crate::image::shape::Shape;
use crate::image::texels::Texels;
use crate::image::window::{Window, shown};

/// With `MIRRORED`, left and right change places.
pub(crate) struct Upright<'a, F: Format, const MIRRORED: bool> {
    buffer: &'a mut [Pixel<F>],
    place: Place,
    copier: Copier,
    window: Window,
    /// Whether the window has every column.
    is_uncut: bool,
}

impl<'a, F: Format, const MIRRORED: bool> Upright<'a, F, MIRRORED> {
    /// For stored pixels whose rect is at (`left`, `top`), and of which `rows` are [`shown`].
    /// Returns `None` if no column is.
    #[inline(always)]
    pub(crate) fn new(
        surface: &'a mut Surface<'_, F::Color>,
        shape: &Shape,
        (left, top): (i32, i32),
        (rows, is_upside_down): (Range<usize>, bool),
        copier: Copier,
    ) -> Option<Self> {
        let columns = shown(left, shape.width, surface.visible.columns(), MIRRORED)?;
        let mut place = Place { is_upside_down, ..surface.place(left, top) };
        if MIRRORED {
            place.column = place.column.wrapping_add(PixelIndex::from(shape.width) - 1);
        }
        if is_upside_down {
            place.row = place.row.wrapping_add(PixelIndex::from(shape.height) - 1);
        }
        let is_uncut = columns.end - columns.start == shape.width.into();
        Some(Self {
            buffer: surface.buffer,
            place,
            copier,
            window: Window { columns, rows },
            is_uncut,
        })
    }
}

impl<F: Format, const MIRRORED: bool> Target<F> for Upright<'_, F, MIRRORED> {
    #[inline(always)]
    fn window(&self) -> &Window {
        &self.window
    }

    #[inline(always)]
    fn put<P: Piece<F>>(self, pieces: impl Iterator<Item = P> + Clone) {
        // On a microcontroller, a second loop is worth its code only for a plain copy.
        if const { P::IS_RUN && (HAS_VECTORS || (P::IS_OPAQUE && Texels::<F>::ARE_WORDS && !MIRRORED)) }
            && self.is_uncut
        {
            return put_uncut::<F, P, MIRRORED>(self.buffer, self.place, pieces);
        }
        let Self { buffer, place, copier, .. } = self;
        Painter::<F, MIRRORED>::with(
            (buffer, place, copier),
            pieces,
            #[inline(always)]
            |mut painter, pieces| {
                for piece in pieces {
                    if let Some(part) = piece.part_in(&self.window) {
                        painter.paint(&piece, part);
                    }
                }
            },
        );
    }
}

/// Puts runs that need no clipping. It is kept out of line, so that its loop has all the registers.
#[inline(never)]
fn put_uncut<F: Format, P: Piece<F>, const MIRRORED: bool>(
    buffer: &mut [Pixel<F>],
    place: Place,
    runs: impl Iterator<Item = P> + Clone,
) {
    Painter::<F, MIRRORED>::with(
        (buffer, place, Copier::InLine),
        runs,
        #[inline(always)]
        |mut painter, runs| {
            runs.fold(
                (),
                #[inline(always)]
                |(), run| painter.paint(&run, run.area()),
            );
        },
    );
}
