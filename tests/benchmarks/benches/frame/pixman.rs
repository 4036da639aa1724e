//! pixman, through the five functions that drawing a sprite needs.

use std::ffi::{c_int, c_void};
use std::ptr::null_mut;

use crate::art::{Art, BACKGROUND, HEIGHT, WIDTH};

const A8R8G8B8: u32 = 0x2002_8888;
const R5G6B5: u32 = 0x1002_0565;
const OVER: c_int = 3;
/// In its numbers with 16 bits of fraction.
const ONE: i32 = 1 << 16;

#[link(name = "pixman-1")]
unsafe extern "C" {
    fn pixman_image_create_bits(
        format: u32,
        width: c_int,
        height: c_int,
        bits: *mut u32,
        stride: c_int,
    ) -> *mut c_void;
    fn pixman_image_get_data(image: *mut c_void) -> *mut u32;
    fn pixman_image_set_transform(image: *mut c_void, matrix: &[[i32; 3]; 3]) -> c_int;
    fn pixman_image_unref(image: *mut c_void) -> c_int;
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

/// An image, whose pixels pixman owns.
pub struct Image {
    raw: *mut c_void,
    /// As it is drawn.
    size: (i32, i32),
}

impl Image {
    /// The rows of `words` must be whole, and have no padding.
    fn new(format: u32, (width, height): (usize, usize), words: &[u32]) -> Self {
        let size = (width as i32, height as i32);
        assert_eq!(words.len() * 32, width * height * (format >> 24) as usize);
        // SAFETY: with no bits, pixman allocates the rows, which have the length just asserted.
        unsafe {
            let raw = pixman_image_create_bits(format, size.0, size.1, null_mut(), 0);
            assert!(!raw.is_null());
            pixman_image_get_data(raw).copy_from(words.as_ptr(), words.len());
            Self { raw, size }
        }
    }

    pub fn screen() -> Self {
        Self::new(
            R5G6B5,
            (WIDTH, HEIGHT),
            &vec![u32::from(BACKGROUND) * 0x1_0001; WIDTH * HEIGHT / 2],
        )
    }

    pub fn sprite(art: Art, change: impl Fn([u8; 4]) -> [u8; 4]) -> Self {
        let premultiplied = |pixel: &[u8; 4]| {
            let [red, green, blue, alpha] = change(*pixel);
            let scale = |level: u8| ((u32::from(level) * u32::from(alpha) + 127) / 255) as u8;
            u32::from_be_bytes([alpha, scale(red), scale(green), scale(blue)])
        };
        let words: Vec<u32> = art.pixels.iter().map(premultiplied).collect();
        Self::new(A8R8G8B8, (art.width, art.height()), &words)
    }

    pub fn doubled(mut self) -> Self {
        self.size = (self.size.0 * 2, self.size.1 * 2);
        self.transformed([[ONE / 2, 0, 0], [0, ONE / 2, 0], [0, 0, ONE]])
    }

    pub fn mirrored(self) -> Self {
        let width = self.size.0 * ONE;
        self.transformed([[-ONE, 0, width], [0, ONE, 0], [0, 0, ONE]])
    }

    fn transformed(self, matrix: [[i32; 3]; 3]) -> Self {
        // SAFETY: the image is alive, and the matrix is copied.
        assert_ne!(unsafe { pixman_image_set_transform(self.raw, &matrix) }, 0);
        self
    }

    pub fn draw(&mut self, sprite: &Self, (x, y): (i32, i32)) {
        let (width, height) = sprite.size;
        // SAFETY: both images are alive, and pixman clips.
        unsafe {
            pixman_image_composite32(
                OVER,
                sprite.raw,
                null_mut(),
                self.raw,
                0,
                0,
                0,
                0,
                x,
                y,
                width,
                height,
            )
        }
    }

    /// The pixels of a [`screen`](Self::screen).
    pub fn words(&self) -> Vec<u16> {
        assert_eq!(self.size, (WIDTH as i32, HEIGHT as i32));
        // SAFETY: an image of that size has at least so many pixels of 16 bits.
        unsafe {
            std::slice::from_raw_parts(pixman_image_get_data(self.raw).cast(), WIDTH * HEIGHT)
        }
        .to_vec()
    }
}

impl Drop for Image {
    fn drop(&mut self) {
        // SAFETY: this is the only reference.
        unsafe { pixman_image_unref(self.raw) };
    }
}
