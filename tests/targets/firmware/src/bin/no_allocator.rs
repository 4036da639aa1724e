//! It draws and plays in every way, with each feature that needs no engine. It is never run.
//!
//! It has no allocator, so the compiler refuses it once the runtime, its generated code or one of
//! its dependencies takes in `alloc` or `std`, whichever call would have allocated.

#![no_std]
#![no_main]

// CI turns this on once, to see that the refusal still comes.
#[cfg(feature = "allocates")]
extern crate alloc;

use core::hint::black_box;

use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::{Drawable, Point, RgbColor};
use sheet_runtime::effects::{Angle, Effects};
use sheet_runtime::engines::embedded_graphics_0_8::FontStyle;
use sheet_runtime::{Actor, Canvas, DrawOptions, Player, Pool};
use sheet_runtime::{include_font, include_map, include_sheet};

include_sheet!("../../../examples/assets/hero.json", pixels = rgb565, serde, defmt);
include_map!("../../maps/everything.tmx", pixels = rgb565);
include_font!("../../../examples/assets/small.fnt", pixels = alpha4);

type Screen<'a> = Canvas<'a, hero::Color>;

fn draw_sprites(canvas: &mut Screen<'_>, x: i32, y: i32) {
    let sprite = black_box(hero::Sprite::Run0);
    let (options, effects) = black_box((DrawOptions::new(), Effects::new()));
    canvas.draw(sprite, x, y);
    canvas.draw_with(sprite, x, y, options);
    canvas.draw_with_effects(sprite, x, y, options, effects);
    canvas.draw_rotated(sprite, x, y, Angle::from_degrees(x), effects);
    canvas.draw_nine_slice(sprite, canvas.bounds());
    let Ok(()) =
        embedded_graphics::image::Image::new(&sprite.image(), Point::new(x, y)).draw(canvas);
}

fn draw_maps_and_text(canvas: &mut Screen<'_>, x: i32, y: i32) {
    canvas.draw_map(&everything::MAP, x, y, 0);
    canvas.draw_layer(black_box(everything::Layer::Ground), x, y, 0);
    canvas.draw_text(&small::FONT, "21°C", x, y, 0);
    canvas.draw_fmt(&small::FONT, format_args!("{x}"), x, y, 0, Default::default());
    let style = FontStyle::new(&small::FONT, Rgb565::WHITE);
    let Ok(_) = embedded_graphics::text::Text::new("21°C", Point::new(x, y), style).draw(canvas);
}

fn play(canvas: &mut Screen<'_>) {
    let mut player = Player::new(black_box(hero::Clip::Run));
    black_box(player.advance(black_box(90)).sprites().count());
    let actor = Actor::new(hero::Sprite::ALL).with_background([0; hero::BACKGROUND_LEN]);
    let mut pool = Pool::new([actor]);
    black_box(pool.take_random(0));
    for (_, actor) in pool.iter_mut() {
        actor.tick();
        black_box(actor.draw(canvas).is_ok());
        actor.erase(canvas);
    }
}

#[unsafe(no_mangle)]
extern "C" fn _start() {
    let mut buffer = [0; 64];
    let mut canvas = Canvas::new(black_box(&mut buffer[..]), 8);
    let (x, y) = black_box((0, 0));
    draw_sprites(&mut canvas, x, y);
    draw_maps_and_text(&mut canvas, x, y);
    play(&mut canvas);
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {}
}
