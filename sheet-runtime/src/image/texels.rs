//! The stored values that every layout starts with.
//!
//! A texel is a pixel of the image's format: a colour, an alpha or an index into a palette. The
//! first is aligned to 4 bytes. Those of 16 or 32 bits are in the target's byte order, unless their
//! format fixes one, so that they are copied as they lie. Those of under 8 bits share bytes, high
//! bits first.

use super::value::Image;
use crate::encoding::Alpha;
use crate::format::index::{PixelIndex, narrow, widen};
use crate::format::{Color, Format, Pixel, Word, cast, plane};
use crate::support::checked::at;

/// An image's texels from one of them on. Indices count from that one.
#[derive(Clone, Copy)]
pub(crate) struct Texels<'a, F: Format> {
    /// The texels if they [are words](Self::ARE_WORDS). They go on to the end of the image's bytes.
    pub(crate) words: &'a [Pixel<F>],
    /// All of the image's bytes.
    pub(crate) bytes: &'a [u8],
    /// The texels of those that are left behind, if they are not words.
    pub(crate) passed: PixelIndex,
    pub(crate) palette: &'a [Pixel<F>],
    /// The colour of every texel, in a format of alphas.
    pub(crate) ink: Pixel<F>,
}

impl<'a, F: Format> Texels<'a, F> {
    const ARE_COLORS: bool = !F::INDEXED && !F::ALPHA_ONLY;
    /// Each texel is an item of a canvas's buffer, and can be copied there as it is.
    pub(crate) const ARE_WORDS: bool = Self::ARE_COLORS && F::BITS >= 8;
    /// Each texel is some bits of a canvas's row, and can be copied there with its neighbours.
    pub(crate) const ARE_BITS: bool = Self::ARE_COLORS && F::BITS < 8 && !F::IN_PAGES;
    /// A translucent texel is an alpha, or has one in its fourth byte. Others store theirs apart.
    pub(crate) const HOLD_ALPHA: bool = F::ALPHA_ONLY || F::BITS == 32;

    #[inline(always)]
    pub(super) fn of<E, A>(image: &Image<'a, F, E, A>) -> Self {
        let words = if Self::ARE_WORDS { cast::words(image.data) } else { &[] };
        Self { words, bytes: image.data, passed: 0, palette: image.palette, ink: image.ink() }
    }

    /// The bytes that `count` texels take.
    #[inline(always)]
    pub(super) const fn bytes_in(count: PixelIndex) -> usize {
        narrow(count.div_ceil(widen(plane::per_word::<F>()))) * F::BITS.div_ceil(8)
    }

    /// Leaves `count` texels behind.
    #[inline(always)]
    pub(super) fn skip(self, count: PixelIndex) -> Option<Self> {
        Some(if Self::ARE_WORDS {
            Self { words: self.words.get(narrow(count)..)?, ..self }
        } else {
            Self { passed: self.passed + count, ..self }
        })
    }

    /// A texel as it is stored.
    #[inline(always)]
    pub(super) fn value(&self, index: PixelIndex) -> u32 {
        if Self::ARE_WORDS {
            at(self.words, narrow(index)).into()
        } else {
            plane::field(self.bytes, self.passed + index, F::BITS).into()
        }
    }

    /// The colour that a stored value stands for.
    #[inline(always)]
    pub(super) fn color_of(&self, value: u32) -> Pixel<F> {
        if F::ALPHA_ONLY {
            self.ink
        } else if F::INDEXED {
            at(self.palette, value as usize)
        } else {
            Word::truncate(value)
        }
    }

    /// The colour of a texel that [holds its alpha](Self::HOLD_ALPHA), and that alpha.
    #[inline(always)]
    pub(super) fn split(&self, value: u32) -> (Pixel<F>, u8) {
        if !F::ALPHA_ONLY {
            return F::Color::split_alpha(Word::truncate(value));
        }
        // Multiplying by 0xFF, 0x55 or 0x11 repeats 1, 2 or 4 bits across a byte.
        let opaque = u8::MAX >> 8usize.saturating_sub(F::BITS);
        (self.ink, value as u8 * (u8::MAX / opaque))
    }

    /// The colour of a texel, with its own alpha or else its namesake of `alphas`.
    #[inline(always)]
    pub(super) fn with_alpha<A: Alpha>(&self, index: PixelIndex, alphas: &[u8]) -> (Pixel<F>, u8) {
        let value = self.value(index);
        if !A::BLENDS {
            (self.color_of(value), u8::MAX)
        } else if Self::HOLD_ALPHA {
            self.split(value)
        } else {
            (self.color_of(value), at(alphas, narrow(index)))
        }
    }
}
