//! The layouts. Each file explains its bytes and yields its pieces, and `sheet-codegen` has an
//! encoder of the same name.

mod alpha_runs;
mod dense;
mod own_colors;
mod packed;
mod paletted;
mod runs;
mod spans;
mod tiles;

use core::iter::once;

use super::layout::Layout;
use super::piece::{Source, Target};
use super::shape::Shape;
use super::value::Image;
use crate::encoding::{Alpha, Encoding};
use crate::format::Format;

impl<F: Format, E: Encoding, A: Alpha> Source for Image<'_, F, E, A> {
    type Format = F;

    #[inline(always)]
    fn shape(&self) -> &Shape {
        &self.shape
    }

    /// Each layout is tested against the constants of the image's type, so that a program links
    /// only those that it can have.
    #[inline(always)]
    fn put_on(&self, target: impl Target<F>) {
        let rows = target.window().rows.clone();
        if E::HAS_SPANS && self.layout == Layout::Spans {
            let Some(spans) = spans::pieces(self, rows) else { return };
            target.put(spans);
        } else if E::IS_COMPRESSED && self.layout == Layout::Runs {
            let Some(runs) = runs::pieces(self, rows) else { return };
            target.put(runs);
        } else if E::IS_COMPRESSED && self.layout == Layout::Paletted {
            let Some(piece) = paletted::piece(self) else { return };
            target.put(once(piece));
        } else if E::IS_COMPRESSED && F::ALPHA_ONLY && self.layout == Layout::AlphaRuns {
            target.put(alpha_runs::pieces(self, rows));
        } else if E::HAS_TILES {
            target.put(once(tiles::piece(self)));
        } else {
            // Glyphs of alphas are packed by default.
            let is_packed = (E::IS_PACKED || F::ALPHA_ONLY) && self.layout.is_packed();
            let piece = if is_packed { Some(packed::piece(self)) } else { dense::piece(self) };
            let Some(piece) = piece else { return };
            target.put(once(piece));
        }
    }
}
