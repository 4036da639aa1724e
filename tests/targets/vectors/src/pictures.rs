//! Sprites in each format that has a vector loop, drawn in each way that has one.

use sheet_runtime::effects::Effects;
use sheet_runtime::format::{Color, Format, Rgb565, Word, Xrgb8888};
use sheet_runtime::{Canvas, DrawOptions, Flip, ToImage, include_sheet};

const SIDE: usize = 80;
const MIRRORED: DrawOptions = DrawOptions::new().with_flip(Flip::Horizontal);

/// Gives `report` a checksum for each format and encoding.
pub fn run(report: fn(u32)) {
    macro_rules! art {
        ($($option:tt)*) => {{
            include_sheet!(mod art, "$OUT_DIR/art.png", cell = 61, allow(all), $($option)*);
            [art::Sprite::Frame0.image(), art::Sprite::Frame1.image()]
        }};
    }
    macro_rules! modules {
        ($($draw:ident($($option:tt)*))*) => {$( report(checksum(art!($($option)*), $draw)); )*};
    }
    // Effects take long to compile, so they go with one format of each width and each kind of cover.
    modules! {
        plainly(pixels = rgb565, alpha = blend)
        with_effects(pixels = rgb565, alpha = mask)
        plainly(pixels = rgb565, alpha = blend, encoding = smallest)
        plainly(pixels = rgb565_be, alpha = blend, encoding = raw)
        plainly(pixels = bgr565, alpha = blend, encoding = raw)
        plainly(pixels = bgr565_be, alpha = mask, encoding = packed)
        plainly(pixels = bgr555, alpha = blend)
        plainly(pixels = xrgb8888, alpha = blend)
        with_effects(pixels = xrgb8888, alpha = mask)
        plainly(pixels = xrgb8888, alpha = blend, encoding = raw)
        with_effects(pixels = rgba8888, alpha = blend, encoding = raw)
        plainly(pixels = indexed4, palette = rgb565, alpha = mask, colors = ["#000000", "#ff0000", "#00ff80", "#ffffff"])
        plainly(pixels = indexed4, palette = xrgb8888, alpha = blend, colors = ["#000000", "#ff0000", "#00ff80", "#ffffff"])
    }
    report(checksum(
        art!(pixels = alpha2).map(|image| image.tinted::<Xrgb8888>(0x12_3456)),
        plainly,
    ));
    report(checksum(art!(pixels = alpha4).map(|image| image.tinted::<Rgb565>(0x1234)), plainly));
}

fn plainly<C: Color, I: ToImage<Format: Format<Color = C>>>(
    canvas: &mut Canvas<'_, C>,
    [first, second]: &[I; 2],
    x: i32,
    y: i32,
) {
    canvas.draw_with(first, x - 30, y, MIRRORED.with_scale(2));
    canvas.draw(first, x, y);
    canvas.draw(second, y, x);
    canvas.draw_with(first, y, x, MIRRORED);
    canvas.draw_with(second, x, y, MIRRORED);
}

fn with_effects<C: Color, I: ToImage<Format: Format<Color = C>>>(
    canvas: &mut Canvas<'_, C>,
    images: &[I; 2],
    x: i32,
    y: i32,
) {
    plainly(canvas, images, x, y);
    let tint = C::from_rgb(250, 20, 90);
    let effects = Effects::new().with_opacity((x * 5) as u8).with_tint(tint, (y * 9) as u8);
    canvas.draw_with_effects(&images[0], y, y, DrawOptions::new(), effects);
    canvas.draw_with_effects(&images[1], x, x, MIRRORED, effects);
}

/// Draws over noise, whole and across each edge, and sums up all the pictures.
fn checksum<C: Color, I>(images: [I; 2], draw: fn(&mut Canvas<'_, C>, &[I; 2], i32, i32)) -> u32 {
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
        draw(&mut Canvas::new(&mut screen, SIDE as u32), &images, x, x.rem_euclid(40) - 10);
        for pixel in screen {
            sum = (sum.rotate_left(5) ^ pixel.into()).wrapping_mul(0x9E37_79B1);
        }
    }
    sum
}
