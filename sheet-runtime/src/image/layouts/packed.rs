//! The layouts of whole rows that have no padding between them.
//!
//! Each starts with `width * height` texels, and only the last of their bytes is padded. What
//! follows is as in [`dense`](super::dense), except that a mask's rows have no padding either.

use super::dense::Dense;
use crate::encoding::{Alpha, Encoding};
use crate::format::Format;
use crate::format::index::widen;
use crate::image::block::{Block, Cover, Plane};
use crate::image::layout::Layout;
use crate::image::texels::Texels;
use crate::image::value::Image;

#[inline(always)]
pub(super) fn piece<'a, F: Format, E: Encoding, A: Alpha>(
    image: &Image<'a, F, E, A>,
) -> Dense<'a, F> {
    let stride = widen(image.shape.width.into());
    let plane = Plane { bytes: image.split_packed().1, stride };
    let cover = match image.layout {
        _ if F::ALPHA_ONLY => Cover::Own,
        Layout::Packed => Cover::Opaque,
        Layout::PackedKeyed => Cover::Keyed(image.key_texel()),
        _ if A::BLENDS => Cover::Alphas(plane),
        _ => Cover::Mask(plane),
    };
    let block = Block { texels: Texels::of(image), left: 0, stride, cover };
    Dense { area: image.shape.area(), block }
}
