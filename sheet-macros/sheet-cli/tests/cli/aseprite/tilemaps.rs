//! Tilemap layers.

use super::writer::{
    Cel, EMBEDDED, FLIP_DIAGONAL, FLIP_X, FLIP_Y, Header, RGBA, TILEMAP, cel, tileset,
};
use super::{assert_is_refused, frames};
use crate::inspect::{BLUE, CLEAR, GREEN, RED, WHITE};

const LETTERS: [(char, [u8; 4]); 5] =
    [('R', RED), ('G', GREEN), ('B', BLUE), ('W', WHITE), ('.', CLEAR)];

/// Draws a tilemap cel whose tile 1 is `tile`. A picture is a letter for each pixel, and a space
/// between rows.
fn draw(size: [u16; 2], tile: &str, cel: Vec<u8>) -> String {
    let color = |letter| LETTERS.iter().find(|entry| entry.0 == letter).map(|entry| entry.1);
    let letter = |color: &[u8; 4]| LETTERS.iter().find(|entry| entry.1 == *color).unwrap().0;
    let rows: Vec<_> = tile.split(' ').collect();
    let tile_size = [rows[0].len() as u16, rows.len() as u16];
    let pixels: Vec<_> = tile.chars().filter_map(color).collect();
    let tiles = tileset(EMBEDDED, tile_size, &[vec![CLEAR; pixels.len()], pixels].concat());

    let frame =
        frames(&Header { size, ..RGBA }.file(&[vec![tiles, TILEMAP.chunk(), cel]])).remove(0);
    let rows = frame.chunks(size[0].into()).map(|row| row.iter().map(letter).collect());
    rows.collect::<Vec<String>>().join(" ")
}

#[test]
fn a_tile_is_flipped_in_all_eight_ways() {
    for (flips, picture) in [
        (0, "RG BW"),
        (FLIP_X, "GR WB"),
        (FLIP_Y, "BW RG"),
        (FLIP_X | FLIP_Y, "WB GR"),
        (FLIP_DIAGONAL, "RB GW"),
        (FLIP_DIAGONAL | FLIP_X, "BR WG"),
        (FLIP_DIAGONAL | FLIP_Y, "GW RB"),
        (FLIP_DIAGONAL | FLIP_X | FLIP_Y, "WG BR"),
    ] {
        assert_eq!(draw([2, 2], "RG BW", cel(0, 0).tilemap([1, 1], &[1 | flips])), picture);
    }
}

#[test]
fn a_tile_that_is_not_square_is_flipped() {
    let flipped = |flips: u32| draw([3, 2], "RGB WWR", cel(0, 0).tilemap([1, 1], &[1 | flips]));
    assert_eq!(flipped(FLIP_X), "BGR RWW");
    assert_eq!(flipped(FLIP_Y), "WWR RGB");
    assert_eq!(flipped(FLIP_DIAGONAL), "RW. GW.");
    assert_eq!(flipped(FLIP_DIAGONAL | FLIP_X), ".WR .WG");
}

#[test]
fn a_tilemap_is_cut_to_the_canvas() {
    let cells = [1, 1, 1, 1, 1 | FLIP_X, 1 | FLIP_Y, 1, 1, 0];
    let cel = Cel { y: -3, ..cel(0, -3) }.tilemap([3, 3], &cells);
    assert_eq!(draw([2, 2], "RG BW", cel), "BR G.");
}

#[test]
fn a_tile_past_its_tileset_draws_nothing() {
    assert_eq!(draw([3, 1], "R", cel(0, 0).tilemap([3, 1], &[2, 1, u32::MAX])), ".R.");
}

#[test]
fn tile_0_of_an_early_tileset_is_drawn() {
    let map = cel(0, 0).tilemap([2, 1], &[0, u32::MAX]);
    let file = RGBA.file(&[vec![tileset(2, [1, 1], &[RED]), TILEMAP.chunk(), map]]);
    assert_eq!(frames(&file), [[RED, CLEAR]]);
}

#[test]
fn a_tileset_in_another_file_is_refused() {
    let map = cel(0, 0).tilemap([1, 1], &[1]);
    let file = RGBA.file(&[vec![tileset(1, [1, 1], &[CLEAR, RED]), TILEMAP.chunk(), map]]);
    assert_is_refused(&file, "is in another file");
}
