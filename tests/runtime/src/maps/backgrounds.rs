//! A map's entries and tiles, read as the Game Boy Advance reads them, show what a canvas draws.

use sheet_runtime::{Canvas, include_map};

include_map!(mod four, "assets/turned_fruit.tmx", pixels = indexed4, palette = bgr555, encoding = tiles);
include_map!(mod eight, "assets/turned_fruit.tmx", pixels = indexed8, palette = bgr555, encoding = tiles);

/// No colour has this bit.
const BACKDROP: u16 = 0x8000;
const WIDTH: usize = 8 * 16;
const HEIGHT: usize = 3 * 16;

fn as_the_console(entries: &[u8], tiles: &[u8], palette: &[u16], bits: usize) -> Vec<u16> {
    let mut screen = Vec::new();
    for y in 0..HEIGHT {
        for x in 0..WIDTH {
            let entry = u16::from_le_bytes(entries.as_chunks().0[y / 8 * (WIDTH / 8) + x / 8]);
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

#[test]
fn every_turn_of_a_large_cell_is_made_of_entries() {
    let mut drawn = vec![BACKDROP; WIDTH * HEIGHT];
    Canvas::new(&mut drawn, WIDTH as u32).draw_map(&four::MAP, 0, 0, 0);
    assert!(drawn.iter().any(|pixel| *pixel != BACKDROP));

    assert_eq!(four::SIZE_IN_TILES, (16, 6));
    assert_eq!(as_the_console(four::Layer::Ground.entries(), four::TILES, four::PALETTE, 4), drawn);
    assert_eq!(
        as_the_console(eight::Layer::Ground.entries(), eight::TILES, eight::PALETTE, 8),
        drawn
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
