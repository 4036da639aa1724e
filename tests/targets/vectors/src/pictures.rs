//! Blended sprites in each format that has a vector loop.

use sheet_runtime::format::{Color, Word};
use sheet_runtime::{Canvas, DrawOptions, Flip, include_sheet};

const SIDE: usize = 80;
const MIRRORED: DrawOptions = DrawOptions::new().with_flip(Flip::Horizontal);

/// Gives `report` a checksum for each format and encoding.
pub fn run(report: fn(u32)) {
    macro_rules! formats {
        ($($format:ident),*) => {$(
            formats!(@one $format, fastest);
            formats!(@one $format, raw);
        )*};
        (@one $format:ident, $encoding:ident) => {{
            include_sheet!(mod art, "$OUT_DIR/art.png", cell = 61, pixels = $format, encoding = $encoding, alpha = blend);
            report(checksum(|canvas, x, y| {
                canvas.draw(art::Sprite::Frame0, x, y);
                canvas.draw(art::Sprite::Frame1, y, x);
                canvas.draw_with(art::Sprite::Frame0, y, x, MIRRORED);
                canvas.draw_with(art::Sprite::Frame1, x, y, MIRRORED);
            }));
        }};
    }
    formats!(rgb565, rgb565_be, bgr565, bgr565_be, bgr555, xrgb8888, rgba8888);
}

/// Draws over noise, whole and across each edge, and sums up all the pictures.
fn checksum<C: Color>(draw: impl Fn(&mut Canvas<'_, C>, i32, i32)) -> u32 {
    let mut sum = 0u32;
    let mut noise = 1u32;
    for x in (-60..80).step_by(3) {
        let mut screen = [C::Pixel::default(); SIDE * SIDE];
        // A canvas that keeps its alpha uses vectors only where it is opaque.
        let opaque = if x % 2 == 0 { 0xFF00_0000 } else { 0 };
        for pixel in &mut screen {
            noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            *pixel = Word::truncate(noise.rotate_right(12) | opaque);
        }
        draw(&mut Canvas::new(&mut screen, SIDE as u32), x, x.rem_euclid(40) - 10);
        for pixel in screen {
            sum = (sum.rotate_left(5) ^ pixel.into()).wrapping_mul(0x9E37_79B1);
        }
    }
    sum
}
