//! Find the gems in the three levels of a Tiled world. The arrow keys walk, and Escape quits.
//!
//! While the window is open, save a level, a tileset, a sprite or the font, and the game shows it.
//!
//! A micro:bit has no such keys, so there the game follows a script, and prints pictures of it as
//! PPM images. With `--walk` the desktop prints the same bytes.
//!
//! ```sh
//! cargo run
//! cargo run -- --walk > desktop.ppm
//! cargo run --release --target thumbv6m-none-eabi > board.ppm
//! ```

#![cfg_attr(target_os = "none", no_std, no_main)]

#[cfg(target_os = "none")]
mod board;
#[cfg(not(target_os = "none"))]
mod desktop;
mod game;
mod walk;
mod world;

#[cfg(not(target_os = "none"))]
fn main() -> std::io::Result<()> {
    if std::env::args().any(|argument| argument == "--walk") {
        return desktop::print_walk();
    }
    desktop::open_window();
    Ok(())
}
