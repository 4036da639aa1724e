//! The art, and the plainest way of drawing it.

use sheet_runtime::format::Rgb565;

pub const WIDTH: usize = 320;
pub const HEIGHT: usize = 240;
pub const BACKGROUND: u16 = 0x1234;

#[derive(Clone, Copy)]
pub struct Art {
    pub width: usize,
    pub pixels: &'static [[u8; 4]],
}

macro_rules! art {
    ($name:literal, $width:literal) => {
        Art {
            width: $width,
            pixels: include_bytes!(concat!(env!("OUT_DIR"), "/", $name, ".rgba")).as_chunks().0,
        }
    };
}

pub const BLOB: Art = art!("blob", 32);
pub const PANEL: Art = art!("panel", 24);
pub const BACKDROP: Art = art!("backdrop", 320);

impl Art {
    pub fn height(self) -> usize {
        self.pixels.len() / self.width
    }

    pub fn at(self, x: usize, y: usize) -> [u8; 4] {
        self.pixels[y * self.width + x]
    }
}

pub fn masked([red, green, blue, alpha]: [u8; 4]) -> [u8; 4] {
    [red, green, blue, if alpha < 128 { 0 } else { 255 }]
}

fn levels(word: u16) -> [u16; 3] {
    [word >> 11, word >> 5 & 63, word & 31]
}

/// What a screen should show: `pixel` within a rect, over the background.
pub struct Expected<'a> {
    pub at: (usize, usize),
    pub size: (usize, usize),
    pub pixel: &'a dyn Fn(usize, usize) -> [u8; 4],
    /// How many of a channel's levels a pixel may be off by.
    pub tolerance: f64,
}

impl Expected<'_> {
    pub fn check(&self, screen: &[u16], who: &str) {
        for (index, drawn) in screen.iter().enumerate() {
            let x = (index % WIDTH).wrapping_sub(self.at.0);
            let y = (index / WIDTH).wrapping_sub(self.at.1);
            let is_inside = x < self.size.0 && y < self.size.1;
            let [red, green, blue, alpha] = if is_inside { (self.pixel)(x, y) } else { [0; 4] };
            let share = f64::from(alpha) / 255.0;
            let [over, under, drawn] =
                [Rgb565::rgb(red, green, blue), BACKGROUND, *drawn].map(levels);
            for channel in 0..3 {
                let exact =
                    f64::from(over[channel]) * share + f64::from(under[channel]) * (1.0 - share);
                let error = (f64::from(drawn[channel]) - exact).abs();
                assert!(error <= self.tolerance, "{who} is off by {error} at ({x}, {y})");
            }
        }
    }
}
