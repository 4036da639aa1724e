//! The layout of only the visible pixels, and a list of where each stretch of them goes.
//!
//! A span is a stretch of one row whose pixels are all opaque, or all translucent.
//!
//! | Bytes | Holds |
//! |---|---|
//! | from 0 | every span's texels, end to end with no padding |
//! | from `first_alpha` | a byte for each texel of a translucent span, unless texels hold their alpha |
//! | 0 or 1 | padding to an even offset |
//! | from `first_span` | for each span, in reading order: its `x`, `y` and length, as little-endian `u16` |
//! | 4 | `first_alpha`, little-endian |
//! | 4 | `first_span`, little-endian |

use core::marker::PhantomData;
use core::ops::Range;

use crate::encoding::Alpha;
use crate::format::index::{PixelIndex, widen};
use crate::format::{Format, Pixel, cast};
use crate::image::block::{Block, Cover, Plane};
use crate::image::piece::{Content, Piece};
use crate::image::texels::Texels;
use crate::image::value::Image;
use crate::image::window::Area;

/// Set in the length of a span whose pixels are translucent. Only an image that blends has any.
const TRANSLUCENT: u16 = 0x8000;

#[derive(Clone, Copy)]
pub(super) struct Span<'a, F: Format, A> {
    area: Area,
    is_translucent: bool,
    /// They start with the span's own.
    texels: Texels<'a, F>,
    /// Where in the image's bytes its alphas are.
    first_alpha: usize,
    alpha: PhantomData<A>,
}

/// The spans that have yet to be read, with their texels and alphas.
#[derive(Clone)]
pub(super) struct Spans<'a, F: Format, A> {
    fields: &'a [u16],
    texels: Texels<'a, F>,
    first_alpha: usize,
    end_row: usize,
    alpha: PhantomData<A>,
}

#[inline(always)]
pub(super) fn pieces<'a, F: Format, E, A: Alpha>(
    image: &Image<'a, F, E, A>,
    rows: Range<usize>,
) -> Option<Spans<'a, F, A>> {
    let (body, &[a0, a1, a2, a3, s0, s1, s2, s3]) = image.data.split_last_chunk()?;
    let first_span = u32::from_le_bytes([s0, s1, s2, s3]) as usize;
    let mut fields = cast::words::<u16>(body.get(first_span..)?);

    let mut first_texel: PixelIndex = 0;
    let mut first_alpha = u32::from_le_bytes([a0, a1, a2, a3]) as usize;
    while let [_, y, len, later @ ..] = fields
        && usize::from(u16::from_le(*y)) < rows.start
    {
        let (len, is_translucent) = length::<A>(*len);
        first_texel += widen(len);
        first_alpha += if is_translucent && !Texels::<F>::HOLD_ALPHA { len } else { 0 };
        fields = later;
    }
    let texels = Texels::of(image).skip(first_texel)?;
    Some(Spans { fields, texels, first_alpha, end_row: rows.end, alpha: PhantomData })
}

/// A span's length, and whether it is translucent.
#[inline(always)]
fn length<A: Alpha>(stored: u16) -> (usize, bool) {
    let flag = if A::BLENDS { TRANSLUCENT } else { 0 };
    let stored = u16::from_le(stored);
    ((stored & !flag).into(), stored & flag != 0)
}

impl<'a, F: Format, A: Alpha> Iterator for Spans<'a, F, A> {
    type Item = Span<'a, F, A>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let Self { fields: [x, y, len, later @ ..], texels, first_alpha, end_row, alpha } = *self
        else {
            return None;
        };
        let (width, is_translucent) = length::<A>(*len);
        let (x, y) = (u16::from_le(*x).into(), u16::from_le(*y).into());
        if y >= end_row {
            return None;
        }
        self.fields = later;
        self.texels = texels.skip(widen(width))?;
        if is_translucent && !Texels::<F>::HOLD_ALPHA {
            self.first_alpha += width;
        }
        let area = Area { x, y, width, height: 1 };
        Some(Span { area, is_translucent, texels, first_alpha, alpha })
    }
}

impl<'a, F: Format, A> Span<'a, F, A> {
    #[inline(always)]
    fn alphas(&self) -> &'a [u8] {
        self.texels.bytes.get(self.first_alpha..).unwrap_or_default()
    }
}

impl<F: Format, A: Alpha> Piece<F> for Span<'_, F, A> {
    const IS_RUN: bool = true;
    const IS_OPAQUE: bool = !A::BLENDS;

    #[inline(always)]
    fn area(&self) -> Area {
        self.area
    }

    #[inline(always)]
    fn pixel(&self, x: usize, _: usize) -> (Pixel<F>, u8) {
        let index = widen(x - self.area.x);
        if A::BLENDS && self.is_translucent {
            self.texels.with_alpha::<A>(index, self.alphas())
        } else {
            (self.texels.color_of(self.texels.value(index)), u8::MAX)
        }
    }

    #[inline(always)]
    fn content(&self) -> Content<'_, F> {
        let cover = match A::BLENDS && self.is_translucent {
            // A span's texels are in a row, even in a format of pages.
            _ if F::IN_PAGES => return Content::Varied,
            false => Cover::Opaque,
            true if Texels::<F>::HOLD_ALPHA => Cover::Own,
            true => Cover::Alphas(Plane { bytes: self.alphas(), stride: 0 }),
        };
        Content::Block(Block { texels: self.texels, left: self.area.x, stride: 0, cover })
    }
}
