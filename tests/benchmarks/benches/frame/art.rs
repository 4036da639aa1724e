//! The art, and where it is drawn.

use std::hint::black_box;

pub const WIDTH: usize = 320;
pub const HEIGHT: usize = 240;
/// Every format of colours holds it exactly.
pub const BACKGROUND: [u8; 4] = [16, 65, 165, 255];
/// The side of a blob.
pub const SIDE: usize = 32;
pub const BLOB_COUNT: usize = 16;
/// The sprites in one frame.
pub const DRAWS: usize = 200;

#[derive(Clone, Copy)]
pub struct Art {
    pub width: usize,
    pub pixels: &'static [[u8; 4]],
}

macro_rules! art {
    ($name:literal, $width:expr) => {
        Art {
            width: $width,
            pixels: include_bytes!(concat!(env!("OUT_DIR"), "/", $name, ".rgba")).as_chunks().0,
        }
    };
}

pub const BLOBS: Art = art!("blobs", BLOB_COUNT * SIDE);
pub const PANEL: Art = art!("panel", 24);
pub const BACKDROP: Art = art!("backdrop", 320);

impl Art {
    pub fn at(self, x: usize, y: usize) -> [u8; 4] {
        self.pixels[y * self.width + x]
    }
}

/// A blob's number, and the top left of its box.
pub type Draw = (usize, i32, i32);

/// The blobs of a frame, in no order. At twice their size they are still on the screen.
pub fn frame() -> Vec<Draw> {
    let mut state = 1_u32;
    let mut below = |end: usize| {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (state >> 12) as usize % end
    };
    let draw = |_| (below(BLOB_COUNT), 8 + below(WIDTH - 72) as i32, 8 + below(HEIGHT - 72) as i32);
    black_box((0..DRAWS).map(draw).collect())
}
