//! Prints the instructions for what an interface draws most: a tinted icon, smooth text and a needle.
//!
//! Each picture is checked against the pixels that the build script painted.

#![no_std]
#![no_main]

use core::hint::black_box;

use benchmark_firmware::{exit, instructions, start_counting};
use cortex_m_semihosting::hprintln;
use panic_halt as _;
use sheet_runtime::effects::{Angle, Effects};
use sheet_runtime::format::{Color, Rgb565};
use sheet_runtime::{Canvas, include_font, include_sheet};

include_sheet!(mod icon, "$OUT_DIR/icon.png", pixels = alpha4);
include_sheet!(mod needle, "$OUT_DIR/needle.png", pixels = rgb565, alpha = blend);
include_font!(
    mod letters,
    "$OUT_DIR/letters.png",
    cell = (9, 15),
    chars = " !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~\u{7f}",
    pixels = alpha4,
);

const ICON: Painted = Painted::new(include_bytes!(concat!(env!("OUT_DIR"), "/icon.rgba")), 32);
const NEEDLE: Painted = Painted::new(include_bytes!(concat!(env!("OUT_DIR"), "/needle.rgba")), 16);
const LETTERS: Painted =
    Painted::new(include_bytes!(concat!(env!("OUT_DIR"), "/letters.rgba")), 16 * 9);

const GROUND: u16 = Rgb565::rgb(16, 24, 40);
const INK: u16 = Rgb565::rgb(250, 160, 30);
const LINE: &str = "Battery 87%, 21.5 C";
/// The top left of the icon and of the text.
const AT: (i32, i32) = (5, 3);
/// The needle's pivot, and where that is on the screen.
const PIVOT: (i32, i32) = (8, 60);
const HUB: (i32, i32) = (13, 57);
const DEGREES: i32 = 30;
const SINE: f32 = 0.5;
const COSINE: f32 = 0.866_025_4;

struct Painted {
    pixels: &'static [[u8; 4]],
    width: i32,
}

impl Painted {
    const fn new(rgba: &'static [u8], width: i32) -> Self {
        Self { pixels: rgba.as_chunks().0, width }
    }

    /// It is clear outside the picture.
    fn pixel(&self, x: i32, y: i32) -> [u8; 4] {
        let is_inside = (0..self.width).contains(&x) && y >= 0;
        let pixel = self.pixels.get((y * self.width + x) as usize).filter(|_| is_inside);
        pixel.copied().unwrap_or_default()
    }

    /// The ink over the ground, by the high four bits of a pixel's alpha.
    fn inked(&self, x: i32, y: i32) -> u16 {
        let [.., alpha] = self.pixel(x, y);
        Rgb565::over(GROUND, INK, (alpha >> 4) * 17)
    }
}

/// Prints the instructions that `draw` takes, and tells whether each pixel `is_right`.
#[inline(never)]
fn count(
    name: &str,
    (width, height): (i32, i32),
    draw: &dyn Fn(&mut Canvas<Rgb565>),
    is_right: &dyn Fn(i32, i32, u16) -> bool,
) -> bool {
    let mut buffer = [GROUND; 4096];
    let buffer = &mut buffer[..(width * height) as usize];
    let mut canvas = Canvas::new(buffer, width as u32);
    hprintln!("{}: {}", name, instructions(&mut || draw(black_box(&mut canvas))));
    let wrong = (0..).zip(&*buffer).find(|&(at, &pixel)| !is_right(at % width, at / width, pixel));
    if let Some((at, _)) = wrong {
        hprintln!("{} is wrong at ({}, {})", name, at % width, at / width);
    }
    wrong.is_none() && buffer.iter().any(|&pixel| pixel != GROUND)
}

fn draw_icon(canvas: &mut Canvas<Rgb565>) {
    let (x, y) = black_box(AT);
    canvas.draw(black_box(icon::Sprite::Icon.image()).tinted::<Rgb565>(black_box(INK)), x, y);
}

fn is_of_icon(x: i32, y: i32, pixel: u16) -> bool {
    pixel == ICON.inked(x - AT.0, y - AT.1)
}

fn draw_line(canvas: &mut Canvas<Rgb565>) {
    let (x, y) = black_box(AT);
    canvas.draw_text(&letters::FONT, black_box(LINE), x, y, black_box(INK));
}

fn is_of_line(x: i32, y: i32, pixel: u16) -> bool {
    let (x, y) = (x - AT.0, y - AT.1);
    let Some(&letter) = LINE.as_bytes().get((x / 9) as usize).filter(|_| x >= 0 && y >= 0) else {
        return pixel == GROUND;
    };
    let cell = i32::from(letter - b' ');
    pixel == LETTERS.inked(cell % 16 * 9 + x % 9, cell / 16 * 15 + y)
}

fn draw_needle<const IS_SMOOTH: bool>(canvas: &mut Canvas<Rgb565>) {
    let image = black_box(needle::Sprite::Needle.image().with_pivot(PIVOT.0, PIVOT.1));
    let ((x, y), angle) = black_box((HUB, Angle::from_degrees(DEGREES)));
    canvas.draw_rotated(image, x, y, angle, Effects::new().with_smoothing(IS_SMOOTH));
}

/// Where the centre of a pixel of the screen falls in the needle.
fn in_needle(x: i32, y: i32) -> (f32, f32) {
    let (across, down) = ((x - HUB.0) as f32 + 0.5, (y - HUB.1) as f32 + 0.5);
    (across * COSINE + down * SINE + PIVOT.0 as f32, down * COSINE - across * SINE + PIVOT.1 as f32)
}

fn floor(number: f32) -> i32 {
    let whole = number as i32;
    whole - i32::from(whole as f32 > number)
}

/// A centre that is all but on an edge may take the pixel on either side.
fn is_of_needle(x: i32, y: i32, pixel: u16) -> bool {
    let (column, row) = in_needle(x, y);
    [(-0.01, -0.01), (0.01, -0.01), (-0.01, 0.01), (0.01, 0.01)].into_iter().any(|(right, down)| {
        let [red, green, blue, alpha] = NEEDLE.pixel(floor(column + right), floor(row + down));
        pixel == Rgb565::over(GROUND, Rgb565::rgb(red, green, blue), alpha)
    })
}

/// The runtime rounds as it mixes, so a channel may be out by two of its 32 levels.
fn is_of_smooth_needle(x: i32, y: i32, pixel: u16) -> bool {
    let (column, row) = in_needle(x, y);
    let (column, row) = (column - 0.5, row - 0.5);
    let ground = Rgb565::to_rgba(GROUND).map(f32::from);
    let mut expected = ground;
    for (right, down) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
        let (x, y) = (floor(column) + right, floor(row) + down);
        let near = NEEDLE.pixel(x, y).map(f32::from);
        let share = (1.0 - (column - x as f32).abs()) * (1.0 - (row - y as f32).abs());
        for channel in 0..3 {
            expected[channel] += share * near[3] / 255.0 * (near[channel] - ground[channel]);
        }
    }
    let mut channels = Rgb565::to_rgba(pixel).into_iter().zip(expected);
    channels.all(|(drawn, expected)| (f32::from(drawn) - expected).abs() <= 16.5)
}

#[cortex_m_rt::entry]
fn main() -> ! {
    start_counting();
    let results = [
        count("tinted icon", (48, 40), &draw_icon, &is_of_icon),
        count("smooth text", (180, 18), &draw_line, &is_of_line),
        count("needle", (56, 72), &draw_needle::<false>, &is_of_needle),
        count("smooth needle", (56, 72), &draw_needle::<true>, &is_of_smooth_needle),
    ];
    exit(results == [true; 4])
}
