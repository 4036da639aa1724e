//! What is to be drawn, in no library's terms, and the check that it was.

use crate::art::{BACKGROUND, BLOBS, Draw, SIDE, WIDTH};

pub const OPACITY: u8 = 150;
pub const INK: [u8; 3] = [255, 130, 0];
pub const TINT_STRENGTH: u8 = 100;
pub const DEGREES: i32 = 30;

#[derive(Clone, Copy, PartialEq)]
pub enum Work {
    Masked,
    Blended,
    /// The alphas alone, in the [`INK`].
    Icon,
    // The rest start from the masked sprite.
    Faded,
    Tinted,
    Mirrored,
    Doubled,
    Turned,
    /// About its middle.
    Rotated,
}

impl Work {
    /// The pixels of a blob, row by row, before any effect.
    pub fn sprite(self, blob: usize) -> Vec<[u8; 4]> {
        let pixel = |index| {
            let [red, green, blue, alpha] = BLOBS.at(blob * SIDE + index % SIDE, index / SIDE);
            match self {
                Self::Blended => [red, green, blue, alpha],
                Self::Icon => [255, 255, 255, alpha],
                _ => [red, green, blue, if alpha < 128 { 0 } else { 255 }],
            }
        };
        (0..SIDE * SIDE).map(pixel).collect()
    }

    /// The matrix that takes a point of the screen, from the box's top left, to the sprite.
    pub fn to_sprite(self) -> [[f64; 3]; 2] {
        let (side, middle) = (SIDE as f64, SIDE as f64 / 2.0);
        let (sin, cos) = f64::from(DEGREES).to_radians().sin_cos();
        match self {
            Self::Mirrored => [[-1.0, 0.0, side], [0.0, 1.0, 0.0]],
            Self::Doubled => [[0.5, 0.0, 0.0], [0.0, 0.5, 0.0]],
            Self::Turned => [[0.0, 1.0, 0.0], [-1.0, 0.0, side]],
            Self::Rotated => {
                [[cos, sin, middle * (1.0 - cos - sin)], [-sin, cos, middle * (1.0 + sin - cos)]]
            }
            _ => [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0]],
        }
    }

    /// What is laid on the pixel of the screen that is (`x`, `y`) from the box's top left.
    fn pixel(self, sprite: &[[u8; 4]], x: f64, y: f64) -> [u8; 4] {
        let [column, row] = self.to_sprite().map(|[a, b, c]| a * (x + 0.5) + b * (y + 0.5) + c);
        let inside = 0.0..SIDE as f64;
        if !inside.contains(&column) || !inside.contains(&row) {
            return [0; 4];
        }
        let pixel @ [red, green, blue, alpha] = sprite[row as usize * SIDE + column as usize];
        let ink = |alpha| [INK[0], INK[1], INK[2], alpha];
        match self {
            Self::Icon => ink(alpha),
            Self::Faded => [red, green, blue, alpha.min(OPACITY)],
            Self::Tinted => over(pixel, ink(TINT_STRENGTH)),
            _ => pixel,
        }
    }

    /// Panics unless `screen` has this one sprite on the background.
    pub fn check(self, who: &str, screen: &[[u8; 4]], (blob, left, top): Draw, limits: Limits) {
        let sprite = self.sprite(blob);
        // A centre may lie on a pixel's edge, and each library rounds in its own way.
        let slack = if self == Self::Rotated { limits.rotation_slack } else { 0.0 };
        for (index, drawn) in screen.iter().enumerate() {
            let x = (index % WIDTH) as f64 - f64::from(left);
            let y = (index / WIDTH) as f64 - f64::from(top);
            let is_shown = |(right, down): (f64, f64)| {
                let laid = self.pixel(&sprite, x + right * slack, y + down * slack);
                let expected = (limits.as_stored)(over(BACKGROUND, laid));
                (0..3).all(|channel| drawn[channel].abs_diff(expected[channel]) <= limits.error)
            };
            let steps = [0.0, -0.5, 0.5, -1.0, 1.0];
            let mut nearby = steps.iter().flat_map(|&down| steps.map(|right| (right, down)));
            assert!(nearby.any(is_shown), "{who} has {drawn:?} at ({x}, {y}) of blob {blob}");
        }
    }
}

/// How far a picture may be from the exact one.
#[derive(Clone, Copy)]
pub struct Limits {
    /// Rounds a colour to one that the screen can hold.
    pub as_stored: fn([u8; 4]) -> [u8; 4],
    /// In a channel of 8 bits.
    pub error: u8,
    /// In pixels.
    pub rotation_slack: f64,
}

/// Lays `pixel` over a colour, which keeps its own alpha.
pub fn over(under: [u8; 4], pixel: [u8; 4]) -> [u8; 4] {
    let share = f64::from(pixel[3]) / 255.0;
    let mixed = |at: usize| f64::from(pixel[at]) * share + f64::from(under[at]) * (1.0 - share);
    let [red, green, blue] = [0, 1, 2].map(|channel| mixed(channel).round() as u8);
    [red, green, blue, under[3]]
}
