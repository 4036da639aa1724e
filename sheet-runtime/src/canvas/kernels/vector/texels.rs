//! Reading a row of a block as vectors of colours and alphas, whatever its format and its cover.

use super::lanes::{Bytes, Lanes};
use super::mix::{ALPHA_BYTE, Pixels};
use super::words::{count, repeated, where_key};
use crate::encoding::LEAST_MASKED_ALPHA;
use crate::format::{Format, Pixel, Word, cast};
use crate::image::block::{Block, Cover};
use crate::image::texels::Texels;
use crate::support::checked::at;

/// A block's row, from one of its pixels on. It goes on into whatever is stored after the row.
pub(super) struct Row<'a, F: Format> {
    block: Block<'a, F>,
    /// Its texels, if they are words.
    words: &'a [Bytes],
    /// Where it starts among texels that are not, and in the cover's plane.
    first_texel: usize,
    first_in_plane: usize,
}

/// The field that a row starts with, and the number of one of its vectors.
type Place = (usize, usize);

impl<'a, F: Format> Row<'a, F> {
    const ARE_WORDS: bool = Texels::<F>::ARE_WORDS;
    const IS_WIDE: bool = size_of::<Pixel<F>>() == 4;

    #[inline(always)]
    pub(super) fn new(block: &Block<'a, F>, (x, y): (usize, usize)) -> Option<Self> {
        let first_word = if Self::ARE_WORDS { block.index(x, y, block.stride) } else { 0 };
        let words = block.texels.words.get(first_word..)?;
        let first_in_plane = match block.cover {
            Cover::Mask(plane) | Cover::Alphas(plane) => block.index(x, y, plane.stride),
            _ => 0,
        };
        let (words, first_texel) = (cast::bytes(words).as_chunks().0, block.bytes_at(x, y).1);
        Some(Self { block: *block, words, first_texel, first_in_plane })
    }

