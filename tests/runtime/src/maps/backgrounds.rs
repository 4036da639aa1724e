//! A level's entries and tiles, read as the Game Boy Advance reads them, show what a canvas draws.

use sheet_runtime::{Canvas, include_map, include_world};

include_map!(mod four, "assets/turned_fruit.tmx", pixels = indexed4, palette = bgr555, encoding = tiles);
include_map!(mod eight, "assets/turned_fruit.tmx", pixels = indexed8, palette = bgr555, encoding = tiles);
// Its levels share out the tiles of `turned_fruit.tmx`, and mirror some of them.
include_world!(
    mod stalls,
    ["assets/stalls/fruit.tmx", "assets/stalls/junk.tmx", "assets/stalls/both.tmx"],
    pixels = indexed4,
    palette = bgr555,
    encoding = tiles
);

/// No colour has this bit.
const BACKDROP: u16 = 0x8000;

/// A module's `TILES` and `PALETTE`, and the bits of an index.
type Memory = (&'static [u8], &'static [u16], usize);

fn as_the_console(entries: &[u8], size: (u32, u32), (tiles, palette, bits): Memory) -> Vec<u16> {
    let (across, down) = (size.0 as usize, size.1 as usize);
    assert_eq!(entries.len(), across * down * 2);
    let mut screen = Vec::new();
    for y in 0..down * 8 {
        for x in 0..across * 8 {
            let entry = u16::from_le_bytes(entries.as_chunks().0[y / 8 * across + x / 8]);
            let entry = usize::from(entry);
            let column = if entry & 0x400 == 0 { x % 8 } else { 7 - x % 8 };
            let row = if entry & 0x800 == 0 { y % 8 } else { 7 - y % 8 };
            let bit = ((entry & 0x3FF) * 64 + row * 8 + column) * bits;
            let index = usize::from(tiles[bit / 8]) >> (bit % 8) & ((1 << bits) - 1);
            screen.push(if index == 0 { BACKDROP } else { palette[(entry >> 12) * 16 + index] });
        }
    }
    screen
}

fn on_a_canvas(size: (u32, u32), draw: impl FnOnce(&mut Canvas<four::Color>)) -> Vec<u16> {
    let mut drawn = vec![BACKDROP; (size.0 * size.1 * 64) as usize];
    draw(&mut Canvas::new(&mut drawn, size.0 * 8));
    assert!(drawn.iter().any(|pixel| *pixel != BACKDROP));
    drawn
}

#[test]
fn every_turn_of_a_large_cell_is_made_of_entries() {
    let size = four::SIZE_IN_TILES;
    assert_eq!(size, (16, 6));
    let drawn = on_a_canvas(size, |canvas| canvas.draw_map(&four::MAP, 0, 0, 0));
    let memory: Memory = (four::TILES, four::PALETTE, 4);
    assert_eq!(as_the_console(four::Layer::Ground.entries(), size, memory), drawn);
    let memory: Memory = (eight::TILES, eight::PALETTE, 8);
    assert_eq!(as_the_console(eight::Layer::Ground.entries(), size, memory), drawn);
}

#[test]
fn each_levels_entries_give_its_picture() {
    use stalls::{Layer, Level};

    let sizes = Vec::from_iter(Level::ALL.iter().map(|level| level.size_in_tiles()));
    assert_eq!(sizes, [(6, 4), (4, 6), (8, 2)]);
    let ground = Level::ALL.iter().map(|level| (*level, Layer::Ground));
    for (level, name) in ground.chain([(Level::Both, Layer::Shelf)]) {
        let (size, layer) = (level.size_in_tiles(), level.layer(name).unwrap());
        let drawn = on_a_canvas(size, |canvas| canvas.draw_layer(layer, 0, 0, 0));
        let memory: Memory = (stalls::TILES, stalls::PALETTE, 4);
        assert_eq!(as_the_console(level.entries(name), size, memory), drawn, "{level:?}");
        assert!(level.entries(name).as_ptr().cast::<u32>().is_aligned());
    }
    let last = Level::Junk.entries(Layer::Ground).as_chunks().0[4 * 5 + 1];
    assert_eq!(Level::Junk.entry(Layer::Ground, 1, 5).to_le_bytes(), last);
    assert_ne!(last, [0, 0]);
    assert_eq!(Level::Junk.entry(Layer::Ground, 4, 0), 0);
    assert!(Level::Junk.entries(Layer::Shelf).is_empty());
}

#[test]
fn a_world_takes_the_tiles_and_the_banks_of_one_map() {
    assert_eq!(
        (stalls::TILES.len(), stalls::PALETTE.len()),
        (four::TILES.len(), four::PALETTE.len())
    );
}

#[test]
fn a_flip_takes_no_tiles_of_its_own() {
    // Two sprites are upright and on their sides, five more are upright, and one tile is blank.
    assert!(four::TILES.len() / 32 <= (2 * 2 + 5) * 4 + 1);
    assert!(four::TILES.as_ptr().cast::<u32>().is_aligned());
}

#[test]
fn what_is_outside_is_blank() {
    let ground = four::Layer::Ground;
    assert_eq!(ground.entry(1, 1).to_le_bytes(), ground.entries()[17 * 2..][..2]);
    assert_ne!(ground.entry(1, 1), 0);
    for (x, y) in [(-1, 1), (16, 0), (0, 6), (1, i32::MAX), (i32::MIN, i32::MIN)] {
        assert_eq!(ground.entry(x, y), 0);
    }
    assert!(four::Layer::Things.entries().is_empty());
}
