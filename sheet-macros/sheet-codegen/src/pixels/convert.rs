//! A sprite's colours to the values that are stored.

use sheet_model::encoding::Alpha;
use sheet_model::picture::Picture;
use sheet_model::pixel_format::HasFacts;

use super::{Palette, Plan};

/// A sprite in its pixel format, before it is encoded.
pub struct Texels {
    pub plan: Plan,
    pub width: usize,

    /// Packed colours or indices. Every invisible pixel has the same one.
    pub values: Vec<u32>,
    pub alphas: Vec<u8>,
    pub transparent_index: Option<u8>,
    pub invisible: usize,
    pub translucent: usize,
}

impl Texels {
    pub fn of(sprite: &Picture, plan: Plan, palette: Option<&Palette>) -> Self {
        let (pixels, least, blends) =
            (sprite.rgba.as_chunks::<4>().0, plan.least_alpha(), plan.alpha == Alpha::Blend);
        let transparent_index = palette.and_then(|palette| palette.transparent);
        let (mut values, mut alphas) =
            (vec![transparent_index.map_or(0, u32::from); pixels.len()], vec![0; pixels.len()]);
        let (value_slots, alpha_slots) = (values.as_mut_slice(), alphas.as_mut_slice());
        let (mut at, mut invisible, mut translucent) = (0, 0, 0);
        while at < pixels.len() {
            let pixel = pixels[at];
            if pixel[3] < least {
                invisible += 1;
            } else {
                value_slots[at] = match palette {
                    Some(palette) => palette.index(sprite, at, plan.pack(pixel)),
                    None => plan.pack(pixel),
                };
                alpha_slots[at] = if blends { pixel[3] } else { u8::MAX };
                translucent += (blends && pixel[3] < u8::MAX) as usize;
            }
            at += 1;
        }
        Self {
            plan,
            width: sprite.width as usize,
            values,
            alphas,
            transparent_index,
            invisible,
            translucent,
        }
    }

    pub fn bits(&self) -> usize {
        self.plan.format.bits()
    }

    /// A 32-bit texel has room for its alpha. Any other has it in a plane after the texels.
    pub fn hold_alpha(&self) -> bool {
        self.bits() == 32
    }
}

/// A 32-bit texel with an alpha in its fourth byte.
#[inline(always)]
pub fn with_alpha(value: u32, alpha: u8) -> u32 {
    value & 0x00FF_FFFF | (alpha as u32) << 24
}
