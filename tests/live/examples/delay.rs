//! The time from a save to the frame that shows it, in a debug build that draws 60 frames a second.

use std::thread::sleep;
use std::time::{Duration, Instant};

use live_tests::Case;
use live_tests::art::{Folder, large};
use sheet_runtime::include_sheet;
use sheet_runtime::live::{Live, Module};

include_sheet!(mod embedded, "$OUT_DIR/large/large.png", cell = 64, embed, live);
include_sheet!(mod decoded, "$OUT_DIR/large/large.png", cell = 64, pixels = rgb565, live);
include_sheet!(mod small, "$OUT_DIR/large/large.png", cell = 64, pixels = rgb565, encoding = smallest, live);
include_sheet!(mod packed, "$OUT_DIR/large/large.aseprite", embed, live);
include_sheet!(mod layered, "$OUT_DIR/large/large.aseprite", pixels = rgb565, live);

const FRAME: Duration = Duration::from_micros(16_667);
const SAVES: u32 = 7;

fn main() {
    measure("a PNG, with embed", embedded::Live::new(), large::png);
    measure("a PNG, as rgb565", decoded::Live::new(), large::png);
    measure("a PNG, as rgb565 and smallest", small::Live::new(), large::png);
    measure("an Aseprite file, with embed", packed::Live::new(), large::aseprite);
    measure("an Aseprite file, as rgb565", layered::Live::new(), large::aseprite);
}

fn measure<M: Module>(title: &str, mut art: Live<M>, save: fn(&Folder, u32)) {
    let case = Case::open("large");
    // No earlier run may have left this art in the cache.
    let first_round = 1 + std::process::id() % 1_000 * SAVES;
    let mut delays = Vec::new();
    for round in first_round..first_round + SAVES {
        save(&case, round);
        let start = Instant::now();
        while !art.poll().expect("the art is sound") {
            sleep(FRAME);
        }
        delays.push(start.elapsed().as_millis());
    }
    delays.sort_unstable();
    println!("{title}: the median is {} ms, of {delays:?}", delays[delays.len() / 2]);
}
