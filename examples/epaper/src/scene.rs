//! What firmware would hold.

use epd_waveshare::epd5in65f::{HEIGHT, WIDTH};
use sheet_runtime::{Canvas, include_sheet};

// `inks.hex` has the panel's seven colours, in the order of its indices.
include_sheet!(
    pub mod art,
    [meadow = "../assets/meadow.txt", space = "../assets/atlas.xml"],
    pixels = indexed4,
    palette = indices,
    colors = "inks.hex",
    dither = floyd_steinberg,
);

const WHITE: u8 = 1;
pub const FRAME_BYTES: usize = (WIDTH * HEIGHT / 2) as usize;

pub const SPRITES: [(art::Sprite, i32, i32); 5] = [
    (art::Sprite::MeadowBackdrop, 12, 160),
    (art::Sprite::MeadowBackdrop, 204, 160),
    (art::Sprite::MeadowBackdrop, 396, 160),
    (art::Sprite::SpacePlanet, 281, 139),
    (art::Sprite::SpaceShip, 469, 191),
];

/// Fills a buffer that the driver's `update_frame` takes as it is.
pub fn draw(frame: &mut [u8; FRAME_BYTES]) {
    let mut canvas = Canvas::new(frame, WIDTH);
    canvas.fill(WHITE);
    for (sprite, x, y) in SPRITES {
        canvas.draw(sprite, x, y);
    }
}
