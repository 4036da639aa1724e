//! Shows 2 MB of pictures, a map and a large font on a Cortex-M0 with 64 KB of flash and 16 KB of RAM.
//!
//! The board reads the three bundles from one mock chip, and prints its slides as PPM images. The
//! desktop prints the same bytes, from art that is linked.
//!
//! ```sh
//! cargo run --release --target thumbv6m-none-eabi > board.ppm
//! cargo run --release > desktop.ppm
//! ```

#![cfg_attr(target_os = "none", no_std, no_main)]

#[cfg(target_os = "none")]
mod board;
#[cfg(target_os = "none")]
mod chip;
#[cfg(not(target_os = "none"))]
mod desktop;
#[cfg(target_os = "none")]
mod layout;
mod slides;

#[cfg(not(target_os = "none"))]
fn main() -> std::io::Result<()> {
    desktop::print_slides()
}
