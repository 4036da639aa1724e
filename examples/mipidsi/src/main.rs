//! Draws on an ST7789 through `mipidsi`, and saves what the panel shows as `mipidsi.png`.
//!
//! `scene` is what firmware would hold. `bus` and `panel` stand in for the hardware.

mod bus;
mod panel;
mod scene;

use std::cell::{Cell, RefCell};
use std::fs::File;

use mipidsi::interface::SpiInterface;
use mipidsi::models::ST7789;
use sheet_runtime::format::{Color, Rgb565};

use self::bus::{Bus, DataPin, NoDelay};
use self::panel::Panel;
use self::scene::{HEIGHT, WIDTH};

/// Returns the panel's picture, and the windows that the ground, the planet and the ship took.
fn run() -> (Vec<u16>, [usize; 3]) {
    let panel = RefCell::new(Panel::new(WIDTH, HEIGHT));
    let is_data = Cell::new(false);
    let bus = Bus::new(&is_data, |is_data, bytes| panel.borrow_mut().receive(is_data, bytes));
    let mut batch = [0; 512];
    let interface = SpiInterface::new(bus, DataPin(&is_data), &mut batch);
    let mut display = mipidsi::Builder::new(ST7789, interface)
        .display_size(WIDTH, HEIGHT)
        .init(&mut NoDelay)
        .expect("the mock bus can't fail");

    let windows = [scene::draw_ground, scene::draw_planet, scene::draw_ship].map(|draw| {
        let before = panel.borrow().windows;
        draw(&mut display).expect("the mock bus can't fail");
        panel.borrow().windows - before
    });
    (panel.take().pixels, windows)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (pixels, [ground, planet, ship]) = run();
    println!("windows: {ground} for the ground, {planet} for the planet, {ship} for the ship");

    let rgba: Vec<u8> = pixels.into_iter().flat_map(Rgb565::to_rgba).collect();
    let mut encoder = png::Encoder::new(File::create("mipidsi.png")?, WIDTH.into(), HEIGHT.into());
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header()?.write_image_data(&rgba)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use sheet_runtime::effects::Effects;
    use sheet_runtime::{Canvas, include_sheet};

    use super::run;
    use crate::scene::{HEADING, HEIGHT, PLANET_AT, SHIP, SHIP_AT, WIDTH, atlas};

    include_sheet!("../assets/meadow.txt", pixels = rgb565, encoding = raw);

    #[test]
    fn the_panel_shows_what_a_canvas_draws() {
        let mut expected = vec![0; usize::from(WIDTH) * usize::from(HEIGHT)];
        let mut canvas = Canvas::new(&mut expected, WIDTH.into());
        canvas.draw(meadow::Sprite::Backdrop, 0, 0);
        canvas.draw(atlas::Sprite::Planet, PLANET_AT.x, PLANET_AT.y);
        canvas.draw_rotated(SHIP, SHIP_AT.x, SHIP_AT.y, HEADING, Effects::new());

        let (pixels, _) = run();
        assert!(pixels == expected);
    }

    #[test]
    fn a_tile_a_row_of_the_planet_and_the_patch_each_take_one_window() {
        let (_, windows) = run();
        assert_eq!(windows, [24 * 16, 48, 1]);
    }
}
