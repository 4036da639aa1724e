//! What a frame is made of: irregular sprites, a panel and a backdrop, in few colours.

use sheet_formats::image::to_png;
use sheet_model::picture::Picture;

use crate::{noise, write};

fn save(name: &str, (width, height): (u32, u32), pixel: impl Fn(u32, u32) -> [u8; 4]) {
    let rgba: Vec<u8> = (0..width * height).flat_map(|at| pixel(at % width, at / width)).collect();
    write(&format!("{name}.rgba"), &rgba);
    write(&format!("{name}.png"), to_png(&Picture::new((width, height), rgba)));
}

/// One of 15 colours, each of which RGB565 holds exactly.
fn color(number: u32, alpha: u8) -> [u8; 4] {
    let number = (number % 15) as u8;
    let five_bits = |level: u8| level << 3 | level >> 2;
    [five_bits(2 + number * 2), 130, five_bits(30 - number), alpha]
}

/// Sixteen sprites of 32 x 32, side by side. Each is four discs that overlap, with an edge that fades.
fn blobs(x: u32, y: u32) -> [u8; 4] {
    let (sprite, x) = (x / 32, x % 32);
    let depth_in = |disc: u32| {
        let share = |part| f64::from(noise(1 + sprite * 12 + disc * 3 + part) % 1000) / 1000.0;
        let radius = 6.0 + share(0) * 4.5;
        let center = |part, quarter: u32| {
            let from_edge = radius + 0.5 + share(part) * (14.0 - radius);
            if quarter == 0 { from_edge } else { 31.0 - from_edge }
        };
        radius - (f64::from(x) - center(1, disc % 2)).hypot(f64::from(y) - center(2, disc / 2))
    };
    let depth = (0..4).map(depth_in).fold(f64::MIN, f64::max);
    match (128.0 + depth * 105.0) as u8 {
        0 => [0; 4],
        alpha => color((x + (1 + sprite % 3) * y) / (4 + sprite % 4) + sprite, alpha),
    }
}

/// Hills under a sky, with a speckled ground.
fn backdrop(x: u32, y: u32) -> [u8; 4] {
    let hill = |period: u32, top: u32| y > top + (x % period).abs_diff(period / 2).pow(2) / period;
    let is_speckle = (x * x * 7 + y * y * 13 + x * y * 5).is_multiple_of(37);
    let number = if y > 200 {
        12 + u32::from(is_speckle)
    } else if hill(90, 150) {
        10
    } else if hill(140, 100) {
        8
    } else {
        y / 24
    };
    color(number, 255)
}

pub fn generate() {
    save("blobs", (16 * 32, 32), blobs);
    save("panel", (24, 24), |x, y| {
        let depth = x.min(23 - x).min(y.min(23 - y));
        let is_corner = x.min(23 - x) + y.min(23 - y) < 3;
        if is_corner { [0; 4] } else { color(depth.min(6), 255) }
    });
    save("backdrop", (320, 240), backdrop);
}
