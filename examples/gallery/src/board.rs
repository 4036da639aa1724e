//! Draws the slides from the chip, in strips of 8 rows.

use core::cell::RefCell;

use cortex_m_semihosting::{debug, hio};
use sheet_runtime::external::{Error, SharedError};
use sheet_runtime::{Canvas, Rect, Strips};

use crate::chip::{Chip, NoAnswer};
use crate::layout;
use crate::slides::{self, CENTERED, HEIGHT, PPM_HEADER, Slide, WHITE, WIDTH};

include!(concat!(env!("OUT_DIR"), "/pictures.rs"));
include!(concat!(env!("OUT_DIR"), "/valley.rs"));
include!(concat!(env!("OUT_DIR"), "/title.rs"));

const _: () = {
    assert!(pictures::BUNDLE_LEN > 2 * 1024 * 1024);
    assert!(layout::TITLE + title::BUNDLE_LEN <= layout::VALLEY);
    assert!(layout::VALLEY + valley::BUNDLE_LEN <= layout::PICTURES);
    assert!(layout::PICTURES + pictures::BUNDLE_LEN <= layout::END);
};

const SCREEN: Rect = Rect::new(0, 0, WIDTH, HEIGHT);

fn print_slides() -> Result<(), Error<SharedError<NoAnswer>>> {
    let chip = RefCell::new(Chip::connect().expect("the host has the chip's file"));
    let mut buffers = ([0; pictures::BUFFER_LEN], [0; valley::BUFFER_LEN], [0; title::BUFFER_LEN]);
    let mut gallery = pictures::External::open_at(&chip, layout::PICTURES, &mut buffers.0)?;
    let mut tiles = valley::External::open_at(&chip, layout::VALLEY, &mut buffers.1)?;
    let mut glyphs = title::External::open_at(&chip, layout::TITLE, &mut buffers.2)?;
    // Once after an update is enough, since this reads every byte.
    gallery.verify()?;
    tiles.verify()?;
    glyphs.verify()?;

    let mut out = hio::hstdout().expect("the host takes output");
    let mut write = |bytes: &[u8]| {
        out.write_all(bytes).expect("the host takes output");
        Ok(())
    };
    let mut strip = [0; WIDTH as usize * 8];
    let mut strips = Strips::new(&mut strip, WIDTH, HEIGHT);
    for (slide, page) in slides::all(pictures::Sprite::ALL.len()).zip(1..) {
        let scene = |canvas: &mut Canvas<'_, pictures::Color>| {
            match slide {
                Slide::Picture(index) => {
                    gallery.draw(canvas, pictures::Sprite::ALL[index], 0, 0)?
                }
                Slide::Map { x, y } => {
                    tiles.draw_map_in_view(canvas, &valley::MAP, x, y, SCREEN, 0)?
                }
            }
            glyphs.draw_fmt(
                canvas,
                &title::FONT,
                format_args!("No. {page}"),
                160,
                150,
                WHITE,
                CENTERED,
            )
        };
        write(PPM_HEADER)?;
        strips.mark(SCREEN);
        strips.try_draw(scene, |strip| slides::print(strip, &mut write))?;
    }
    Ok(())
}

#[cortex_m_rt::entry]
fn main() -> ! {
    exit(print_slides().map_err(drop))
}

fn exit(status: debug::ExitStatus) -> ! {
    debug::exit(status);
    loop {
        cortex_m::asm::wfi();
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    exit(debug::EXIT_FAILURE)
}
