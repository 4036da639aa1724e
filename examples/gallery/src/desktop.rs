//! The same slides from linked art, each on a whole screen.

use std::io::{self, Write};

use sheet_runtime::Canvas;

use crate::slides::{self, CENTERED, HEIGHT, PPM_HEADER, Slide, WHITE, WIDTH};

include!(concat!(env!("OUT_DIR"), "/linked_pictures.rs"));
include!(concat!(env!("OUT_DIR"), "/linked_valley.rs"));
include!(concat!(env!("OUT_DIR"), "/linked_title.rs"));

pub fn print_slides() -> io::Result<()> {
    let mut out = io::stdout().lock();
    for (slide, page) in slides::all(linked_pictures::Sprite::ALL.len()).zip(1..) {
        let mut screen = vec![0; (WIDTH * HEIGHT) as usize];
        let mut canvas = Canvas::new(&mut screen, WIDTH);
        match slide {
            Slide::Picture(index) => canvas.draw(linked_pictures::Sprite::ALL[index], 0, 0),
            Slide::Map { x, y } => canvas.draw_map(&linked_valley::MAP, x, y, 0),
        }
        canvas.draw_fmt(&linked_title::FONT, format_args!("No. {page}"), 160, 150, WHITE, CENTERED);
        out.write_all(PPM_HEADER)?;
        slides::print(&canvas, |bytes| out.write_all(bytes))?;
    }
    out.flush()
}
