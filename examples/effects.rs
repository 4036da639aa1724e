//! Draws the effects, and saves the picture as `effects.png`.

use std::fs::File;

use sheet_runtime::effects::{Angle, Effects, Orientation};
use sheet_runtime::format::Rgba8888;
use sheet_runtime::{Canvas, DrawOptions, include_sheet};

include_sheet!("examples/assets/atlas.xml", pixels = rgba8888, encoding = smallest);
include_sheet!("examples/assets/hero.json", pixels = rgba8888, encoding = smallest);

const WIDTH: u32 = 232;
const HEIGHT: u32 = 112;
const ZOOM: u16 = 3;
const RED: u32 = Rgba8888::rgb(255, 40, 40);

fn draw(canvas: &mut Canvas<Rgba8888>) {
    let hero = hero::Sprite::ALL[0];
    let ship = atlas::Sprite::Ship.image().with_pivot(8, 8);
    let plain = DrawOptions::new();

    canvas.fill(Rgba8888::rgb(52, 64, 96));
    for (step, orientation) in (0..).zip(Orientation::ALL) {
        let x = 8 + 28 * step;
        let level = (step * 255 / 7) as u8;
        canvas.draw_with_effects(
            ship,
            x + 2,
            6,
            plain,
            Effects::new().with_opacity(255 - level / 8 * 7),
        );
        canvas.draw_with_effects(ship, x + 2, 30, plain, Effects::new().with_tint(RED, level));
        canvas.draw_with_effects(hero, x, 54, plain, Effects::new().with_orientation(orientation));
        canvas.draw_rotated(ship, x + 10, 96, Angle::from_degrees(20 * step), Effects::new());
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut screen = vec![0; (WIDTH * HEIGHT) as usize];
    draw(&mut Canvas::new(&mut screen, WIDTH));

    let (width, height) = (WIDTH * u32::from(ZOOM), HEIGHT * u32::from(ZOOM));
    let mut zoomed = vec![0; (width * height) as usize];
    let mut canvas = Canvas::new(&mut zoomed, width);
    canvas.draw_with(
        atlas::Image::from_pixels(&screen, WIDTH),
        0,
        0,
        DrawOptions::new().with_scale(ZOOM),
    );

    let bytes: Vec<u8> = canvas.rows(canvas.bounds()).flatten().copied().collect();
    let mut encoder = png::Encoder::new(File::create("effects.png")?, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header()?.write_image_data(&bytes)?;
    Ok(())
}
