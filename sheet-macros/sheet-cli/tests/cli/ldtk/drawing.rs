//! A level's picture. Each pixel of `page.png` has its position as its red and its green.

use proptest::prelude::*;
use serde_json::{Value, json};

use super::{CAVE, GROUND, Project, VINES, WALLS, layer};
use crate::inspect::{CLEAR, Rgba, decode_png, sprite_pixels, visible};
use crate::{Folder, aseprite, gif, gradient, jpeg, seeded};

const SIDE: i32 = 16;

fn picture_in(folder: &Folder) -> Vec<Rgba> {
    folder.succeed("render a.ldtk --level Cave --out out.png");
    visible(&decode_png(&folder.read("out.png")))
}

/// The cave, with nothing in it but these tiles on a grid of 8.
fn only_tiles(tiles: Value) -> Project {
    Project::sample()
        .with(CAVE, json!({ "bgRelPath": null }))
        .with(VINES, json!({ "gridTiles": [] }))
        .with(WALLS, json!({ "autoLayerTiles": tiles }))
}

/// Draws the page's pixel at each place that `source` gives one for.
fn picture_of(source: impl Fn(i32, i32) -> Option<(i32, i32)>) -> Vec<Rgba> {
    let pixel = |at| source(at % SIDE, at / SIDE).map(|(x, y)| gradient(x as u32, y as u32));
    (0..SIDE * SIDE).map(|at| pixel(at).unwrap_or(CLEAR)).collect()
}

fn place() -> impl Strategy<Value = i32> {
    prop_oneof![3 => Just(0), 3 => Just(8), 2 => -9..17]
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn later_tiles_are_on_top(tiles in prop::collection::vec((place(), place(), 0..4, 0..4), 1..8)) {
        let source = |id: i32| [id % 2 * 8, id / 2 * 8];
        let listed = |&(x, y, id, flips): &(i32, i32, i32, i32)| {
            json!({ "px": [x, y], "src": source(id), "f": flips })
        };
        let expected = picture_of(|x, y| {
            let covers = |start: i32, at: i32| (start..start + 8).contains(&at);
            let &(left, top, id, flips) =
                tiles.iter().rfind(|tile| covers(tile.0, x) && covers(tile.1, y))?;
            let across = if flips & 1 == 0 { x - left } else { 7 - (x - left) };
            let down = if flips & 2 == 0 { y - top } else { 7 - (y - top) };
            Some((source(id)[0] + across, source(id)[1] + down))
        });
        let folder = only_tiles(tiles.iter().map(listed).collect()).folder();
        prop_assert_eq!(picture_in(&folder), expected);
    }
}

#[test]
fn a_tile_of_another_size_is_mirrored_about_its_cell_and_moved_by_the_pivot() {
    // Tiles of 8 at (8, 4), in cells of 4.
    for (kind, pivot, flips, expected) in [
        ("Tiles", [0.0, 0.0], 0, [8, 4]),
        ("Tiles", [0.0, 0.0], 3, [4, 0]),
        ("Tiles", [0.5, 0.5], 0, [6, 2]),
        ("Tiles", [0.5, 1.0], 0, [6, -2]),
        ("AutoLayer", [0.5, 1.0], 0, [10, 8]),
    ] {
        let tiles = json!([{ "px": [8, 4], "src": [0, 0], "f": flips }]);
        let dump = Project::sample()
            .with("/defs/layers/1", json!({ "tilePivotX": pivot[0], "tilePivotY": pivot[1] }))
            .with(VINES, json!({ "__type": kind, "gridTiles": tiles, "autoLayerTiles": tiles }))
            .dump();
        assert_eq!(layer(&dump, "Vines")["loose"][0]["position"], json!(expected), "{pivot:?}");
    }
}

fn background(mode: &str, corner: [i32; 2], scale: [f64; 2], crop: [f64; 4]) -> Vec<Rgba> {
    let fit = json!({ "topLeftPx": corner, "scale": scale, "cropRect": crop });
    let keys = json!({ "bgRelPath": "page.png", "bgPos": mode, "__bgPos": fit });
    picture_in(&only_tiles(json!([])).with(CAVE, keys).folder())
}

#[test]
fn a_background_is_cropped_and_scaled() {
    assert_eq!(
        background("Unscaled", [2, 0], [1.0, 1.0], [4.0, 0.0, 12.0, 16.0]),
        picture_of(|x, y| (2..14).contains(&x).then_some((x + 2, y)))
    );
    assert_eq!(
        background("CoverDirty", [0, 4], [4.0, 2.0], [1.5, 3.0, 4.0, 5.0]),
        picture_of(|x, y| (4..14).contains(&y).then_some(((x + 6) / 4, y / 2 + 1)))
    );
    assert_eq!(
        background("Repeat", [5, 5], [1.0, 1.0], [0.0, 0.0, 6.0, 6.0]),
        picture_of(|x, y| Some(((x + 1) % 6, (y + 1) % 6)))
    );
}

#[test]
fn a_tileset_may_be_any_image_that_ldtk_opens() {
    for (name, file) in [
        ("a.aseprite", aseprite::layered()),
        ("a.gif", gif::animated()),
        ("a.jpg", jpeg::BASELINE.to_vec()),
    ] {
        let tileset = json!({ "relPath": name, "tileGridSize": 1, "pxWid": null, "pxHei": null });
        let project = only_tiles(json!([{ "px": [0, 0], "src": [0, 0] }])).with(GROUND, tileset);
        let folder = project.folder().file(name, file);
        let corner = sprite_pixels(&folder, name)[0][0];
        assert_ne!(corner, CLEAR, "{name}");
        assert_eq!(picture_in(&folder)[0], corner, "{name}");
    }
}
