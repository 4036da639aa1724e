//! A picture as a map, and a world, with the tiles and the entries of a console's background.

use sheet_runtime::{include_map, include_world};

include_map!(mod picture, "assets/fruit_spritesheet.png", cell = 8, pixels = indexed4, encoding = tiles);

const TILES: &[u8] = picture::TILES;
const SIZE: (u32, u32) = picture::SIZE_IN_TILES;
const ENTRIES: &[u8] = picture::Layer::Picture.entries();
const FIRST: u16 = picture::Layer::Picture.entry(0, 0);

#[test]
fn a_picture_has_an_entry_for_each_tile() {
    assert_eq!((SIZE.0 * 8, SIZE.1 * 8), picture::MAP.size_in_pixels());
    assert_eq!(ENTRIES.len(), SIZE.0 as usize * SIZE.1 as usize * 2);
    assert_eq!(FIRST.to_le_bytes(), ENTRIES[..2]);
    assert_eq!(TILES[..32], [0; 32]);
}

include_world!(mod levels, ["../runtime/assets/stalls/fruit.tmx", "../runtime/assets/stalls/junk.tmx"], pixels = indexed4, encoding = tiles);

const LEVEL_SIZE: (u32, u32) = levels::Level::Junk.size_in_tiles();
const LEVEL_ENTRIES: &[u8] = levels::Level::Junk.entries(levels::Layer::Ground);
const LEVEL_FIRST: u16 = levels::Level::Junk.entry(levels::Layer::Ground, 0, 0);

#[test]
fn each_level_has_entries_for_the_worlds_tiles() {
    assert_eq!((LEVEL_SIZE, LEVEL_ENTRIES.len()), ((4, 6), 4 * 6 * 2));
    assert_eq!(LEVEL_FIRST.to_le_bytes(), LEVEL_ENTRIES[..2]);
    assert_eq!(levels::TILES[..32], [0; 32]);
}
