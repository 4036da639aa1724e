//! Dithering towards the levels that a pixel format has.

use sheet_model::color::{Dither, DitherTwin};
use sheet_model::keyword::HasTwin;
use sheet_model::picture::Picture;
use sheet_model::pixel_format::HasFacts;

use super::diffusion::diffuse;
use super::grays::drop_hues;
use crate::pixels::{Plan, coarsened_alpha};

/// Bayer's matrix: the order in which the pixels of an 8 x 8 square turn to the next level.
pub const BAYER: [[u8; 8]; 8] = [
    [0, 32, 8, 40, 2, 34, 10, 42],
    [48, 16, 56, 24, 50, 18, 58, 26],
    [12, 44, 4, 36, 14, 46, 6, 38],
    [60, 28, 52, 20, 62, 30, 54, 22],
    [3, 35, 11, 43, 1, 33, 9, 41],
    [51, 19, 59, 27, 49, 17, 57, 25],
    [15, 47, 7, 39, 13, 45, 5, 37],
    [63, 31, 55, 23, 61, 29, 53, 21],
];

/// For each value of a channel, the levels at or below it and at or above it.
type Neighbours = [(u8, u8); 256];

pub struct Levels {
    /// Red, green, blue and alpha.
    channels: [Neighbours; 4],
    is_gray: bool,
}

impl Levels {
    /// Finds them by how the plan shows each grey and each alpha. Returns `None` if it loses none.
    pub fn of(plan: &Plan) -> Option<Self> {
        let mut is_level = [[false; 256]; 4];
        for value in 0..=u8::MAX {
            let mut shown = plan.shown_color([value; 4]);
            shown[3] = stored_alpha(value, plan);
            for channel in 0..4 {
                is_level[channel][usize::from(shown[channel])] = true;
            }
        }
        let stored = if plan.format.is_alpha_only() { &is_level[3..] } else { &is_level[..3] };
        if !stored.as_flattened().contains(&false) {
            return None;
        }
        let [red, green, _, _] = plan.shown_color([u8::MAX, 0, 0, u8::MAX]);
        Some(Self {
            channels: is_level.map(|is_level| neighbours(&is_level)),
            is_gray: red == green,
        })
    }

    pub fn dither(&self, picture: &mut Picture, dither: Dither, least_alpha: u8) {
        picture.indices = None;
        if self.is_gray {
            drop_hues(picture);
        }
        match dither.twin() {
            DitherTwin::Ordered => self.ordered(picture, least_alpha),
            DitherTwin::FloydSteinberg => {
                diffuse(picture, least_alpha, |_, pixel| self.round(pixel, 64))
            }
        }
    }

    fn ordered(&self, picture: &mut Picture, least_alpha: u8) {
        let width = picture.width as usize;
        picture.change_visible(least_alpha, |at, pixel| {
            let rank = BAYER[at / width % 8][at % width % 8] as u32;
            self.round(pixel, 2 * rank + 1)
        });
    }

    /// Rounds each channel up where it is more than `cut` 128ths of the way to the next level.
    #[inline(always)]
    fn round(&self, mut pixel: [u8; 4], cut: u32) -> [u8; 4] {
        let mut channel = 0;
        while channel < 4 {
            let value = pixel[channel];
            let (low, high) = self.channels[channel][value as usize];
            let goes_up = value > low && 128 * (value - low) as u32 > cut * (high - low) as u32;
            pixel[channel] = if goes_up { high } else { low };
            channel += 1;
        }
        pixel
    }
}

/// Only a format that has nothing else has its alpha dithered. Any other keeps its edges.
fn stored_alpha(alpha: u8, plan: &Plan) -> u8 {
    if !plan.format.is_alpha_only() {
        return alpha;
    }
    let bits = if plan.blends() { plan.format.bits() } else { 1 };
    coarsened_alpha(alpha, bits)
}

/// Beyond the first or the last level, both neighbours are that level.
fn neighbours(is_level: &[bool; 256]) -> Neighbours {
    let levels: Vec<u8> = (0..=u8::MAX).filter(|value| is_level[usize::from(*value)]).collect();
    std::array::from_fn(|value| {
        let low = levels.iter().rfind(|level| usize::from(**level) <= value);
        let high = levels.iter().find(|level| usize::from(**level) >= value);
        (*low.or(high).unwrap_or(&0), *high.or(low).unwrap_or(&0))
    })
}
