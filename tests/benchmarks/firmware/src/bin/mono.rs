//! Prints the instructions for a line of 1-bit text and for a 1-bit sprite, beside their peers'.

#![no_std]
#![no_main]

use core::cell::RefCell;
use core::fmt::Debug;
use core::hint::black_box;

use benchmark_firmware::{exit, fixed, instructions, start_counting};
use benchmarks::screen::Screen;
use cortex_m_semihosting::hprintln;
use display_interface::{DataFormat, DisplayError, WriteOnlyDataCommand};
use embedded_graphics::image::{Image, ImageRaw};
use embedded_graphics::mono_font::{MonoTextStyle, ascii::FONT_6X10};
use embedded_graphics::pixelcolor::{BinaryColor, Rgb565};
use embedded_graphics::prelude::*;
use embedded_graphics::text::Text;
use panic_halt as _;
use sheet_runtime::{Canvas, format};
use ssd1306::{Ssd1306, mode::BufferedGraphicsMode, prelude::*};
use u8g2_fonts::types::{FontColor, VerticalPosition};
use u8g2_fonts::{FontRenderer, fonts::u8g2_font_6x10_tr};

const LINE: &str = "Battery 87%, 21.5 C";
const WIDTH: usize = 128;
const PAGE_BYTES: usize = WIDTH * 64 / 8;
/// The top left of whatever is drawn, which is on the edge of no byte.
const AT: Point = Point::new(5, 3);
const U8G2: FontRenderer = FontRenderer::new::<u8g2_font_6x10_tr>();

/// A bus that keeps the pages that are sent on it.
struct Bus<'a> {
    pages: &'a RefCell<[u8; PAGE_BYTES]>,
    sent: usize,
}

impl WriteOnlyDataCommand for Bus<'_> {
    fn send_commands(&mut self, _: DataFormat<'_>) -> Result<(), DisplayError> {
        Ok(())
    }

    fn send_data(&mut self, data: DataFormat<'_>) -> Result<(), DisplayError> {
        let DataFormat::U8(bytes) = data else {
            return Err(DisplayError::DataFormatNotImplemented);
        };
        self.pages.borrow_mut()[self.sent..][..bytes.len()].copy_from_slice(bytes);
        self.sent += bytes.len();
        Ok(())
    }
}

type Oled<'a> = Ssd1306<Bus<'a>, DisplaySize128x64, BufferedGraphicsMode<DisplaySize128x64>>;

/// Each of these three prints the instructions that `draw` takes, and returns its picture.
#[inline(never)]
fn on_oled(name: &str, draw: impl Fn(&mut Oled)) -> [u8; PAGE_BYTES] {
    let pages = RefCell::new([0; PAGE_BYTES]);
    let bus = Bus { pages: &pages, sent: 0 };
    let mut oled = Ssd1306::new(bus, DisplaySize128x64, DisplayRotation::Rotate0)
        .into_buffered_graphics_mode();
    // This marks every page as changed, so that all of them are sent.
    oled.clear_buffer();
    hprintln!("{}: {}", name, instructions(&mut || draw(black_box(&mut oled))));
    oled.flush().unwrap();
    pages.into_inner()
}

#[inline(never)]
fn on_pages(name: &str, draw: impl Fn(&mut Canvas<format::MonoPages>)) -> [u8; PAGE_BYTES] {
    let mut pages = [0; PAGE_BYTES];
    let mut canvas = Canvas::new(&mut pages, WIDTH as u32);
    hprintln!("{}: {}", name, instructions(&mut || draw(black_box(&mut canvas))));
    pages
}

#[inline(never)]
fn on_rgb565(name: &str, draw: impl Fn(&mut [u16])) -> [u16; WIDTH * 14] {
    let mut pixels = [0; WIDTH * 14];
    hprintln!("{}: {}", name, instructions(&mut || draw(black_box(&mut pixels))));
    pixels
}

fn baseline() -> Point {
    black_box(AT) + Point::new(0, FONT_6X10.baseline as i32)
}

fn mono_font<D: DrawTarget<Error: Debug>>(target: &mut D, color: D::Color) {
    let style = MonoTextStyle::new(&FONT_6X10, color);
    Text::new(black_box(LINE), baseline(), style).draw(target).unwrap();
}

fn u8g2<D: DrawTarget<Error: Debug>>(target: &mut D, color: D::Color) {
    let color = FontColor::Transparent(color);
    // Its baseline is the row below the letters, and embedded-graphics' is their last row.
    let at = baseline() + Point::new(0, 1);
    U8G2.render(black_box(LINE), at, VerticalPosition::Baseline, color, target).unwrap();
}

#[inline(never)]
fn text_in_rgb565() -> bool {
    let ours = on_rgb565("text in rgb565, sheet", |buffer| {
        let Point { x, y } = black_box(AT);
        let mut canvas = Canvas::<format::Rgb565>::new(buffer, WIDTH as u32);
        canvas.draw_text(&fixed::FONT, black_box(LINE), x, y, 0xFFFF);
    });
    let mut is_right = ours.contains(&0xFFFF);
    is_right &= ours
        == on_rgb565("text in rgb565, MonoFont", |buffer| {
            mono_font(&mut Screen { buffer, width: WIDTH }, Rgb565::WHITE);
        });
    is_right &= ours
        == on_rgb565("text in rgb565, u8g2-fonts", |buffer| {
            u8g2(&mut Screen { buffer, width: WIDTH }, Rgb565::WHITE);
        });
    is_right
}

#[inline(never)]
fn text_on_pages() -> bool {
    let ours = on_pages("text on pages, sheet", |canvas| {
        let Point { x, y } = black_box(AT);
        canvas.draw_text(&fixed::FONT, black_box(LINE), x, y, 1);
    });
    let by_mono_font = on_oled("text on pages, MonoFont", |oled| mono_font(oled, BinaryColor::On));
    let by_u8g2 = on_oled("text on pages, u8g2-fonts", |oled| u8g2(oled, BinaryColor::On));
    ours != [0; PAGE_BYTES] && ours == by_mono_font && ours == by_u8g2
}

/// Draws an opaque 32 x 32 sprite.
#[inline(never)]
fn sprite_on_pages() -> bool {
    let mut rows = [0_u8; 128];
    let mut pages = [0_u8; 128];
    for y in 0..32 {
        for x in (0..32).filter(|x| (x * x + 3 * y) % 7 < 3) {
            rows[y * 4 + x / 8] |= 0x80 >> (x % 8);
            pages[y / 8 * 32 + x] |= 1 << (y % 8);
        }
    }
    let image = sheet_runtime::Image::<format::MonoPages>::from_pixels(&pages, 32);
    let raw = ImageRaw::<BinaryColor>::new(&rows, 32);
    let ours = on_pages("sprite on pages, sheet", |canvas| {
        let Point { x, y } = black_box(AT);
        canvas.draw(black_box(&image), x, y);
    });
    let theirs = on_oled("sprite on pages, ImageRaw", |oled| {
        Image::new(black_box(&raw), black_box(AT)).draw(oled).unwrap();
    });
    ours != [0; PAGE_BYTES] && ours == theirs
}

#[cortex_m_rt::entry]
fn main() -> ! {
    start_counting();
    let results = [text_in_rgb565(), text_on_pages(), sprite_on_pages()];
    if results.contains(&false) {
        hprintln!("the pictures differ: {:?}", results);
    }
    exit(results == [true; 3])
}
