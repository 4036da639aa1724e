//! A sprite's own list of colours, which the paletted layout and that of runs start with.
//!
//! | Bytes | Holds |
//! |---|---|
//! | as many as the texels take | a texel for each colour |
//! | one for each colour, or none | its alpha, if the image blends and its texels don't hold that |

use super::texels::Texels;
use crate::pixels::encoding::Alpha;
use crate::pixels::format::{Format, Pixel};
use crate::pixels::image::Image;
use crate::pixels::index::{PixelIndex, narrow, widen};

#[derive(Clone, Copy)]
pub(super) struct OwnColors<'a, F: Format> {
    texels: Texels<'a, F>,
    /// Where in the image's bytes the alphas start, if there are any.
    first_alpha: usize,
    /// Where in the image's bytes the list ends.
    pub(super) end: usize,
}

impl<'a, F: Format> OwnColors<'a, F> {
    #[inline(always)]
    pub(super) fn of<E, A: Alpha>(image: &Image<'a, F, E, A>, count: PixelIndex) -> Self {
        let first_alpha = Texels::<F>::bytes_in(count);
        let has_alphas = A::BLENDS && !Texels::<F>::HOLD_ALPHA;
        let end = if has_alphas { first_alpha + narrow(count) } else { first_alpha };
        Self { texels: Texels::of(image), first_alpha, end }
    }

    /// The colour at `index`, and its alpha.
    #[inline(always)]
    pub(super) fn get<A: Alpha>(&self, index: PixelIndex) -> (Pixel<F>, u8) {
        self.texels.with_alpha::<A>(index, narrow(widen(self.first_alpha) + index))
    }
}
