//! A sprite's own list of colours, which the paletted layout and that of runs start with.
//!
//! | Bytes | Holds |
//! |---|---|
//! | as many as the texels take | a texel for each colour |
//! | one for each colour, or none | its alpha, if the image blends and its texels don't hold that |

use core::marker::PhantomData;

use crate::encoding::Alpha;
use crate::format::index::{PixelIndex, narrow, widen};
use crate::format::{Format, Pixel};
use crate::image::block::{Block, Cover, Plane};
use crate::image::texels::Texels;
use crate::image::value::Image;

#[derive(Clone, Copy)]
pub(super) struct OwnColors<'a, F: Format, A> {
    texels: Texels<'a, F>,
    alphas: &'a [u8],
    count: PixelIndex,
    alpha: PhantomData<A>,
}

impl<'a, F: Format, A: Alpha> OwnColors<'a, F, A> {
    /// Returns the `count` colours that `body` starts with, and the rest of it.
    #[inline(always)]
    pub(super) fn split_from<E>(
        image: &Image<'a, F, E, A>,
        body: &'a [u8],
        count: PixelIndex,
    ) -> Option<(Self, &'a [u8])> {
        let has_alphas = A::BLENDS && !Texels::<F>::HOLD_ALPHA;
        let after_texels = body.get(Texels::<F>::bytes_in(count)..)?;
        let (alphas, rest) =
            after_texels.split_at_checked(if has_alphas { narrow(count) } else { 0 })?;
        let mut texels = Texels::of(image);
        if Texels::<F>::ARE_WORDS {
            // One test of an index then serves for both the list and the slice.
            texels.words = texels.words.get(..narrow(count))?;
        }
        Some((Self { texels, alphas, count, alpha: PhantomData }, rest))
    }

    /// The colours from `first` on, as a run of the image that starts at the column `left`.
    #[inline(always)]
    pub(super) fn block(&self, first: PixelIndex, left: usize) -> Option<Block<'a, F>> {
        let cover = if !A::BLENDS {
            Cover::Opaque
        } else if Texels::<F>::HOLD_ALPHA {
            Cover::Own
        } else {
            Cover::Alphas(Plane { bytes: self.alphas.get(narrow(first)..)?, stride: 0 })
        };
        Some(Block { texels: self.texels.skip(first)?, left, stride: 0, cover })
    }

    /// The colour at `index`, and its alpha, if the list is so long.
    #[inline(always)]
    pub(super) fn get(&self, index: PixelIndex) -> Option<(Pixel<F>, u8)> {
        let count =
            if Texels::<F>::ARE_WORDS { widen(self.texels.words.len()) } else { self.count };
        (index < count).then(|| self.texels.with_alpha::<A>(index, self.alphas))
    }
}
