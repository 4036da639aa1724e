//! What the board and the desktop both show.

use sheet_runtime::Canvas;
use sheet_runtime::font::{Align, TextOptions};
use sheet_runtime::format::{Color, Rgb565Be};

pub const WIDTH: u32 = 320;
pub const HEIGHT: u32 = 240;
pub const PPM_HEADER: &[u8] = b"P6 320 240 255\n";

pub const WHITE: u16 = Rgb565Be::rgb(255, 255, 255);
pub const CENTERED: TextOptions = TextOptions::new().with_align(Align::Center);

#[derive(Clone, Copy)]
pub enum Slide {
    /// By its place in `Sprite::ALL`.
    Picture(usize),
    Map {
        x: i32,
        y: i32,
    },
}

/// Returns each picture, and then three views of the map.
pub fn all(pictures: usize) -> impl Iterator<Item = Slide> {
    let views = [(0, 0), (-157, -101), (-320, -240)];
    (0..pictures).map(Slide::Picture).chain(views.map(|(x, y)| Slide::Map { x, y }))
}

/// Prints a canvas as rows of a PPM image. A real panel would be sent `canvas.as_bytes()`.
pub fn print<E>(
    canvas: &Canvas<'_, Rgb565Be>,
    mut write: impl FnMut(&[u8]) -> Result<(), E>,
) -> Result<(), E> {
    for row in canvas.as_bytes().chunks(2 * WIDTH as usize) {
        let mut rgb = [0; 3 * WIDTH as usize];
        for (to, from) in rgb.chunks_mut(3).zip(row.chunks(2)) {
            to.copy_from_slice(&Rgb565Be::to_rgba(u16::from_ne_bytes([from[0], from[1]]))[..3]);
        }
        write(&rgb)?;
    }
    Ok(())
}
