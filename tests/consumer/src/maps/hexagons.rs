//! A hexagonal map, of 2 x 3 cells whose middle row is shifted.

use sheet_runtime::map::Solid;
use sheet_runtime::{include_map, Rect};

use self::comb::{Layer, MAP};

include_map!("../maps/comb.tmx");

#[test]
fn a_map_and_a_layer_give_a_cells_neighbors() {
    let expected = [(1, 0), (1, 1), (1, 2), (0, 2), (0, 0)];
    assert!(MAP.neighbors(0, 1).eq(expected));
    assert!(MAP.layer(Layer::Wax).unwrap().neighbors(0, 1).eq(expected));
}

#[test]
fn the_bounds_of_a_solid_take_in_its_shifted_row() {
    assert!(Layer::Wax.solids().map(Solid::bounds).eq([Rect::new(0, 0, 40, 40)]));
}
