//! The cells that `draw_map` leaves out, since a higher layer covers them.

use sheet_runtime::format::Rgb565;
use sheet_runtime::include_map;
use sheet_runtime::map::{Changes, LayerName};

use super::drawing::{stacked_8, stacked_24, stacked_32};
use super::reference::picture;

include_map!("$OUT_DIR/covers.tmx", pixels = rgb565);
include_map!(mod no_pixels, "$OUT_DIR/covers.tmx");

fn covered<L: LayerName>() -> Vec<&'static [u8]> {
    L::TABLES.iter().map(|table| table.covered).collect()
}

#[test]
fn a_cell_is_covered_by_a_tile_that_always_fills_it_if_its_own_is_within_it() {
    assert_eq!(covered::<covers::Layer>(), [&[0b0010_1001, 0][..], &[]]);
    assert!(covered::<no_pixels::Layer>().concat().is_empty());
}

#[test]
fn only_layers_that_line_up_are_covered_whatever_the_encoding() {
    let stacks = [
        covered::<stacked_8::Layer>(),
        covered::<stacked_24::Layer>(),
        covered::<stacked_32::Layer>(),
    ];
    for stack in stacks {
        let [ground, pebbles, _, far, moved, invisible, half_seen, _, rooftops] = stack[..] else {
            panic!("it has nine layers");
        };
        assert!([ground, pebbles, half_seen].iter().all(|bits| !bits.is_empty()));
        assert!([far, moved, invisible, rooftops].concat().is_empty());
    }
}

#[test]
fn a_covered_cell_shows_once_its_cover_is_taken_away() {
    use covers::Layer::{Over, Under};
    let first_pixels = |picture: Vec<u8>| picture[..16].to_vec();
    let under = first_pixels(picture::<Rgb565>((0, 0), |canvas| canvas.draw_layer(Under, 0, 0, 0)));
    assert_ne!(under, first_pixels(picture::<Rgb565>((0, 0), |_| {})));

    let mut changes = Changes::<covers::Layer, 1>::new();
    changes.set(Over, 0, 0, None).unwrap();
    let whole = picture((0, 0), |canvas| canvas.draw_map(&changes.map(covers::MAP), 0, 0, 0));
    assert_eq!(first_pixels(whole), under);
}
