//! The stored values that every layout starts with.
//!
//! A texel is a pixel of the image's format: a colour, an alpha or an index into a palette. The
//! first is aligned to 4 bytes. Those of 16 or 32 bits are in the target's byte order, unless their
//! format fixes one, so that they are copied as they lie. Those of under 8 bits share bytes, high
//! bits first.

use crate::checked::at;
use crate::pixels::encoding::Alpha;
use crate::pixels::format::{Color, Format, Pixel};
use crate::pixels::image::Image;
use crate::pixels::index::{PixelIndex, narrow, widen};
use crate::pixels::run::Run;
use crate::pixels::sink::Sink;
use crate::pixels::word::Word;
use crate::pixels::{cast, plane};

#[derive(Clone, Copy)]
pub(super) struct Texels<'a, F: Format> {
    /// All of the image's bytes, including what follows the texels.
    pub(super) bytes: &'a [u8],
    /// The same bytes if [`ARE_WORDS`](Self::ARE_WORDS), and else nothing.
    pub(super) words: &'a [Pixel<F>],
    palette: &'a [Pixel<F>],
    /// The colour of every texel, in a format of alphas.
    tint: Pixel<F>,
}

impl<'a, F: Format> Texels<'a, F> {
    const ARE_COLORS: bool = !F::INDEXED && !F::ALPHA_ONLY;
    /// Each texel is an item of a canvas's buffer, and can be copied there as it is.
    pub(super) const ARE_WORDS: bool = Self::ARE_COLORS && F::BITS >= 8;
    /// Each texel is some bits of a canvas's row, and can be copied there with its neighbours.
    pub(super) const ARE_BITS: bool = Self::ARE_COLORS && F::BITS < 8 && !F::IN_PAGES;
    /// A translucent texel is an alpha, or has one in its fourth byte. Others store theirs apart.
    pub(super) const HOLD_ALPHA: bool = F::ALPHA_ONLY || F::BITS == 32;

    #[inline(always)]
    pub(super) fn of<E, A>(image: &Image<'a, F, E, A>) -> Self {
        let words = if Self::ARE_WORDS { cast::words(image.data) } else { &[] };
        Self { bytes: image.data, words, palette: image.palette, tint: image.tint() }
    }

    /// The bytes that `count` texels take.
    #[inline(always)]
    pub(super) fn bytes_in(count: PixelIndex) -> usize {
        narrow(count.div_ceil(widen(plane::per_word::<F>()))) * F::BITS.div_ceil(8)
    }

    /// The colour of the texel at `index`.
    #[inline(always)]
    pub(super) fn pixel(&self, index: PixelIndex) -> Pixel<F> {
        if Self::ARE_WORDS {
            return at(self.words, narrow(index));
        }
        self.color_of(plane::field(self.bytes, index, F::BITS))
    }

    /// Offers `sink` a run of opaque texels that share bytes, from the one at `index`. Returns
    /// whether it took them.
    #[inline(always)]
    pub(super) fn try_bits(
        &self,
        sink: &mut impl Sink<F::Color>,
        run: Run,
        index: PixelIndex,
    ) -> bool {
        let bytes = self.bytes.get(plane::word_of::<F>(index)..).unwrap_or_default();
        Self::ARE_BITS && sink.try_bits(run, bytes, narrow(index) % plane::per_word::<F>(), None)
    }

    /// The colour of the texel in column `x` of whole rows, given the index of its row's first.
    #[inline(always)]
    pub(super) fn in_row(&self, start: PixelIndex, x: usize) -> Pixel<F> {
        let index = plane::to_the_right::<F>(start, x);
        if F::IN_PAGES {
            self.color_of(plane::texel::<F>(self.bytes, index))
        } else {
            self.pixel(index)
        }
    }

    /// The colour that a texel of 8 bits or fewer stands for.
    #[inline(always)]
    pub(super) fn color_of(&self, texel: u8) -> Pixel<F> {
        if F::ALPHA_ONLY {
            self.tint
        } else if F::INDEXED {
            at(self.palette, texel.into())
        } else {
            Word::truncate(texel.into())
        }
    }

    /// The tint, and the texel at `index` of a format of alphas, widened to 8 bits.
    #[inline(always)]
    pub(super) fn tinted(&self, index: PixelIndex) -> (Pixel<F>, u8) {
        // Multiplying by 0xFF, 0x55 or 0x11 repeats 1, 2 or 4 bits across a byte.
        let opaque = u8::MAX >> 8usize.saturating_sub(F::BITS);
        (self.tint, plane::field(self.bytes, index, F::BITS) * (u8::MAX / opaque))
    }

    /// The colour of the texel at `index`, with its own alpha or else the byte at `alpha_offset`.
    #[inline(always)]
    pub(super) fn with_alpha<A: Alpha>(
        &self,
        index: PixelIndex,
        alpha_offset: usize,
    ) -> (Pixel<F>, u8) {
        let pixel = self.pixel(index);
        if !A::BLENDS {
            (pixel, u8::MAX)
        } else if F::ALPHA_ONLY {
            self.tinted(index)
        } else if Self::HOLD_ALPHA {
            F::Color::split_alpha(pixel)
        } else {
            (pixel, at(self.bytes, alpha_offset))
        }
    }
}
