//! Maps, whose places are wider than this chip's `usize`.

use sheet_runtime::format::Gray2;
use sheet_runtime::{Canvas, include_map};

use crate::scene::checksum;

include_map!("../../maps/everything.tmx", pixels = gray2, allow(lost_sprite));
include_map!("../../maps/isometric.tmx", pixels = gray2, allow(lost_sprite));

/// Gives `report` a checksum of both maps, drawn at several places and times.
#[inline(never)]
pub fn run(report: fn(u32)) {
    let mut sum = 0;
    for (x, y, now_ms) in [(0, 4, 0), (-21, 9, 100_150), (70_000, 3, u32::MAX)] {
        let mut buffer = [0; 40 * 24 / 4];
        let mut canvas = Canvas::<Gray2>::new(&mut buffer, 40);
        canvas.set_origin(x.max(0), 0);
        canvas.draw_map(&everything::MAP, x, y, now_ms);
        canvas.draw_map(&isometric::MAP, x, y, now_ms);
        sum = checksum(sum, &buffer);
    }
    report(sum);
}
