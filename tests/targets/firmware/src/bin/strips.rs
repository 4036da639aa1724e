//! It draws in strips, turned and smoothed, and links only while no panic can be reached. It is never run.

#![no_std]
#![no_main]

use core::hint::black_box;

use sheet_runtime::effects::{Angle, Effects, Orientation};
use sheet_runtime::format::{Color, Format};
use sheet_runtime::{Canvas, Rect, Strips, ToImage, include_sheet};

include_sheet!(mod colored, "../../../examples/assets/atlas.xml", pixels = rgb565, encoding = smallest);
include_sheet!(mod paged, "../../../examples/assets/atlas.xml", pixels = mono_pages, allow(unlit_sprite));

fn draw<C: Color>(sprite: impl ToImage<Format: Format<Color = C>> + Copy) {
    let (x, y, side, rect) = black_box((0, 0, 0, Rect::EMPTY));
    let (orientation, effects) = black_box((Orientation::Upright, Effects::new()));
    let scene = |canvas: &mut Canvas<'_, C>| {
        canvas.draw_rotated(black_box(sprite), x, y, Angle::from_degrees(x), effects);
    };
    let mut buffer = [C::Pixel::default(); 16];
    let mut strips = black_box(Strips::new(&mut buffer, side, side).turned(orientation));
    strips.mark(rect);
    black_box(strips.draw(scene, |_| black_box(Err(()))).is_ok());
    black_box(Canvas::<C>::new(&mut [], 0)).draw_turned(orientation, &mut buffer, scene);
}

#[unsafe(no_mangle)]
extern "C" fn _start() {
    draw(colored::Sprite::Ship);
    draw(paged::Sprite::Ship);
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    // Nothing defines this.
    unsafe extern "C" {
        safe fn a_panic_can_be_reached() -> !;
    }
    a_panic_can_be_reached()
}
