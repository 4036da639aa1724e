//! The tiles, banks and entries of a world whose encoding is `tiles`.

use serde_json::{Value, json};

use super::{floor, game};
use crate::Folder;
use crate::inspect::{bytes_after, visible};
use crate::picture_maps::rendered;

const AS_TILES: &str = "--palette rgb888 --encoding tiles";

/// Four tiles with holes. The upper two have the same 12 colours, and each other has 12 of its own.
fn art(x: u32, y: u32) -> [u8; 4] {
    let family = if y < 8 { 0 } else { 1 + x / 8 };
    let shade = (x * x + y * 5) % 13;
    [80 * family as u8, 20 * shade as u8, 9, if shade == 0 { 0 } else { 255 }]
}

/// What a module gives the console.
struct Memory {
    code: String,
    bits: usize,
}

impl Memory {
    fn of(folder: &Folder, file: &str, bits: usize) -> Self {
        Self {
            code: folder.succeed(&format!("expand {file} --pixels indexed{bits} {AS_TILES}")),
            bits,
        }
    }

    fn tiles(&self) -> Vec<u8> {
        bytes_after(&self.code, "static BACKGROUND_TILES")
    }

    fn palette(&self) -> Vec<[u8; 4]> {
        let (_, table) = self.code.split_once("static PALETTE_TABLE").unwrap();
        let color = |text: &str| {
            let (channels, _) = text.split_once(')').unwrap();
            let channels = Vec::from_iter(channels.split(", ").map(|word| word.parse().unwrap()));
            [channels[0], channels[1], channels[2], 255]
        };
        table.split_once("];\n").unwrap().0.split("Color::rgb(").skip(1).map(color).collect()
    }

    /// The picture of a layer that is 16 x 16.
    fn picture(&self, layer: usize) -> Vec<[u8; 4]> {
        let entries = bytes_after(&self.code, &format!("static BACKGROUND_ENTRIES_{layer}:"));
        let (tiles, palette) = (self.tiles(), self.palette());
        let pixel = |at: usize| {
            let (x, y) = (at % 16, at / 16);
            let entry = usize::from(u16::from_le_bytes(entries.as_chunks().0[y / 8 * 2 + x / 8]));
            let mirror = [0, 0o07, 0o70, 0o77][entry >> 10 & 3];
            let bit = ((entry & 0x3FF) * 64 + ((y % 8 * 8 + x % 8) ^ mirror)) * self.bits;
            match usize::from(tiles[bit / 8]) >> (bit % 8) & ((1 << self.bits) - 1) {
                0 => [0; 4],
                index => palette[(entry >> 12) * 16 + index],
            }
        };
        (0..256).map(pixel).collect()
    }
}

#[test]
fn levels_take_no_more_tiles_or_banks_than_one_map() {
    let folder = game()
        .image("page.png", (16, 16), art)
        .file("meadow.tmx", floor("4,1,2147483650,3"))
        .file("cave.tmx", floor("1073741827,2,3221225473,0"))
        .file("all.tmx", floor("1,2,3,4"));
    let (world, map) = (Memory::of(&folder, "game.world", 4), Memory::of(&folder, "all.tmx", 4));
    assert_eq!((map.tiles().len(), map.palette().len()), (5 * 32, 3 * 16));
    assert_eq!((world.tiles().len(), world.palette().len()), (5 * 32, 3 * 16));
    for (layer, file) in ["meadow.tmx", "cave.tmx"].into_iter().enumerate() {
        assert_eq!(world.picture(layer), visible(&rendered(&folder, file).1), "{file}");
    }
}

/// `a.ldtk`, whose one level is 16 x 16 and has a layer of these tiles.
fn project(tiles: Value) -> Folder {
    let project = json!({
        "jsonVersion": "1.5.3",
        "defaultGridSize": 16,
        "defs": {
            "layers": [{ "uid": 2, "identifier": "Ground", "__type": "Tiles", "gridSize": 8 }],
            "tilesets": [{
                "uid": 1, "identifier": "Art", "relPath": "page.png", "pxWid": 16, "pxHei": 16,
                "tileGridSize": 8,
            }],
        },
        "levels": [{
            "uid": 3, "identifier": "Cave", "pxWid": 16, "pxHei": 16, "worldX": 0, "worldY": 0,
            "layerInstances": [{
                "__identifier": "Ground", "__type": "Tiles", "__cWid": 2, "__cHei": 2,
                "__gridSize": 8, "__tilesetDefUid": 1, "layerDefUid": 2, "gridTiles": tiles,
            }],
        }],
    });
    Folder::new().image("page.png", (16, 16), art).file("a.ldtk", project.to_string())
}

#[test]
fn tiles_that_are_stacked_or_off_the_grid_are_flattened() {
    let folder = project(json!([
        { "px": [0, 0], "src": [0, 0] },
        { "px": [8, 8], "src": [0, 0], "f": 2 },
        { "px": [0, 0], "src": [8, 0], "f": 1 },
        { "px": [3, 5], "src": [8, 0] },
        { "px": [-2, 11], "src": [0, 0], "f": 3 },
        { "px": [13, -4], "src": [0, 0] },
    ]));
    let expected = visible(&rendered(&folder, "a.ldtk").1);
    for bits in [4, 8] {
        assert_eq!(Memory::of(&folder, "a.ldtk", bits).picture(0), expected);
    }
}

#[test]
fn a_stack_needs_one_bank_and_no_faded_tile() {
    let refusal =
        |folder: &Folder| folder.run(&format!("check a.ldtk --pixels indexed4 {AS_TILES}")).stderr;
    let mixed = project(json!([{ "px": [8, 0], "src": [0, 0] }, { "px": [8, 0], "src": [0, 8] }]));
    let message = refusal(&mixed);
    assert!(message.contains("tiles overlap at pixel (8, 0) of layer `Ground`"), "{message}");
    // The way out works.
    assert_eq!(Memory::of(&mixed, "a.ldtk", 8).picture(0), visible(&rendered(&mixed, "a.ldtk").1));

    let message = refusal(&project(json!([{ "px": [0, 8], "src": [0, 0], "a": 0.5 }])));
    assert!(message.contains("the tile at pixel (0, 8) of layer `Ground` is faded"), "{message}");
}
