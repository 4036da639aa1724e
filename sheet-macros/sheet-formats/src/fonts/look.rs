//! All that reading a font knows of how it will be coloured and stored.

use sheet_model::encoding::Alpha;
use sheet_model::options::{ColorOptions, StoreOptions};
use sheet_model::pixel_format::{HasFacts, PixelFormat};

/// Glyphs are hinted for their screen, and trimmed to what it will show of them.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    /// `None` if no pixels are stored.
    pub(super) format: Option<PixelFormat>,
    pub(super) has_background: bool,
    pub(super) is_inverted: bool,
    /// The coverage from which a pixel is lit, if the user gave one.
    pub(super) threshold: Option<u8>,
    /// The lowest alpha that may be drawn.
    pub(super) least_alpha: u8,
    /// Whether a pixel is either drawn or not.
    #[cfg_attr(not(feature = "truetype"), expect(dead_code))]
    pub(super) is_two_level: bool,
    #[cfg_attr(not(feature = "truetype"), expect(dead_code))]
    pub(super) has_alpha_threshold: bool,
}

impl Look {
    pub fn of(color: &ColorOptions, store: &StoreOptions) -> Self {
        Self {
            format: store.pixels,
            has_background: color.background.is_some(),
            is_inverted: color.invert,
            threshold: store.threshold,
            // Dithering may raise a faint pixel to a level that is drawn.
            least_alpha: if color.dither.is_some() { 1 } else { store.least_alpha() },
            is_two_level: store.alpha() == Some(Alpha::Mask)
                || store.pixels.is_some_and(|format| format.bits() == 1),
            has_alpha_threshold: store.alpha_threshold.is_some(),
        }
    }

    /// Whether the pixel format has no room for the colours of both ink and ground.
    pub(super) fn stores_only_shape(self) -> bool {
        self.format.is_some_and(|format| format.is_alpha_only() || format.is_mono())
    }
}
