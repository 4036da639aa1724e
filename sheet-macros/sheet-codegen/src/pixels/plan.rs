//! The pixel options, and the arithmetic of each format. A test holds it equal to the runtime's.

use sheet_model::encoding::{Alpha, AlphaTwin, Encoding};
use sheet_model::keyword::HasTwin;
use sheet_model::options::Options;
use sheet_model::picture::Picture;
use sheet_model::pixel_format::{Channels, Facts, HasFacts, Meaning, PixelFormat, StoredOrder};

/// The pixel options, with their defaults filled in.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub format: PixelFormat,
    /// The canvas's format: `format`, or its palette's.
    pub color: PixelFormat,
    /// Looked up once, since every pixel needs them.
    color_facts: Facts,
    pub encoding: Encoding,
    pub alpha: Alpha,
    pub threshold: u8,
}

impl Plan {
    pub fn of(options: &Options) -> Option<Self> {
        let format = options.pixels?;
        let color = if format.is_indexed() {
            options.palette.unwrap_or(PixelFormat::Rgba8888)
        } else {
            format
        };
        Some(Self {
            format,
            color,
            color_facts: color.facts(),
            encoding: options.encoding.unwrap_or(Encoding::Fastest),
            alpha: options.alpha.unwrap_or(if format.bits() == 32 {
                Alpha::Blend
            } else {
                Alpha::Mask
            }),
            threshold: options.threshold.unwrap_or(128),
        })
    }

    /// The lowest alpha that is drawn.
    pub fn least_alpha(&self) -> u8 {
        if self.alpha == Alpha::Mask { 128 } else { 1 }
    }

    /// An opaque colour, as the little-endian number that its bytes spell.
    #[inline(always)]
    pub fn pack(&self, [red, green, blue, _]: [u8; 4]) -> u32 {
        let bits = self.color_facts.bits as u32;
        match &self.color_facts.meaning {
            Meaning::Rgb(Channels { depths, shifts, alpha_mask, order }) => {
                let number = (red as u32) >> (8 - depths[0]) << shifts[0]
                    | (green as u32) >> (8 - depths[1]) << shifts[1]
                    | (blue as u32) >> (8 - depths[2]) << shifts[2]
                    | *alpha_mask;
                match order {
                    StoredOrder::HighFirst => number.swap_bytes() >> (32 - bits),
                    StoredOrder::LowFirst | StoredOrder::Target => number,
                }
            }
            Meaning::Luma if bits == 1 => (luma(red, green, blue) >= self.threshold as u32) as u32,
            Meaning::Luma => luma(red, green, blue) >> (8 - bits),
            Meaning::Index => unreachable!("the options allow no palette of indices"),
        }
    }

    /// A pixel as the screen will show it.
    pub fn shown(&self, pixel @ [red, green, blue, alpha]: [u8; 4]) -> [u8; 4] {
        let [red, green, blue] = match &self.color_facts.meaning {
            Meaning::Rgb(Channels { depths, .. }) => {
                [coarsened(red, depths[0]), coarsened(green, depths[1]), coarsened(blue, depths[2])]
            }
            Meaning::Luma => {
                [(self.pack(pixel) * 255 / ((1 << self.color_facts.bits) - 1)) as u8; 3]
            }
            Meaning::Index => unreachable!("the options allow no palette of indices"),
        };
        let alpha = match self.alpha.twin() {
            AlphaTwin::Blend => alpha,
            AlphaTwin::Mask => u8::from(alpha >= self.least_alpha()) * u8::MAX,
        };
        [red, green, blue, alpha]
    }

    /// Whether a sprite that could be seen no longer can. One that was all black has lost nothing.
    pub(super) fn loses(&self, sprite: &Picture, is_drawn: bool) -> bool {
        if !is_drawn {
            return sprite.visible_bounds(1).is_some();
        }
        let drawn =
            || sprite.rgba.as_chunks::<4>().0.iter().filter(|pixel| pixel[3] >= self.least_alpha());
        self.color == PixelFormat::Mono
            && drawn().all(|pixel| self.pack(*pixel) == 0)
            && drawn().any(|pixel| pixel[..3] != [0; 3])
    }
}

#[inline(always)]
fn luma(red: u8, green: u8, blue: u8) -> u32 {
    (77 * red as u32 + 150 * green as u32 + 29 * blue as u32 + 128) >> 8
}

/// A channel cut down to `depth` bits, and widened again by repeating its high ones.
fn coarsened(channel: u8, depth: u32) -> u8 {
    let kept = u32::from(channel) >> (8 - depth) << (8 - depth);
    (kept | kept >> depth) as u8
}
