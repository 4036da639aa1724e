//! The arithmetic of cells, against their outlines as polygons.

use std::collections::BTreeSet;

use proptest::prelude::*;
use sheet_runtime::map::{LayerName, Map};
use sheet_runtime::{Rect, include_map};

use crate::seeded;

include_map!("$OUT_DIR/diamond_rows.tmx", pixels = rgba8888);
include_map!("$OUT_DIR/diamond_columns.tmx", pixels = rgba8888);
include_map!("$OUT_DIR/hexagon_rows.tmx", pixels = rgba8888);
include_map!("$OUT_DIR/hexagon_columns.tmx", pixels = rgba8888);
include_map!("$OUT_DIR/parted_rows.tmx", pixels = rgba8888);
include_map!(mod squares, "$OUT_DIR/plain_8.tmx");
include_map!(mod slanted, "../maps/isometric.tmx");

/// A cell's corners, clockwise, from the top left of its box.
type Outline = &'static [(i32, i32)];

const DIAMOND: Outline = &[(6, 0), (12, 2), (6, 4), (0, 2)];
const POINTED: Outline = &[(4, 0), (8, 2), (8, 5), (4, 7), (0, 5), (0, 2)];
const FLAT_TOPPED: Outline = &[(3, 0), (6, 0), (9, 4), (6, 8), (3, 8), (0, 4)];
const BRICK: Outline = &[(0, 0), (8, 0), (8, 10), (0, 10)];

fn edges(outline: Outline, place: Rect) -> impl Iterator<Item = [(i32, i32); 2]> {
    let corner = move |at: usize| {
        let (x, y) = outline[at % outline.len()];
        (place.x + x, place.y + y)
    };
    (0..outline.len()).map(move |at| [corner(at), corner(at + 1)])
}

fn check_pixel<L: LayerName>(map: Map<L>, outline: Outline, (x, y): (i32, i32)) {
    let (column, row) = map.pixel_to_cell(x, y);
    for [from, to] in edges(outline, map.cell_rect(column, row)) {
        let to_center = (2 * (x - from.0) + 1, 2 * (y - from.1) + 1);
        let inwards = (to.0 - from.0) * to_center.1 - (to.1 - from.1) * to_center.0;
        assert!(inwards >= 0, "({x}, {y}) is outside ({column}, {row}) of {map:?}");
    }
}

fn check_cells_in<L: LayerName>(map: Map<L>, rect: Rect) {
    let pixels = (0..rect.h as i32).flat_map(|y| (0..rect.w as i32).map(move |x| (x, y)));
    let cells = pixels.map(|(x, y)| map.pixel_to_cell(rect.x + x, rect.y + y));
    let by_rows: BTreeSet<_> = cells.map(|(column, row)| (row, column)).collect();
    for layer in map.each_layer() {
        let filled = by_rows.iter().filter(|&&(row, column)| layer.cell(column, row).is_some());
        let expected: Vec<_> = filled.map(|&(row, column)| map.cell_rect(column, row)).collect();
        let found: Vec<_> = layer.cells_in(rect).map(|(place, _)| place).collect();
        assert_eq!(found, expected, "{layer:?}");
    }
}

/// Each cell's neighbours are those across its edges, in the edges' order from any one of them.
fn check_neighbors<L: LayerName>(map: Map<L>, outline: Outline) {
    let ((left, top), (columns, rows)) = (map.first_cell(), map.size_in_cells());
    let area = Rect::new(left, top, columns, rows);
    for (x, y) in
        (top..top + rows as i32).flat_map(|y| (0..columns as i32).map(move |x| (left + x, y)))
    {
        let near = (x - 2..=x + 2).flat_map(|x| (y - 2..=y + 2).map(move |y| (x, y)));
        let near = near.filter(|&(x, y)| area.contains(x, y));
        let across = |[from, to]: [(i32, i32); 2]| {
            near.clone()
                .find(|&(x, y)| edges(outline, map.cell_rect(x, y)).any(|edge| edge == [to, from]))
        };
        let mut expected: Vec<_> = edges(outline, map.cell_rect(x, y)).filter_map(across).collect();
        let found: Vec<_> = map.neighbors(x, y).collect();
        let first = expected.iter().position(|cell| Some(cell) == found.first());
        expected.rotate_left(first.unwrap_or(0));
        assert_eq!(found, expected, "({x}, {y}) of {map:?}");
    }
}

#[test]
fn neighbors_share_an_edge() {
    check_neighbors(squares::MAP, &[(0, 0), (8, 0), (8, 7), (0, 7)]);
    check_neighbors(slanted::MAP, &[(8, 0), (16, 4), (8, 8), (0, 4)]);
    check_neighbors(diamond_rows::MAP, DIAMOND);
    check_neighbors(diamond_columns::MAP, DIAMOND);
    check_neighbors(hexagon_rows::MAP, POINTED);
    check_neighbors(hexagon_columns::MAP, FLAT_TOPPED);
}

#[test]
fn a_staggered_map_has_room_for_its_shifted_lines() {
    // Each has 23 x 17 cells.
    assert_eq!(diamond_rows::MAP.size_in_pixels(), (23 * 12 + 6, 17 * 2 + 2));
    assert_eq!(hexagon_columns::MAP.size_in_pixels(), (23 * 6 + 3, 17 * 8 + 4));
    assert_eq!(hexagon_columns::MAP.cell_rect(3, 2), Rect::new(18, 20, 9, 8));
    // Its first cell is (-32, -16), and even rows are shifted.
    assert_eq!(hexagon_rows::MAP.cell_rect(-32, -16), Rect::new(4, 0, 8, 7));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_pixel_is_inside_the_outline_of_its_cell(pixel in (-99..99, -99..99)) {
        check_pixel(diamond_rows::MAP, DIAMOND, pixel);
        check_pixel(diamond_columns::MAP, DIAMOND, pixel);
        check_pixel(hexagon_rows::MAP, POINTED, pixel);
        check_pixel(hexagon_columns::MAP, FLAT_TOPPED, pixel);
        check_pixel(parted_rows::MAP, BRICK, pixel);
    }

    #[test]
    fn a_rect_touches_just_the_cells_of_its_pixels(x in -20..200, y in -20..100, w in 0..16u32, h in 0..16u32) {
        let rect = Rect::new(x, y, w, h);
        check_cells_in(diamond_rows::MAP, rect);
        check_cells_in(diamond_columns::MAP, rect);
        check_cells_in(hexagon_rows::MAP, rect);
        check_cells_in(hexagon_columns::MAP, rect);
        check_cells_in(parted_rows::MAP, rect);
    }
}
