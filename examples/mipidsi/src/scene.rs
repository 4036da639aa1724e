//! The part to copy into firmware. It needs no `std`, and no frame buffer.

use embedded_graphics::image::Image;
use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::*;
use sheet_runtime::effects::{Angle, Effects};
use sheet_runtime::{Canvas, include_sheet};

include_sheet!(pub mod tiles, "../assets/meadow.png", cell = 8, pixels = rgb565, encoding = smallest);
include_sheet!(pub mod atlas, "../assets/atlas.xml", pixels = rgb565, encoding = smallest);

pub const WIDTH: u16 = 192;
pub const HEIGHT: u16 = 128;

pub const PLANET_AT: Point = Point::new(132, 10);
pub const SHIP_AT: Point = Point::new(72, 40);
pub const SHIP: atlas::Image = atlas::Sprite::Ship.image().with_pivot(8, 8);
pub const HEADING: Angle = Angle::from_degrees(70);

/// The sheet's first 16 rows of tiles are a picture of the screen's size.
fn ground() -> impl Iterator<Item = &'static tiles::Sprite> {
    tiles::Sprite::ALL.iter().take(24 * 16)
}

/// Each tile is opaque, so it takes one window.
pub fn draw_ground<D: DrawTarget<Color = Rgb565>>(display: &mut D) -> Result<(), D::Error> {
    for tile in ground() {
        let place = tile.rect();
        Image::new(&tile.image(), Point::new(place.x, place.y)).draw(display)?;
    }
    Ok(())
}

/// The planet is round, so each of its rows takes a window.
pub fn draw_planet<D: DrawTarget<Color = Rgb565>>(display: &mut D) -> Result<(), D::Error> {
    Image::new(&atlas::Sprite::Planet.image(), PLANET_AT).draw(display)
}

/// A panel can't be read, so an effect is drawn over its ground in RAM, and sent as one window.
pub fn draw_ship<D: DrawTarget<Color = Rgb565>>(display: &mut D) -> Result<(), D::Error> {
    const PATCH: sheet_runtime::Rect =
        SHIP.rotated_bounds(SHIP_AT.x, SHIP_AT.y, HEADING, Effects::new());

    let mut buffer = [0; (PATCH.w * PATCH.h) as usize];
    let mut canvas = Canvas::new(&mut buffer, PATCH.w);
    canvas.set_origin(PATCH.x, PATCH.y);
    for tile in ground() {
        canvas.draw(tile, tile.rect().x, tile.rect().y);
    }
    canvas.draw_rotated(SHIP, SHIP_AT.x, SHIP_AT.y, HEADING, Effects::new());

    let patch = atlas::Image::from_pixels(&buffer, PATCH.w);
    Image::new(&patch, Point::new(PATCH.x, PATCH.y)).draw(display)
}
