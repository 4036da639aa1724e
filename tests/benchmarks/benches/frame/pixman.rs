//! pixman, through the few functions that drawing a sprite needs.

use std::ffi::{c_int, c_void};
use std::ptr::null_mut;

use sheet_runtime::format::{Color, Rgb565, Xrgb8888};

use crate::art::{BACKGROUND, BLOB_COUNT, Draw, HEIGHT, SIDE, WIDTH};
use crate::contender::{Contender, Depth};
use crate::table::Timer;
use crate::work::{INK, OPACITY, Work};

const A8R8G8B8: u32 = 0x2002_8888;
const X8R8G8B8: u32 = 0x2002_0888;
const R5G6B5: u32 = 0x1002_0565;
const A8: u32 = 0x0801_8000;
const OVER: c_int = 3;
/// In its numbers with 16 bits of fraction.
const ONE: f64 = 65_536.0;

#[link(name = "pixman-1")]
unsafe extern "C" {
    fn pixman_image_create_bits(
        format: u32,
        width: c_int,
        height: c_int,
        bits: *mut u32,
        stride: c_int,
    ) -> *mut c_void;
    fn pixman_image_create_solid_fill(rgba: &[u16; 4]) -> *mut c_void;
    fn pixman_image_get_data(image: *mut c_void) -> *mut u32;
    fn pixman_image_set_transform(image: *mut c_void, matrix: &[[i32; 3]; 3]) -> c_int;
    fn pixman_image_composite32(
        operator: c_int,
        source: *mut c_void,
        mask: *mut c_void,
        dest: *mut c_void,
        source_x: i32,
        source_y: i32,
        mask_x: i32,
        mask_y: i32,
        x: i32,
        y: i32,
        width: i32,
        height: i32,
    );
}

/// An image, whose pixels pixman owns. None is ever freed.
#[derive(Clone, Copy)]
struct Image(*mut c_void);

impl Image {
    const NONE: Self = Self(null_mut());

    /// The rows of `bytes` must be whole words, with no padding.
    fn new(format: u32, (width, height): (usize, usize), bytes: &[u8]) -> Self {
        assert_eq!(bytes.len() * 8, width * height * (format >> 24) as usize);
        // SAFETY: with no bits, pixman allocates the rows, which have the length just asserted.
        unsafe {
            let raw = pixman_image_create_bits(format, width as i32, height as i32, null_mut(), 0);
            assert!(!raw.is_null());
            pixman_image_get_data(raw).cast::<u8>().copy_from(bytes.as_ptr(), bytes.len());
            Self(raw)
        }
    }

    fn solid(rgba: [u8; 4]) -> Self {
        // SAFETY: the colour is copied.
        Self(unsafe { pixman_image_create_solid_fill(&rgba.map(|level| u16::from(level) * 257)) })
    }

    fn sprite(work: Work, blob: usize) -> Self {
        let pixels = work.sprite(blob).into_iter();
        if work == Work::Icon {
            return Self::new(A8, (SIDE, SIDE), &Vec::from_iter(pixels.map(|pixel| pixel[3])));
        }
        let premultiplied = |[red, green, blue, alpha]: [u8; 4]| {
            let scale = |level: u8| ((u32::from(level) * u32::from(alpha) + 127) / 255) as u8;
            u32::from_be_bytes([alpha, scale(red), scale(green), scale(blue)]).to_ne_bytes()
        };
        let image =
            Self::new(A8R8G8B8, (SIDE, SIDE), &Vec::from_iter(pixels.flat_map(premultiplied)));
        let [across, down] = work.to_sprite();
        let matrix = [across, down, [0.0, 0.0, 1.0]];
        let matrix = matrix.map(|row| row.map(|number| (number * ONE).round() as i32));
        // SAFETY: the image is alive, and the matrix is copied.
        assert_ne!(unsafe { pixman_image_set_transform(image.0, &matrix) }, 0);
        image
    }

    /// Lays a square of `source` through `mask`. It starts `margin` before their top left, which
    /// goes at (`x`, `y`).
    fn lay(self, (source, mask): (Self, Self), (x, y): (i32, i32), (margin, side): (i32, i32)) {
        let (from, x, y) = (-margin, x - margin, y - margin);
        // SAFETY: the images are alive, and pixman clips.
        unsafe {
            pixman_image_composite32(
                OVER, source.0, mask.0, self.0, from, from, 0, 0, x, y, side, side,
            );
        }
    }
}

struct Pixman {
    screen: Image,
    depth: Depth,
    /// Each blob's source and mask.
    sprites: Vec<(Image, Image)>,
    /// How far a sprite reaches past its box's top left, and the side of all that it reaches.
    reach: (i32, i32),
}

pub fn timer(work: Work, depth: Depth) -> Timer {
    let (format, bytes) = if depth == Depth::Rgb565 { (R5G6B5, 2) } else { (X8R8G8B8, 4) };
    let screen = Image::new(format, (WIDTH, HEIGHT), &vec![0; WIDTH * HEIGHT * bytes]);
    let sprite = |blob| match work {
        Work::Icon => (Image::solid([INK[0], INK[1], INK[2], 255]), Image::sprite(work, blob)),
        Work::Faded => (Image::sprite(work, blob), Image::solid([0, 0, 0, OPACITY])),
        _ => (Image::sprite(work, blob), Image::NONE),
    };
    let reach = match work {
        Work::Doubled => (0, 2 * SIDE as i32),
        Work::Rotated => (6, SIDE as i32 + 12),
        _ => (0, SIDE as i32),
    };
    Pixman { screen, depth, sprites: (0..BLOB_COUNT).map(sprite).collect(), reach }.timer(work)
}

impl Pixman {
    /// `C` must be the screen's format.
    fn colors<C: Color>(&self) -> Vec<[u8; 4]> {
        // SAFETY: the screen has so many pixels of that format.
        let pixels = unsafe {
            std::slice::from_raw_parts(pixman_image_get_data(self.screen.0).cast(), WIDTH * HEIGHT)
        };
        pixels.iter().copied().map(C::to_rgba).collect()
    }
}

impl Contender for Pixman {
    const NAME: &str = "pixman";

    fn clear(&mut self) {
        self.screen.lay((Image::solid(BACKGROUND), Image::NONE), (0, 0), (0, WIDTH as i32));
    }

    fn draw(&mut self, draws: &[Draw]) {
        for &(blob, x, y) in draws {
            self.screen.lay(self.sprites[blob], (x, y), self.reach);
        }
    }

    fn picture(&self) -> Vec<[u8; 4]> {
        match self.depth {
            Depth::Rgb565 => self.colors::<Rgb565>(),
            Depth::Xrgb8888 => self.colors::<Xrgb8888>(),
        }
    }
}
