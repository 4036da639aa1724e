//! The values of the options `pixels` and `palette`, and the facts of each.

use crate::keywords;

keywords! {
    /// The form in which sprites' pixels are stored. `sheet_runtime::format` has the layouts.
    pub enum PixelFormat: "pixel format" {
        /// The bytes red, green, blue and alpha.
        Rgba8888 = "rgba8888",
        /// `0x00RRGGBB`.
        Xrgb8888 = "xrgb8888",
        /// 16 bits, red in the high ones.
        Rgb565 = "rgb565",
        /// `Rgb565` with its high byte first, for SPI panels.
        Rgb565Be = "rgb565_be",
        /// 16 bits, blue in the high ones.
        Bgr565 = "bgr565",
        /// 15 bits, blue in the high ones.
        Bgr555 = "bgr555",
        /// 8 bits of luma.
        Gray8 = "gray8",
        /// 4 bits of luma.
        Gray4 = "gray4",
        /// 1 bit, lit from a threshold of luma.
        Mono = "mono",
        /// One of 2 colours.
        Indexed1 = "indexed1",
        /// One of 4 colours.
        Indexed2 = "indexed2",
        /// One of 16 colours.
        Indexed4 = "indexed4",
        /// One of 256 colours.
        Indexed8 = "indexed8",
        /// 2 bits of luma.
        Gray2 = "gray2",
        /// `Bgr565` with its high byte first, for SPI panels.
        Bgr565Be = "bgr565_be",
        /// The bytes red, green and blue.
        Rgb888 = "rgb888",
        /// `Mono` with a column of eight pixels in each byte, as an SSD1306 takes it.
        MonoPages = "mono_pages",
        /// Only for a palette: the canvas holds the images' own indices.
        Indices = "indices",
        /// 1 bit of alpha, and no colour.
        Alpha1 = "alpha1",
        /// 2 bits of alpha, and no colour.
        Alpha2 = "alpha2",
        /// 4 bits of alpha, and no colour.
        Alpha4 = "alpha4",
        /// 8 bits of alpha, and no colour.
        Alpha8 = "alpha8",
    }
}

/// All that tells one pixel format from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Facts {
    /// In one stored pixel.
    pub bits: usize,
    pub meaning: Meaning,
    /// Whether a byte of whole rows holds a column of eight pixels, the top one in its low bit.
    pub is_in_pages: bool,
}

/// What a stored pixel's bits are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Rgb(Channels),
    /// The high bits of the luma, or for one bit, whether it reaches the threshold.
    Luma,
    /// A place in the palette.
    Index,
    /// An index that stays one on the canvas. It has as many bits as the image's, and at most 8.
    KeptIndex,
    /// The high bits of the alpha. The colour is chosen when it is drawn.
    Alpha,
}

/// How red, green and blue share a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Channels {
    /// The bits of each.
    pub depths: [u32; 3],
    /// The lowest bit of each.
    pub shifts: [u32; 3],
    /// The bits that hold the alpha, which an opaque pixel has set.
    pub alpha_mask: u32,
    pub order: StoredOrder,
}

/// The order of a number's bytes in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoredOrder {
    Target,
    LowFirst,
    HighFirst,
}

/// Gives [`PixelFormat`] its facts. As methods of its own, they would be public API.
pub trait HasFacts: Copy {
    fn facts(self) -> Facts;

    fn bits(self) -> usize {
        self.facts().bits
    }

    fn is_indexed(self) -> bool {
        self.facts().meaning == Meaning::Index
    }

    fn is_alpha_only(self) -> bool {
        self.facts().meaning == Meaning::Alpha
    }

    /// Whether a pixel has room for levels of alpha, so that blending takes no more bytes.
    fn blends_by_default(self) -> bool {
        self.bits() == 32 || (self.is_alpha_only() && self.bits() > 1)
    }

    /// Whether a pixel is only lit or not, which `threshold` decides.
    fn is_mono(self) -> bool {
        self.facts().meaning == Meaning::Luma && self.bits() == 1
    }

    /// Whether a pixel is a number, whose bytes come in the target's own order.
    fn follows_target_order(self) -> bool {
        matches!(self.facts().meaning, Meaning::Rgb(Channels { order: StoredOrder::Target, .. }))
    }
}

impl HasFacts for PixelFormat {
    fn facts(self) -> Facts {
        use Meaning::{Alpha, Index, KeptIndex, Luma};
        use StoredOrder::{HighFirst, LowFirst, Target};
        let rgb = |depths, shifts, alpha_mask, order| {
            Meaning::Rgb(Channels { depths, shifts, alpha_mask, order })
        };
        let (bits, meaning) = match self {
            Self::Rgba8888 => (32, rgb([8, 8, 8], [0, 8, 16], 0xFF << 24, LowFirst)),
            Self::Xrgb8888 => (32, rgb([8, 8, 8], [16, 8, 0], 0, Target)),
            Self::Rgb888 => (24, rgb([8, 8, 8], [0, 8, 16], 0, LowFirst)),
            Self::Rgb565 => (16, rgb([5, 6, 5], [11, 5, 0], 0, Target)),
            Self::Rgb565Be => (16, rgb([5, 6, 5], [11, 5, 0], 0, HighFirst)),
            Self::Bgr565 => (16, rgb([5, 6, 5], [0, 5, 11], 0, Target)),
            Self::Bgr565Be => (16, rgb([5, 6, 5], [0, 5, 11], 0, HighFirst)),
            Self::Bgr555 => (16, rgb([5, 5, 5], [0, 5, 10], 0, Target)),
            Self::Gray8 => (8, Luma),
            Self::Gray4 => (4, Luma),
            Self::Gray2 => (2, Luma),
            Self::Mono | Self::MonoPages => (1, Luma),
            Self::Indexed1 => (1, Index),
            Self::Indexed2 => (2, Index),
            Self::Indexed4 => (4, Index),
            Self::Indexed8 => (8, Index),
            Self::Indices => (8, KeptIndex),
            Self::Alpha1 => (1, Alpha),
            Self::Alpha2 => (2, Alpha),
            Self::Alpha4 => (4, Alpha),
            Self::Alpha8 => (8, Alpha),
        };
        Facts { bits, meaning, is_in_pages: self == Self::MonoPages }
    }
}
