//! Prints the instructions for a screen from a bundle, in strips, apart from those of the reads.

#![no_std]
#![no_main]

use core::hint::black_box;

use benchmark_firmware::{PLACES, exit, in_strips, instructions, start_counting};
use cortex_m_semihosting::hprintln;
use panic_halt as _;
use sheet_runtime::external::{External, Linked, Module, PastTheEnd, Picture, Storage};
use sheet_runtime::format::Rgb565;
use sheet_runtime::include_sheet;

include_sheet!(mod plain, "$OUT_DIR/landscape.png", pixels = rgb565, external, link_section = ".rodata.chip");
include_sheet!(
    mod small, "$OUT_DIR/landscape.png", pixels = rgb565, encoding = smallest, external, link_section = ".rodata.chip"
);

struct Chip {
    bundle: Linked,
    bytes_read: usize,
    instructions: u32,
}

impl Storage for Chip {
    type Error = PastTheEnd;

    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), PastTheEnd> {
        let mut result = Ok(());
        self.instructions += instructions(&mut || {
            self.bytes_read += bytes.len();
            result = self.bundle.read(offset, bytes);
        });
        result
    }
}

fn measure<M: Module<Format = Rgb565>>(
    (bundle, len): (Linked, u32),
    buffer: &mut [u8],
    picture: Picture<M>,
    (x, y): (i32, i32),
) {
    let buffer_len = buffer.len();
    let mut art = External::open(Chip { bundle, bytes_read: 0, instructions: 0 }, buffer).unwrap();
    art.storage().instructions = 0;
    let (count, checksum) = in_strips(&mut |canvas| art.draw(canvas, picture, x, y).unwrap());
    let Chip { bytes_read, instructions, .. } = *art.storage();
    hprintln!(
        "  {}; {} of {} bytes read, through {}; picture {:08x}",
        count - instructions,
        bytes_read,
        len,
        buffer_len,
        checksum
    );
}

#[cortex_m_rt::entry]
fn main() -> ! {
    start_counting();
    for at in black_box(PLACES) {
        hprintln!("bundled at {:?}, and then as smallest:", at);
        let (bundle, picture) =
            ((plain::LINKED, plain::BUNDLE_LEN), plain::Sprite::Landscape.picture());
        measure(bundle, &mut [0; plain::BUFFER_LEN], black_box(picture), at);
        let (bundle, picture) =
            ((small::LINKED, small::BUNDLE_LEN), small::Sprite::Landscape.picture());
        measure(bundle, &mut [0; small::BUFFER_LEN], black_box(picture), at);
    }
    exit(true)
}
