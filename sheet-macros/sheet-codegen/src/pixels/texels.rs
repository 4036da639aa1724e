//! A sprite's colours to the values that are stored.

use sheet_model::picture::Picture;
use sheet_model::pixel_format::HasFacts;

use super::palette::Palette;
use super::plan::Plan;

/// A sprite in its pixel format, before it is encoded.
pub struct Texels {
    pub plan: Plan,
    pub width: usize,
    /// Packed colours, indices or levels of alpha. Every invisible pixel has the same one.
    pub values: Vec<u32>,
    pub alphas: Vec<u8>,
    pub transparent_index: Option<u8>,
    /// The number of pixels whose alpha is 0.
    pub invisible: usize,
    /// The number of pixels whose alpha is neither 0 nor 255.
    pub translucent: usize,
}

impl Texels {
    /// Converts a sprite that has been recoloured.
    pub fn of(sprite: &Picture, plan: Plan, palette: Option<&Palette>) -> Self {
        let pixels = sprite.rgba.as_chunks::<4>().0;
        let transparent_index = palette.and_then(|palette| palette.transparent);
        let mut values = vec![u32::from(transparent_index.unwrap_or(0)); pixels.len()];
        let mut alphas = vec![0; pixels.len()];
        let is_alpha_only = plan.format.is_alpha_only();
        let dropped_alpha_bits = 8 - plan.alpha_bits();
        let mut invisible = 0;
        let mut translucent = 0;

        let value_slots = values.as_mut_slice();
        let alpha_slots = alphas.as_mut_slice();
        let mut at = 0;
        while at < pixels.len() {
            let pixel = pixels[at];
            let alpha = pixel[3];
            if alpha == 0 {
                invisible += 1;
            } else {
                let color = plan.color.pack(pixel);
                value_slots[at] = match palette {
                    Some(palette) => palette.index(sprite, at, color),
                    None if is_alpha_only => (alpha >> dropped_alpha_bits) as u32,
                    None => color,
                };
                alpha_slots[at] = alpha;
                if alpha < u8::MAX {
                    translucent += 1;
                }
            }
            at += 1;
        }
        let width = sprite.width as usize;
        Self { plan, width, values, alphas, transparent_index, invisible, translucent }
    }

    pub fn bits(&self) -> usize {
        self.plan.format.bits()
    }

    pub fn are_opaque(&self) -> bool {
        self.invisible == 0 && self.translucent == 0
    }

    fn are_colors(&self) -> bool {
        !self.plan.format.is_indexed() && !self.plan.format.is_alpha_only()
    }

    /// Whether each is an item of a canvas's buffer, which the runtime copies as it is.
    pub fn are_words(&self) -> bool {
        self.are_colors() && self.bits() >= 8
    }

    /// Whether each is a bit of a canvas's row, which the runtime copies eight at a time.
    pub fn are_bits(&self) -> bool {
        self.are_colors() && self.bits() == 1
    }

    /// Whether a texel is an alpha, or has room for one. Any other has it after the texels.
    pub fn hold_alpha(&self) -> bool {
        self.plan.format.is_alpha_only() || self.bits() == 32
    }
}

/// A texel with an alpha in its fourth byte. A texel of a format of alphas is stored without that
/// byte, so this leaves it as it is.
#[inline(always)]
pub fn with_alpha(value: u32, alpha: u8) -> u32 {
    (value & 0x00FF_FFFF) | (alpha as u32) << 24
}
