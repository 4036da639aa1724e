//! Shows every sprite of three sheets as the Game Boy Advance's hardware sprites, or *objects*,
//! in front of a picture as a tiled background.
//!
//! `cargo +nightly run --release` opens it in mGBA.

#![no_std]
#![no_main]

use gba::prelude::*;

sheet_runtime::include_sheet!(
    mod art,
    [
        fruit = "../assets/fruit_names.txt",
        junk = "../assets/junk_names.txt",
        space = "../assets/atlas.xml",
    ],
    cell = 16,
    pixels = indexed4,
    palette = bgr555,
    encoding = tiles,
);

sheet_runtime::include_map!(
    "../assets/valley.png",
    cell = 8,
    pixels = indexed4,
    palette = bgr555,
    encoding = tiles,
);

const _: () = assert!(art::PALETTE.len() > 16, "this art has more colours than one bank");

/// Where the background's entries go: the last of video memory's blocks, clear of its tiles.
const SCREENBLOCK: u16 = 31;
const COLUMNS: u16 = 5;

/// The values of an object's `size`, where its shape is square.
const SIZE_8: u16 = 0;
const SIZE_16: u16 = 1;

/// Hands out the console's 128 objects and 1,024 tiles, in order.
#[derive(Default)]
struct Objects {
    used: usize,
    used_tiles: u16,
}

impl Objects {
    fn show(&mut self, sprite: art::Sprite, x: u16, y: u16) {
        let image = sprite.image();
        // Video memory can't be written a byte at a time. The bytes are aligned, so this is no copy.
        let tiles: &[Tile4] = bytemuck::cast_slice(image.bytes());
        if image.size() == (16, 16) {
            self.add(tiles, SIZE_16, sprite.bank(), x, y);
            return;
        }
        // Objects come in only a few sizes. A sprite of any size can have one for each tile.
        let across = image.size().0.div_ceil(8) as u16;
        for (number, tile) in (0..).zip(tiles.chunks(1)) {
            self.add(tile, SIZE_8, sprite.bank(), x + number % across * 8, y + number / across * 8);
        }
    }

    fn add(&mut self, tiles: &[Tile4], size: u16, bank: u8, x: u16, y: u16) {
        OBJ_ATTR_ALL.index(self.used).write(ObjAttr(
            ObjAttr0::new().with_y(y),
            ObjAttr1::new().with_x(x).with_size(size),
            ObjAttr2::new().with_tile_id(self.used_tiles).with_palbank(bank.into()),
        ));
        self.used += 1;
        for tile in tiles {
            OBJ_TILES.index(self.used_tiles.into()).write(*tile);
            self.used_tiles += 1;
        }
    }
}

fn show_background() {
    for (entry, color) in BG_PALETTE.iter().zip(valley::PALETTE) {
        entry.write(Color(*color));
    }
    let tiles: &[Tile4] = bytemuck::cast_slice(valley::TILES);
    for (slot, tile) in CHARBLOCK0_4BPP.iter().zip(tiles) {
        slot.write(*tile);
    }
    let screen = TEXT_SCREENBLOCKS.get_frame(SCREENBLOCK.into()).unwrap();
    for y in 0..32 {
        for x in 0..32 {
            let entry = valley::Layer::Picture.entry(x as i32, y as i32);
            // SAFETY: a `TextEntry` is a `u16`, any value of which is valid.
            unsafe { screen.index(x, y).cast::<u16>() }.write(entry);
        }
    }
    BG0CNT.write(BackgroundControl::new().with_screenblock(SCREENBLOCK));
}

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    show_background();
    for (entry, color) in OBJ_PALETTE.iter().zip(art::PALETTE) {
        entry.write(Color(*color));
    }
    for object in OBJ_ATTR0.iter() {
        object.write(ObjAttr0::new().with_style(ObjDisplayStyle::NotDisplayed));
    }

    let mut objects = Objects::default();
    for (place, sprite) in (0..).zip(art::Sprite::ALL) {
        objects.show(*sprite, 20 + place % COLUMNS * 40, 20 + place / COLUMNS * 40);
    }
    DISPCNT.write(
        DisplayControl::new().with_show_bg0(true).with_show_obj(true).with_obj_vram_1d(true),
    );
    sleep()
}

fn sleep() -> ! {
    DISPSTAT.write(DisplayStatus::new().with_irq_vblank(true));
    IE.write(IrqBits::VBLANK);
    IME.write(true);
    loop {
        VBlankIntrWait();
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    sleep()
}
