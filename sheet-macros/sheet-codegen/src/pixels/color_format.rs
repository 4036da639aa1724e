//! The arithmetic of the formats whose pixels are colours. A test holds it equal to the runtime's.

use sheet_model::color::luma;
use sheet_model::pixel_format::{Channels, Facts, HasFacts, Meaning, PixelFormat, StoredOrder};

/// A format that a canvas or a palette can have: any but the indexed ones and those of alphas.
#[derive(Clone, Copy, Debug)]
pub struct ColorFormat {
    pub format: PixelFormat,
    pub bits: usize,
    packing: Packing,
}

#[derive(Clone, Copy, Debug)]
enum Packing {
    Rgb(Channels),
    /// The high bits of the luma.
    Luma,
    /// One bit, which is set from this luma up.
    Threshold(u8),
}

impl ColorFormat {
    /// Returns `None` for a format of indices or alphas. `threshold` matters only to a format of one bit.
    pub(super) fn of(format: PixelFormat, threshold: u8) -> Option<Self> {
        let Facts { bits, meaning, .. } = format.facts();
        let packing = match meaning {
            Meaning::Rgb(channels) => Packing::Rgb(channels),
            Meaning::Luma if bits == 1 => Packing::Threshold(threshold),
            Meaning::Luma => Packing::Luma,
            Meaning::Index | Meaning::KeptIndex | Meaning::Alpha => return None,
        };
        Some(Self { format, bits, packing })
    }

    /// A canvas of indices of so many bits. The colours that they stand for keep all of theirs.
    pub(super) fn of_indices(bits: usize) -> Option<Self> {
        let full_color = Self::of(PixelFormat::Rgba8888, 0)?;
        Some(Self { format: PixelFormat::Indices, bits, ..full_color })
    }

    /// Whether a canvas holds the images' indices, and not the colours that they stand for.
    pub fn holds_indices(&self) -> bool {
        self.format == PixelFormat::Indices
    }

    /// The items of a buffer that holds so many pixels.
    pub(super) fn buffer_len(&self, width: u32, height: u32) -> usize {
        if self.format.facts().is_in_pages {
            return width as usize * height.div_ceil(8) as usize;
        }
        let per_word = (8 / self.bits).max(1);
        (width as usize).div_ceil(per_word) * height as usize
    }

    /// The luma from which a pixel is lit, if pixels are only lit or not.
    pub(super) fn threshold(&self) -> Option<u8> {
        match self.packing {
            Packing::Threshold(threshold) => Some(threshold),
            Packing::Rgb(_) | Packing::Luma => None,
        }
    }

    /// How many greys it has, if it has no other colours.
    pub(crate) fn gray_shades(&self) -> Option<usize> {
        match self.packing {
            Packing::Luma | Packing::Threshold(_) => Some(1 << self.bits),
            Packing::Rgb(_) => None,
        }
    }

    /// Whether a pixel has an alpha that a canvas keeps.
    pub fn has_alpha(&self) -> bool {
        match self.packing {
            Packing::Rgb(channels) => channels.alpha_mask != 0,
            Packing::Luma | Packing::Threshold(_) => false,
        }
    }

    /// An opaque colour, as the little-endian number that its bytes spell.
    #[inline(always)]
    pub(super) fn pack(&self, [red, green, blue, _]: [u8; 4]) -> u32 {
        match &self.packing {
            Packing::Rgb(Channels { depths, shifts, alpha_mask, order }) => {
                let red = (red as u32) >> (8 - depths[0]);
                let green = (green as u32) >> (8 - depths[1]);
                let blue = (blue as u32) >> (8 - depths[2]);
                let number =
                    red << shifts[0] | green << shifts[1] | blue << shifts[2] | *alpha_mask;
                match order {
                    StoredOrder::HighFirst => number.swap_bytes() >> (32 - self.bits),
                    StoredOrder::LowFirst | StoredOrder::Target => number,
                }
            }
            Packing::Luma => luma(red, green, blue) >> (8 - self.bits),
            Packing::Threshold(threshold) => (luma(red, green, blue) >= *threshold as u32) as u32,
        }
    }

    /// The red, green and blue that a screen shows for a colour, once it has been packed.
    pub(super) fn shown(&self, color: [u8; 4]) -> [u8; 3] {
        match &self.packing {
            Packing::Rgb(Channels { depths, .. }) => {
                let [red, green, blue, _] = color;
                [coarsened(red, depths[0]), coarsened(green, depths[1]), coarsened(blue, depths[2])]
            }
            Packing::Luma | Packing::Threshold(_) => {
                let white = (1 << self.bits) - 1;
                [(self.pack(color) * 255 / white) as u8; 3]
            }
        }
    }
}

/// A channel cut down to `depth` bits, and widened again by repeating its high ones.
fn coarsened(channel: u8, depth: u32) -> u8 {
    let kept = u32::from(channel) >> (8 - depth) << (8 - depth);
    (kept | kept >> depth) as u8
}
