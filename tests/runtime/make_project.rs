//! Makes an LDtk project whose tiles are stacked, off the grid and faded, in layers of three grids.

use std::error::Error;
use std::fs;
use std::path::Path;

use crate::noise;

/// A level's width and height, in pixels.
const SIZE: (u32, u32) = (96, 72);

const DEFINITIONS: &str = r#""defs": {
  "layers": [
    {"__type": "Tiles", "identifier": "Fine", "uid": 1, "gridSize": 4},
    {"__type": "Tiles", "identifier": "Coarse", "uid": 2, "gridSize": 12},
    {"__type": "Tiles", "identifier": "Floor", "uid": 3, "gridSize": 8}
  ],
  "entities": [], "enums": [], "externalEnums": [], "levelFields": [],
  "tilesets": [{"identifier": "Noise", "uid": 7, "relPath": "map_tiles.png", "pxWid": 160, "pxHei": 96,
    "tileGridSize": 8, "spacing": 0, "padding": 0}]
}"#;

/// Tiles on a grid of `cell` pixels, of which one in `loose` is anywhere, and one in `faded` is faded.
fn layer(name: &str, cell: u32, count: u32, (loose, faded): (u32, u32)) -> String {
    let tile = |number: u32| {
        let random = |choice: u32| noise(1 + choice + 8 * number + 9000 * (cell + count));
        let (mut x, mut y) = (random(0) % (SIZE.0 - 7), random(1) % (SIZE.1 - 7));
        if random(2) % loose != 1 {
            (x, y) = (x - x % cell, y - y % cell);
        }
        let opacity = if random(3) % faded == 1 { 0.6 } else { 1.0 };
        let (source, flips) = (random(4) % 9 * 8, random(5) % 4);
        format!(r#"{{"px": [{x}, {y}], "src": [{source}, 0], "f": {flips}, "a": {opacity}}}"#)
    };
    let tiles: Vec<_> = (0..count).map(tile).collect();
    format!(
        r#"{{"__identifier": "{name}", "__type": "Tiles", "__gridSize": {cell}, "__tilesetDefUid": 7,
          "gridTiles": [{}]}}"#,
        tiles.join(",")
    )
}

fn level(name: &str, left: u32, layers: &[String]) -> String {
    let (width, height) = SIZE;
    format!(
        r#"{{"identifier": "{name}", "iid": "{name}", "worldX": {left}, "worldY": 0, "pxWid": {width},
          "pxHei": {height}, "layerInstances": [{}]}}"#,
        layers.join(",")
    )
}

pub fn write(out: &Path) -> Result<(), Box<dyn Error>> {
    const NEVER: u32 = 1;
    let heaped = [
        layer("Fine", 4, 40, (3, NEVER)),
        layer("Coarse", 12, 30, (3, NEVER)),
        layer("Floor", 8, 200, (9, NEVER)),
    ];
    let levels = [
        level("Heaped", 0, &heaped),
        level("Stacked", SIZE.0, &[layer("Floor", 8, 250, (NEVER, NEVER))]),
        level("Faded", 2 * SIZE.0, &[layer("Floor", 8, 150, (4, 3))]),
    ];
    let project = format!(
        r#"{{"__header__": {{"fileType": "LDtk Project JSON", "app": "LDtk"}}, "jsonVersion": "1.5.3",
          "worldLayout": "Free", "defaultGridSize": 8, {DEFINITIONS}, "levels": [{}], "worlds": []}}"#,
        levels.join(",")
    );
    Ok(fs::write(out.join("heaps.ldtk"), project)?)
}
