//! It draws from bundles in every way, and links only while no panic can be reached. It is never run.

#![no_std]
#![no_main]

use core::hint::black_box;

use sheet_runtime::effects::Effects;
use sheet_runtime::external::{External, Module, Picture, Storage};
use sheet_runtime::font::TextOptions;
use sheet_runtime::format::{Format, Rgb565};
use sheet_runtime::{Canvas, DrawOptions, include_font, include_map, include_sheet};

include_sheet!(mod plain, "../../../examples/assets/atlas.xml", pixels = rgb565, external);
include_sheet!(mod small, "../../../examples/assets/atlas.xml", pixels = gray4, encoding = smallest, external);
include_map!("../../maps/everything.tmx", pixels = rgb565, external);
include_font!(mod letters, "../../../examples/assets/small.fnt", pixels = alpha4, encoding = smallest, external);

struct Chip;

impl Storage for Chip {
    type Error = ();

    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), ()> {
        black_box((offset, bytes));
        black_box(Ok(()))
    }
}

fn open<M: Module>() -> Option<External<'static, M, Chip>> {
    External::open_at(Chip, black_box(0), black_box(&mut [])).ok()
}

fn draw<M: Module>(picture: Picture<M>) -> Option<()> {
    let (mut art, picture) = (open::<M>()?, black_box(picture));
    let (x, y, options, effects) = black_box((0, 0, DrawOptions::new(), Effects::new()));
    let canvas = &mut black_box(Canvas::<<M::Format as Format>::Color>::new(&mut [], 0));
    let view = canvas.bounds();
    art.verify().ok()?;
    art.draw(canvas, picture, x, y).ok()?;
    art.draw_with(canvas, picture, x, y, options).ok()?;
    art.draw_with_effects(canvas, picture, x, y, options, effects).ok()?;
    art.draw_nine_slice(canvas, picture, view).ok()?;
    for band in picture.bands(x, y, view) {
        let mut read = art.wanted(band)?;
        Chip.read(read.offset(), read.bytes()).ok()?;
        read.finish().ok()?;
    }
    Some(())
}

fn draw_maps_and_text() -> Option<()> {
    let (x, y, text, options) = black_box((0, 0, "21°C", TextOptions::new()));
    let canvas = &mut black_box(Canvas::<Rgb565>::new(&mut [], 0));
    open()?.draw_map(canvas, &everything::MAP, x, y, 0).ok()?;
    open()?.draw_objects(canvas, &everything::MAP, x, y, 0).ok()?;
    open()?.draw_text_with(canvas, &letters::FONT, text, x, y, 0, options).ok()
}

#[unsafe(no_mangle)]
extern "C" fn _start() {
    black_box((draw(plain::Sprite::Ship.picture()), draw(small::Sprite::Ship.picture())));
    black_box(draw_maps_and_text());
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    // Nothing defines this.
    unsafe extern "C" {
        safe fn a_panic_can_be_reached() -> !;
    }
    a_panic_can_be_reached()
}
