//! Art that is read from program memory, with a picture that is larger than all of the chip's RAM.

use sheet_runtime::format::Gray8;
use sheet_runtime::{Canvas, DrawOptions, Flip, include_font, include_map, include_sheet};

use crate::scene::checksum;

include_sheet!(
    "../../../examples/assets/meadow.png",
    cell = (192, 136),
    pixels = gray8,
    external,
    band_bytes = 256,
    link_section = ".progmem.data",
);
include_font!(
    "../../../examples/assets/small.fnt",
    pixels = alpha1,
    external,
    link_section = ".progmem.data",
);
include_map!(
    "../../../examples/assets/level.tmx",
    pixels = gray8,
    external,
    link_section = ".progmem.data",
);

const _: () = assert!(meadow::BUNDLE_LEN > 16 * 1024);

/// Gives `report` a checksum of the picture, of some text and of the map.
#[inline(never)]
pub fn run(report: fn(u32)) {
    let mut buffer = [0; meadow::BUFFER_LEN];
    let mut art = meadow::External::open(meadow::LINKED, &mut buffer).unwrap();
    art.verify().unwrap();
    let options = DrawOptions::new().with_flip(Flip::Both);
    report(in_strips(|canvas| {
        art.draw_with(canvas, meadow::Sprite::ALL[0], -3, 2, options).unwrap()
    }));

    let mut buffer = [0; small::BUFFER_LEN];
    let mut art = small::External::open(small::LINKED, &mut buffer).unwrap();
    report(in_strips(|canvas| art.draw_text(canvas, &small::FONT, "To 21°C", -1, 3, 255).unwrap()));

    let mut buffer = [0; level::BUFFER_LEN];
    let mut art = level::External::open(level::LINKED, &mut buffer).unwrap();
    report(in_strips(|canvas| art.draw_map(canvas, &level::MAP, -5, 9, 250).unwrap()));
}

fn in_strips(mut draw: impl FnMut(&mut Canvas<'_, Gray8>)) -> u32 {
    let mut sum = 0;
    for top in (0..136).step_by(8) {
        let mut strip = [0; 192 * 8];
        let mut canvas = Canvas::new(&mut strip, 192);
        canvas.set_origin(0, top);
        draw(&mut canvas);
        sum = checksum(sum, &strip);
    }
    assert!(sum != 0, "nothing was drawn");
    sum
}
