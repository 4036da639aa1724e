//! A scripted walk, whose pictures must be the same on every target.

use sheet_runtime::format::{Color, Rgb565Be};

use crate::game::Game;
use crate::world::Heading;

pub const PPM_HEADER: &[u8] = b"P6\n320 240\n255\n";

/// The key that is held, and for how many frames.
const LEGS: [(Option<Heading>, u32); 11] = [
    (None, 10),
    (Some(Heading::Right), 72), // Over the bridge, to the signpost.
    (Some(Heading::Right), 16),
    (Some(Heading::Down), 30), // Behind a tree's crown, until its trunk is in the way.
    (Some(Heading::Up), 20),
    (Some(Heading::Right), 8),
    (Some(Heading::Up), 70),   // Up the stairs.
    (Some(Heading::Up), 50),   // Through the door, into the ruin.
    (Some(Heading::Up), 40),   // Past its bats.
    (Some(Heading::Up), 47),   // Into the grove, as far as its sign.
    (Some(Heading::Down), 30), // And back.
];

/// Shows the game at the end of each leg.
pub fn play<E>(mut show: impl FnMut(&Game) -> Result<(), E>) -> Result<(), E> {
    let mut game = Game::new();
    for (key, frames) in LEGS {
        for _ in 0..frames {
            game.update(key);
        }
        show(&game)?;
    }
    Ok(())
}

/// Prints the red, green and blue of each pixel.
pub fn print_pixels<E>(
    pixels: &[u16],
    mut print: impl FnMut(&[u8]) -> Result<(), E>,
) -> Result<(), E> {
    // Each call stops the board, so it is given many pixels.
    for run in pixels.chunks(64) {
        let mut colors = [[0; 3]; 64];
        for (color, pixel) in colors.iter_mut().zip(run) {
            let [red, green, blue, _] = Rgb565Be::to_rgba(*pixel);
            *color = [red, green, blue];
        }
        print(colors[..run.len()].as_flattened())?;
    }
    Ok(())
}
