//! The pixel options, and the arithmetic of each format. A test holds it equal to the runtime's.

use crate::image::Picture;
use crate::keywords::keywords;
use crate::options::Options;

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
    }
}

keywords! {
    /// How sprites' pixels are arranged. All draw the same picture.
    pub enum Encoding: "encoding" {
        /// Spans of visible pixels, or whole rows where those draw faster. The default.
        Fastest = "fastest",
        /// Runs or a palette, chosen for each sprite. Never larger than `Raw`.
        Smallest = "smallest",
        /// Untrimmed rows, for DMA and hardware sprites.
        Raw = "raw",
    }
}

keywords! {
    /// What becomes of pixels that are partly transparent.
    pub enum Alpha: "alpha mode" {
        /// They are mixed with what is under them. The default for 32-bit formats.
        Blend = "blend",
        /// They are drawn whole where their alpha is 128 or more. The default for the rest.
        Mask = "mask",
    }
}

impl PixelFormat {
    pub(crate) fn bits(self) -> usize {
        match self {
            Self::Rgba8888 | Self::Xrgb8888 => 32,
            Self::Rgb565 | Self::Rgb565Be | Self::Bgr565 | Self::Bgr555 => 16,
            Self::Gray8 | Self::Indexed8 => 8,
            Self::Gray4 | Self::Indexed4 => 4,
            Self::Indexed2 => 2,
            Self::Mono | Self::Indexed1 => 1,
        }
    }

    pub(crate) fn is_indexed(self) -> bool {
        matches!(self, Self::Indexed1 | Self::Indexed2 | Self::Indexed4 | Self::Indexed8)
    }

    /// Whether a pixel is a number, whose bytes come in the target's own order.
    pub(crate) fn follows_target_order(self) -> bool {
        matches!(self, Self::Xrgb8888 | Self::Rgb565 | Self::Bgr565 | Self::Bgr555)
    }
}

/// The pixel options, with their defaults filled in.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub format: PixelFormat,
    /// The canvas's format: `format`, or its palette's.
    pub color: PixelFormat,
    pub encoding: Encoding,
    pub alpha: Alpha,
    pub threshold: u8,
}

impl Plan {
    pub fn of(options: &Options) -> Option<Self> {
        let format = options.pixels?;
        Some(Self {
            format,
            color: if format.is_indexed() {
                options.palette.unwrap_or(PixelFormat::Rgba8888)
            } else {
                format
            },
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
        let (r, g, b) = (red as u32, green as u32, blue as u32);
        match self.color {
            PixelFormat::Xrgb8888 => r << 16 | g << 8 | b,
            PixelFormat::Rgb565 => r >> 3 << 11 | g >> 2 << 5 | b >> 3,
            PixelFormat::Rgb565Be => (r & 0xF8 | g >> 5) | ((g & 0x1C) << 3 | b >> 3) << 8,
            PixelFormat::Bgr565 => b >> 3 << 11 | g >> 2 << 5 | r >> 3,
            PixelFormat::Bgr555 => b >> 3 << 10 | g >> 3 << 5 | r >> 3,
            PixelFormat::Gray8 => luma(r, g, b),
            PixelFormat::Gray4 => luma(r, g, b) >> 4,
            PixelFormat::Mono => (luma(r, g, b) >= self.threshold as u32) as u32,
            _ => 0xFF << 24 | b << 16 | g << 8 | r,
        }
    }

    /// A pixel as the screen will show it.
    pub fn shown(&self, pixel @ [red, green, blue, alpha]: [u8; 4]) -> [u8; 4] {
        let cut = |channel: u8, bits: u32| channel >> (8 - bits) << (8 - bits) | channel >> bits;
        let [red, green, blue] = match self.color {
            PixelFormat::Rgb565 | PixelFormat::Rgb565Be | PixelFormat::Bgr565 => {
                [cut(red, 5), cut(green, 6), cut(blue, 5)]
            }
            PixelFormat::Bgr555 => [red, green, blue].map(|channel| cut(channel, 5)),
            PixelFormat::Gray8 => [self.pack(pixel) as u8; 3],
            PixelFormat::Gray4 => [self.pack(pixel) as u8 * 17; 3],
            PixelFormat::Mono => [self.pack(pixel) as u8 * u8::MAX; 3],
            _ => [red, green, blue],
        };
        [
            red,
            green,
            blue,
            if self.alpha == Alpha::Blend { alpha } else { u8::from(alpha >= 128) * u8::MAX },
        ]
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
fn luma(red: u32, green: u32, blue: u32) -> u32 {
    (77 * red + 150 * green + 29 * blue + 128) >> 8
}
