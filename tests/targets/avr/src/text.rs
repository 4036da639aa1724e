//! Text, with characters and places that are wider than this chip's `usize`.

use sheet_runtime::font::{Align, TextOptions};
use sheet_runtime::format::MonoPages;
use sheet_runtime::{Canvas, include_font};

use crate::scene::checksum;

include_font!("../../../examples/assets/small.fnt", pixels = alpha1);

#[inline(never)]
pub fn run(report: fn(u32)) {
    let mut sum = 0;
    for left in [0, 70_000] {
        let mut buffer = [0; 40 * 24 / 8];
        let mut canvas = Canvas::<MonoPages>::new(&mut buffer, 40);
        canvas.set_origin(left, 0);
        // Cut to 16 bits, the last character would be `A`.
        canvas.draw_text(&small::FONT, "To 21°\u{10041}", left - 1, -2, 1);
        let options = TextOptions::new().with_align(Align::Right).with_wrap(20);
        canvas.draw_text_with(&small::FONT, "Hi there", left + 40, 7, 1, options);
        sum = checksum(sum, &buffer);
    }
    report(sum);
}
