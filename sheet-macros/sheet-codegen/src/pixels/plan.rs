//! The pixel options, with their defaults filled in.

use sheet_model::bundle::BAND_BYTES;
use sheet_model::encoding::{Alpha, AlphaTwin, Encoding};
use sheet_model::keyword::HasTwin;
use sheet_model::kind::Kind;
use sheet_model::options::StoreOptions;
use sheet_model::pixel_format::{HasFacts, Meaning, PixelFormat};

use super::color_format::ColorFormat;

#[derive(Clone, Copy, Debug)]
pub struct Plan {
    /// The format of the stored pixels.
    pub format: PixelFormat,
    /// The canvas's format: `format`, or its palette's.
    pub color: ColorFormat,
    pub encoding: Encoding,
    pub alpha: Alpha,
    least_alpha: u8,
    /// Whether it blends only for the sake of translucent art, and would else mask.
    blends_if_needed: bool,
    /// Whether `alpha = blend` would be accepted, and would draw every pixel that can be seen.
    pub(super) may_be_told_to_blend: bool,
    /// Whether the sprites are a font's, which are stored in one array.
    pub is_for_glyphs: bool,
    /// Whether they are a map's tiles, and are linked as they are, with no bundle.
    pub(super) is_for_linked_tiles: bool,
    /// With `external`.
    pub bundling: Option<Bundling>,
}

/// How pixels go in a bundle.
#[derive(Clone, Copy, Debug)]
pub struct Bundling {
    /// A band has at most 2 to this power of pixels.
    pub area_bits: u32,
    /// Whether the bundle is itself in the program, as on an AVR.
    pub is_linked: bool,
}

impl Plan {
    /// Returns `None` if the options ask for no pixels, or for formats that
    /// `Options::check` refuses.
    pub fn of(options: &StoreOptions, kind: Kind) -> Option<Self> {
        let format = options.pixels?;
        let threshold = options.threshold.unwrap_or(128);
        let color = match format.facts().meaning {
            Meaning::Rgb(_) | Meaning::Luma => ColorFormat::of(format, threshold)?,
            Meaning::Index => match options.palette.unwrap_or(PixelFormat::Rgba8888) {
                PixelFormat::Indices => ColorFormat::of_indices(format.bits())?,
                palette => ColorFormat::of(palette, threshold)?,
            },
            // Until an image is tinted, it is white on a grey canvas.
            Meaning::Alpha => ColorFormat::of(PixelFormat::Gray8, threshold)?,
            Meaning::KeptIndex => return None,
        };
        let band_bytes = options.band_bytes.unwrap_or(u32::MAX).min(*BAND_BYTES.end());
        Some(Self {
            format,
            color,
            encoding: options.encoding.unwrap_or(Encoding::Fastest),
            alpha: options.alpha()?,
            least_alpha: options.least_alpha(),
            blends_if_needed: options.alpha.is_none() && !format.blends_by_default(),
            may_be_told_to_blend: options.can_blend()
                && options.alpha_threshold.is_none()
                && !format.is_alpha_only(),
            is_for_glyphs: kind == Kind::Font,
            is_for_linked_tiles: matches!(kind, Kind::Map | Kind::World) && !options.external,
            bundling: options.external.then(|| Bundling {
                area_bits: (band_bytes * 8 / format.bits() as u32).max(1).ilog2(),
                is_linked: options.link_section.is_some(),
            }),
        })
    }

    /// Masks where that draws the same, since a program then links no blending.
    pub(super) fn for_art(self, is_translucent: impl FnOnce() -> bool) -> Self {
        if self.blends() && self.blends_if_needed && !is_translucent() {
            return Self { alpha: Alpha::Mask, ..self };
        }
        self
    }

    /// Whether a pixel can be translucent.
    pub fn blends(&self) -> bool {
        match self.alpha.twin() {
            AlphaTwin::Blend => true,
            AlphaTwin::Mask => false,
        }
    }

    /// Whether the sprites are glyphs of alphas, which need no table of their layouts.
    pub(crate) fn is_for_stencils(&self) -> bool {
        self.is_for_glyphs && self.format.is_alpha_only()
    }

    /// The lowest alpha that is drawn.
    pub(crate) fn least_alpha(&self) -> u8 {
        self.least_alpha
    }

    /// The high bits of a blended pixel's alpha that are stored.
    pub(super) fn alpha_bits(&self) -> usize {
        if self.format.is_alpha_only() { self.format.bits() } else { 8 }
    }

    /// One colour of a page or of a palette, as the screen will show it.
    pub fn shown_color(&self, color: [u8; 4]) -> [u8; 4] {
        let [red, green, blue] =
            if self.format.is_alpha_only() { [u8::MAX; 3] } else { self.color.shown(color) };
        let alpha = if self.blends() {
            color[3]
        } else if color[3] >= self.least_alpha() {
            u8::MAX
        } else {
            0
        };
        [red, green, blue, alpha]
    }
}