    /// The most vectors that it has.
    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        if Self::ARE_WORDS { self.words.len() } else { usize::MAX }
    }

    /// It is `None` near the end of what is stored, where there is no whole vector to read.
    #[inline(always)]
    pub(super) fn vector(&self, number: usize) -> Option<Pixels> {
        let (texels, in_plane) = ((self.first_texel, number), (self.first_in_plane, number));
        let colors = if F::ALPHA_ONLY {
            repeated(self.block.texels.ink)
        } else if F::INDEXED {
            self.looked_up(texels)?
        } else {
            Lanes::load(self.words.get(number)?)
        };
        let opaque = Lanes::splat(255);
        let alphas = match self.block.cover {
            Cover::Opaque => opaque,
            Cover::Keyed(key) if Self::ARE_WORDS => {
                where_key::<Pixel<F>>(colors, Word::truncate(key)).select(Lanes::splat(0), opaque)
            }
            Cover::Keyed(key) => {
                let indices = Self::fields(self.block.texels.bytes, texels, F::BITS)?;
                indices.where_equal(Lanes::splat(key as u16)).select(Lanes::splat(0), opaque)
            }
            Cover::Mask(mask) => Self::levels(mask.bytes, in_plane, 1)?,
            Cover::Alphas(alphas) => Self::fields(alphas.bytes, in_plane, 8)?,
            _ if F::ALPHA_ONLY => Self::levels(self.block.texels.bytes, texels, F::BITS)?,
            Cover::Own => return Some(Self::split(colors)),
            Cover::OwnRounded => {
                let Pixels { colors, alphas, .. } = Self::split(colors);
                let is_drawn = (alphas + Lanes::splat(256 - u16::from(LEAST_MASKED_ALPHA))) >> 8;
                return Some(Pixels::new(colors, is_drawn * opaque));
            }
        };
        Some(Pixels::new(colors, alphas))
    }

    /// Parts words of 32 bits into opaque colours and their alphas.
    #[inline(always)]
    fn split(words: Lanes) -> Pixels {
        let colors = match F::KEEPS_ALPHA {
            true => words | Lanes::splat_pairs(ALPHA_BYTE),
            false => words & Lanes::splat_pairs(!ALPHA_BYTE),
        };
        Pixels { colors, alphas: (words >> 8).spread_second(), holders: Some(words) }
    }

    /// The colours of the indices at `place`.
    #[inline(always)]
    fn looked_up(&self, place: Place) -> Option<Lanes> {
        let indices = Self::bits(self.block.texels.bytes, place, F::BITS)?;
        macro_rules! colors {
            ($($along:literal >> $shift:literal),*) => {
                Some(Lanes::new([$({
                    let index = indices << ($along * F::BITS) >> (64 - F::BITS.min(8));
                    (at(self.block.texels.palette, index as usize).into() >> $shift) as u16
                }),*]))
            };
        }
        if Self::IS_WIDE {
            colors!(0 >> 0, 0 >> 16, 1 >> 0, 1 >> 16, 2 >> 0, 2 >> 16, 3 >> 0, 3 >> 16)
        } else {
            colors!(0 >> 0, 1 >> 0, 2 >> 0, 3 >> 0, 4 >> 0, 5 >> 0, 6 >> 0, 7 >> 0)
        }
    }

    /// Fields of `bits` each, with the one at `place` in the high bits. At least eight are there.
    #[inline(always)]
    fn bits(bytes: &[u8], (first, number): Place, bits: usize) -> Option<u64> {
        let (per_byte, count) = (8 / bits.min(8), count::<Pixel<F>>());
        // Where a vector takes whole bytes, the shift is the same all along the row.
        let (index, passed) = match count / per_byte {
            0 => ((first + number * count) / per_byte, (first + number * count) % per_byte),
            per_vector => (first / per_byte + number * per_vector, first % per_byte),
        };
        let from_index = match bytes.get(index..)?.first_chunk() {
            Some(whole) => u64::from_be_bytes(*whole),
            // The last eight bytes are much of a small glyph, and several rows of a mask.
            None if bits < 8 => {
                let before = (index + 8 - bytes.len()) as u32;
                u64::from_be_bytes(*bytes.last_chunk()?).unbounded_shl(8 * before)
            }
            None => return None,
        };
        Some(from_index << (passed * bits))
    }

    /// The same, with a field for each pixel of the vector.
    #[inline(always)]
    fn fields(bytes: &[u8], place: Place, bits: usize) -> Option<Lanes> {
        // Each lane gets the byte that has its field. A product then moves that to the lane's top.
        let of_bytes = Lanes::widened(Self::bits(bytes, place, bits)?.swap_bytes());
        let twice = of_bytes.doubled().0;
        let four_times = twice.doubled().0;
        let fields = match bits {
            1 => (four_times.doubled().0 * const { to_the_top(1) }) >> 15,
            2 => (four_times * const { to_the_top(2) }) >> 14,
            4 => (twice * const { to_the_top(4) }) >> 12,
            _ => of_bytes,
        };
        Some(if Self::IS_WIDE { fields.doubled().0 } else { fields })
    }

    /// The same, with each stretched to eight bits.
    #[inline(always)]
    fn levels(bytes: &[u8], place: Place, bits: usize) -> Option<Lanes> {
        if bits == 1 {
            // A compare takes fewer steps than a product.
            const OWN_BITS: Lanes =
                Lanes::new([0x8000, 0x4000, 0x2000, 0x1000, 0x800, 0x400, 0x200, 0x100]);
            let own = if Self::IS_WIDE { OWN_BITS.doubled().0 } else { OWN_BITS };
            let all = Lanes::splat((Self::bits(bytes, place, 1)? >> 48) as u16);
            return Some((all & own).where_equal(own) >> 8);
        }
        Some(Self::fields(bytes, place, bits)? * Lanes::splat(255 / ((1 << bits.min(8)) - 1)))
    }
}

/// For each lane, the factor that moves its field of `bits` from its low byte to its high bits.
const fn to_the_top(bits: u16) -> Lanes {
    const fn factor(lane: u16, bits: u16) -> u16 {
        0x100 << (lane * bits % 8)
    }
    macro_rules! factors {
        ($($lane:literal)*) => { [$(factor($lane, bits)),*] };
    }
    Lanes::new(factors!(0 1 2 3 4 5 6 7))
}
