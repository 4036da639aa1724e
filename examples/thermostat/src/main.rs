//! A thermostat's interface, made from folders of SVGs, two BDF fonts and three translations.
//!
//! It plays a scripted day on an ST7789, through `mipidsi` and a mock SPI bus. The desktop saves
//! what the panel shows as `thermostat.png`. A micro:bit has no room for a picture, so it prints
//! all that it writes to the bus. With `--bus` the desktop prints the same bytes.
//!
//! ```sh
//! cargo run --release
//! cargo run --release -- --bus > desktop.bus
//! cargo run --release --target thumbv6m-none-eabi > board.bus
//! ```

#![cfg_attr(target_os = "none", no_std, no_main)]

#[cfg(target_os = "none")]
mod board;
#[path = "../../mipidsi/src/bus.rs"]
mod bus;
mod day;
#[cfg(not(target_os = "none"))]
mod desktop;
#[cfg(not(target_os = "none"))]
#[path = "../../mipidsi/src/panel.rs"]
mod panel;
mod screen;
mod texts;

/// Prints each write to the bus, after a byte for the level of the data pin.
fn print_bus(mut print: impl FnMut(&[u8])) {
    let receive = |is_data: bool, bytes: &[u8]| {
        print(&[is_data.into()]);
        print(bytes);
    };
    day::play(receive, |_| {});
}

#[cfg(not(target_os = "none"))]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    use std::io::Write;

    if std::env::args().any(|argument| argument == "--bus") {
        let mut printed = Vec::new();
        print_bus(|bytes| printed.extend(bytes));
        return Ok(std::io::stdout().write_all(&printed)?);
    }
    desktop::save_pictures()
}
