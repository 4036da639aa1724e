//! Draws a scene from an atlas that was read while compiling, and saves it as `quickstart.png`.

use std::fs::File;

use sheet_runtime::{Canvas, DrawOptions, Flip, include_sheet};

include_sheet!("examples/assets/atlas.xml", pixels = rgba8888);

use atlas::{Clip, Color, Sprite};

const WIDTH: u32 = 640;
const HEIGHT: u32 = 256;

fn draw_scene(canvas: &mut Canvas<Color>) {
    canvas.fill(Color::rgb(18, 16, 38));
    for star in 1..90 {
        let (x, y) = (star * star * 37 % 641, star * star * star % 257);
        let light = 90 + (star % 4) as u8 * 50;
        canvas.fill_rect(sheet_runtime::Rect::new(x, y, 2, 2), Color::rgb(light, light, 255));
    }

    let large = DrawOptions::new().with_scale(4);
    canvas.draw_with(Sprite::Planet, 480, 96, large);
    canvas.draw_with(Sprite::Rock, 392, 24, large);
    canvas.draw_with(Sprite::Rock, 24, 20, large.with_scale(2).with_flip(Flip::Vertical));
    canvas.draw(Sprite::Rock, 380, 200);
    for (x, y, ms) in [(88, 132, 100), (184, 48, 0), (280, 132, 300)] {
        canvas.draw_with(Sprite::Ship, x, y, large);
        canvas.draw_with(Clip::Flame.frame_at(ms), x + 20, y + 60, large);
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for sprite in Sprite::ALL {
        println!("{sprite:8} {:?}", sprite.rect());
    }

    let mut buffer = vec![0; (WIDTH * HEIGHT) as usize];
    let mut canvas = Canvas::new(&mut buffer, WIDTH);
    draw_scene(&mut canvas);

    let mut encoder = png::Encoder::new(File::create("quickstart.png")?, WIDTH, HEIGHT);
    encoder.set_color(png::ColorType::Rgba);
    let rows: Vec<&[u8]> = canvas.rows(canvas.bounds()).collect();
    encoder.write_header()?.write_image_data(&rows.concat())?;
    println!("wrote quickstart.png");
    Ok(())
}
