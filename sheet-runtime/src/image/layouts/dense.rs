//! The layouts that store whole rows.
//!
//! Each starts with `height` rows of `width` texels, top to bottom. A row starts on a new byte.
//!
//! | Layout | After the rows | A pixel's alpha |
//! |---|---|---|
//! | opaque | nothing | 255 |
//! | keyed | nothing | 0 where its texel equals the image's `key` |
//! | bit mask | `height` rows of `width.div_ceil(8)` bytes, high bit first | 0 where its bit is clear |
//! | alpha plane | `height` rows of `width` bytes | its byte |
//! | own alpha | nothing | the fourth byte of its 32-bit texel, or in a format of alphas, its texel |
//!
//! In a format of pages, both the texels and the bit mask are `height.div_ceil(8)` pages.

use crate::encoding::{Alpha, Encoding};
use crate::format::index::widen;
use crate::format::{Format, Pixel, plane};
use crate::image::block::{Block, Cover, Plane};
use crate::image::layout::Layout;
use crate::image::piece::{Content, Piece};
use crate::image::texels::Texels;
use crate::image::value::Image;
use crate::image::window::Area;

/// A whole image that is one block.
#[derive(Clone, Copy)]
pub(super) struct Dense<'a, F: Format> {
    pub(super) area: Area,
    pub(super) block: Block<'a, F>,
}

/// Returns `None` for a layout that no image of this type has, so that its loops are not linked.
#[inline(always)]
pub(super) fn piece<'a, F: Format, E: Encoding, A: Alpha>(
    image: &Image<'a, F, E, A>,
) -> Option<Dense<'a, F>> {
    let width = usize::from(image.shape.width);
    let stride = widen(plane::row_words::<F>(width)) * widen(plane::per_word::<F>());
    let after_rows = |stride| Plane { bytes: image.after_rows(), stride };
    let mask_stride = if F::IN_PAGES { stride } else { widen(width).next_multiple_of(8) };
    // Where whole words can be copied, the encoder always prefers spans to a mask.
    let has_masks = !(F::ALPHA_ONLY || (E::HAS_SPANS && Texels::<F>::ARE_WORDS));
    let cover = match image.layout {
        Layout::Opaque => Cover::Opaque,
        Layout::Keyed if !F::ALPHA_ONLY => Cover::Keyed(image.key_texel()),
        Layout::BitMask if has_masks => Cover::Mask(after_rows(mask_stride)),
        Layout::AlphaPlane if A::BLENDS && !F::ALPHA_ONLY => {
            Cover::Alphas(after_rows(widen(width)))
        }
        Layout::OwnAlpha if F::ALPHA_ONLY || (F::BITS == 32 && A::BLENDS) => Cover::Own,
        Layout::OwnAlpha if F::BITS == 32 => Cover::OwnRounded,
        _ => return None,
    };
    let block = Block { texels: Texels::of(image), left: 0, stride, cover };
    Some(Dense { area: image.shape.area(), block })
}

impl<F: Format> Piece<F> for Dense<'_, F> {
    const IS_RUN: bool = false;

    #[inline(always)]
    fn area(&self) -> Area {
        self.area
    }

    #[inline(always)]
    fn pixel(&self, x: usize, y: usize) -> (Pixel<F>, u8) {
        self.block.pixel(x, y)
    }

    #[inline(always)]
    fn content(&self) -> Content<'_, F> {
        Content::Block(self.block)
    }
}
