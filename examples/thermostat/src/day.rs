//! A scripted day, sent in strips to an ST7789 that is mounted sideways.

use core::cell::Cell;

use embedded_graphics_core::pixelcolor::Rgb565;
use embedded_graphics_core::pixelcolor::raw::RawU16;
use mipidsi::interface::SpiInterface;
use mipidsi::models::ST7789;
use sheet_runtime::effects::Orientation;
use sheet_runtime::format::Rgb565Be;
use sheet_runtime::{Canvas, Strips};

use crate::bus::{Bus, DataPin, NoDelay};
use crate::screen::{HEIGHT, NIGHT, Screen, WIDTH};
use crate::texts::{ENGLISH, GERMAN, JAPANESE};

/// The panel's own width and height.
pub const PANEL: (u16, u16) = (HEIGHT as u16, WIDTH as u16);

const MORNING: Screen =
    Screen { texts: &ENGLISH, tenths: 172, target: 22, humidity: 48, is_window_open: false };

const EVENTS: [fn(&mut Screen); 10] = [
    |_| {},
    |screen| screen.tenths += 1,
    |screen| screen.is_window_open = true,
    |screen| screen.tenths = 184,
    |screen| screen.texts = &GERMAN,
    |screen| (screen.tenths, screen.humidity) = (213, 53),
    |screen| screen.texts = &JAPANESE,
    |screen| screen.target = 24,
    |screen| (screen.tenths, screen.humidity) = (267, 61),
    |screen| screen.is_window_open = false,
];

/// Gives `receive` all that is written to the bus, and calls `shown` when each event is on the panel.
pub fn play(receive: impl FnMut(bool, &[u8]), mut shown: impl FnMut(&Screen)) {
    let is_data = Cell::new(false);
    let mut batch = [0; 512];
    let interface = SpiInterface::new(Bus::new(&is_data, receive), DataPin(&is_data), &mut batch);
    let mut display = mipidsi::Builder::new(ST7789, interface)
        .display_size(PANEL.0, PANEL.1)
        .init(&mut NoDelay)
        .expect("the mock bus can't fail");
    let mut send = |strip: &Canvas<'_, Rgb565Be>| {
        let place = strip.bounds();
        let (right, bottom) = (place.right() as u16 - 1, place.bottom() as u16 - 1);
        let (pixels, _) = strip.as_bytes().as_chunks();
        let colors =
            pixels.iter().map(|pixel| Rgb565::from(RawU16::new(u16::from_be_bytes(*pixel))));
        display.set_pixels(place.x as u16, place.y as u16, right, bottom, colors)
    };

    // The whole screen would take 150 KB.
    let mut buffer = [0; WIDTH as usize * 12];
    let mut strips = Strips::<Rgb565Be>::new(&mut buffer, WIDTH, HEIGHT)
        .with_background(NIGHT)
        .turned(Orientation::Clockwise);
    let mut screen = MORNING;
    for event in EVENTS {
        let old = screen;
        event(&mut screen);
        screen.changes(&old).for_each(|rect| strips.mark(rect));
        strips.draw(|canvas| screen.draw(canvas), &mut send).expect("the mock bus can't fail");
        shown(&screen);
    }
}
