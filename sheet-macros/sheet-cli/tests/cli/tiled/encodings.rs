//! Any cells read back the same, however they are written.

use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use proptest::prelude::*;
use serde_json::{Value, json};

use super::{TILESET, folder_with};
use crate::inspect::dump;
use crate::seeded;

const SIDE: i32 = 3;

#[derive(Clone, Copy, Debug)]
pub enum Encoding {
    Nodes,
    Csv,
    Base64,
    Zlib,
    Gzip,
}

impl Encoding {
    const ALL: [Self; 5] = [Self::Nodes, Self::Csv, Self::Base64, Self::Zlib, Self::Gzip];

    /// Its `encoding` and its `compression`.
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Nodes => ("", ""),
            Self::Csv => ("csv", ""),
            Self::Base64 => ("base64", ""),
            Self::Zlib => ("base64", "zlib"),
            Self::Gzip => ("base64", "gzip"),
        }
    }

    pub fn xml(self, gids: &[u32]) -> String {
        let bytes: Vec<u8> = gids.iter().flat_map(|gid| gid.to_le_bytes()).collect();
        let tile =
            |gid: &u32| if *gid == 0 { "<tile/>".into() } else { format!("<tile gid='{gid}'/>") };
        match self {
            Self::Nodes => gids.iter().map(tile).collect(),
            Self::Csv => gids.iter().map(u32::to_string).collect::<Vec<_>>().join(",\n"),
            Self::Base64 => BASE64_STANDARD.encode(bytes),
            Self::Zlib => {
                let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
                encoder.write_all(&bytes).unwrap();
                BASE64_STANDARD.encode(encoder.finish().unwrap())
            }
            Self::Gzip => {
                let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
                encoder.write_all(&bytes).unwrap();
                BASE64_STANDARD.encode(encoder.finish().unwrap())
            }
        }
    }

    fn json(self, gids: &[u32]) -> Value {
        match self {
            Self::Nodes | Self::Csv => json!(gids),
            Self::Base64 | Self::Zlib | Self::Gzip => json!(self.xml(gids)),
        }
    }
}

/// A square of cells, and the place of its first.
#[derive(Clone, Debug)]
struct Chunk {
    x: i32,
    y: i32,
    gids: Vec<u32>,
}

fn gids() -> impl Strategy<Value = Vec<u32>> {
    let gid = (0..=4u32, 0..16u32).prop_map(|(tile, flags)| tile | flags << 28);
    prop::collection::vec(gid, (SIDE * SIDE) as usize)
}

fn chunks() -> impl Strategy<Value = Vec<Chunk>> {
    prop::collection::btree_map((-2..2, -2..2), gids(), 1..4).prop_map(|by_place| {
        let chunk = |((x, y), gids): ((i32, i32), _)| Chunk { x: x * SIDE, y: y * SIDE, gids };
        by_place.into_iter().map(chunk).collect()
    })
}

fn xml_map(chunks: &[Chunk], is_infinite: bool, encoding: Encoding) -> String {
    let mut data = String::new();
    for Chunk { x, y, gids } in chunks {
        let cells = encoding.xml(gids);
        data += &match is_infinite {
            true => format!("<chunk x='{x}' y='{y}' width='3' height='3'>\n {cells}\n</chunk>"),
            false => format!("\n {cells}\n"),
        };
    }
    let (encoding, compression) = encoding.words();
    format!(
        "<map width='3' height='3' tilewidth='8' tileheight='8' infinite='{}'>{TILESET}<layer>\
         <data encoding='{encoding}' compression='{compression}'>{data}</data></layer></map>",
        u8::from(is_infinite)
    )
}

fn json_map(chunks: &[Chunk], is_infinite: bool, encoding: Encoding) -> String {
    let (word, compression) = encoding.words();
    let mut layer = json!({ "type": "tilelayer", "encoding": word, "compression": compression });
    if is_infinite {
        let chunk = |Chunk { x, y, gids }: &Chunk| json!({ "x": x, "y": y, "width": 3, "height": 3, "data": encoding.json(gids) });
        layer["chunks"] = chunks.iter().map(chunk).collect();
    } else {
        layer["data"] = encoding.json(&chunks[0].gids);
    }
    let tileset = json!({ "firstgid": 1, "image": "page.png", "tilewidth": 8, "tileheight": 8 });
    let map = json!({
        "width": 3, "height": 3, "tilewidth": 8, "tileheight": 8, "infinite": is_infinite,
        "layers": [layer], "tilesets": [tileset],
    });
    // Tiled escapes the slashes in base64.
    map.to_string().replace('/', "\\/")
}

/// The place and the gid of each cell that has a tile, without the flag of hexagons.
fn written(chunks: &[Chunk]) -> Vec<(i32, i32, u32)> {
    let mut cells = Vec::new();
    for chunk in chunks {
        for (at, gid) in (0..).zip(&chunk.gids) {
            if gid & 0x0FFF_FFFF != 0 {
                cells.push((chunk.y + at / SIDE, chunk.x + at % SIDE, gid & !0x1000_0000));
            }
        }
    }
    cells.sort();
    cells
}

fn read_back(map: &str) -> Vec<(i32, i32, u32)> {
    let dump = dump(&folder_with(map), "a.tmx");
    let layer = &dump["layers"][0];
    assert_eq!(layer["area"], dump["map"]["area"]);
    let [x, y, columns, _] = serde_json::from_value::<[i32; 4]>(layer["area"].clone()).unwrap();
    let mut cells = Vec::new();
    for (at, cell) in (0..).zip(serde_json::from_value::<Vec<u32>>(layer["cells"].clone()).unwrap())
    {
        if cell != 0 {
            let name = dump["sprites"][(cell & 0x1FFF_FFFF) as usize - 1]["name"].as_str().unwrap();
            let id: u32 = name.strip_prefix("tile_").unwrap().parse().unwrap();
            cells.push((y + at / columns, x + at % columns, (id + 1) | (cell & 0xE000_0000)));
        }
    }
    cells
}

fn assert_all_read_back(chunks: &[Chunk], is_infinite: bool) {
    for encoding in Encoding::ALL {
        for write in [xml_map, json_map] {
            let map = write(chunks, is_infinite, encoding);
            assert_eq!(read_back(&map), written(chunks), "{map}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_layer_reads_back(gids in gids()) {
        assert_all_read_back(&[Chunk { x: 0, y: 0, gids }], false);
    }

    #[test]
    fn chunks_read_back(chunks in chunks()) {
        assert_all_read_back(&chunks, true);
    }
}

#[test]
fn an_infinite_layer_may_have_no_chunks() {
    for write in [xml_map, json_map] {
        let dump = dump(&folder_with(&write(&[], true, Encoding::Zlib)), "a.tmx");
        assert_eq!(dump["layers"][0]["cells"], json!([]));
    }
}

fn zstd_map(side: u32, data: &str) -> String {
    format!(
        "<map width='{side}' height='{side}' tilewidth='8' tileheight='8'>{TILESET}<layer name='a'>\
         <data encoding='base64' compression='zstd'>{data}</data></layer></map>"
    )
}

/// The data here is from the `zstd` command.
#[test]
fn zstd_reads_back() {
    let few = read_back(&zstd_map(2, "KLUv/QBogQAAAQAAAAIAAAAAAAAABAAAgA=="));
    assert_eq!(few, [(0, 0, 1), (0, 1, 2), (1, 1, 0x8000_0004)]);

    let stripes = read_back(&zstd_map(64, "KLUv/QBofQAAQAEAAAACAAAAAQD1P3+5"));
    let expected: Vec<_> = (0..64 * 64).map(|at| (at / 64, at % 64, 1 + at as u32 % 2)).collect();
    assert_eq!(stripes, expected);
}

#[test]
fn zstd_is_unpacked_no_further_than_the_layer_reaches() {
    let megabyte = "KLUv/QBoTAAACAABAPz/ORACAgAQAAIAEAACABAAAgAQAAIAEAACABAAAwAQAA==";
    let text = folder_with(&zstd_map(2, megabyte)).transcript("check a.tmx");
    assert!(text.contains("2 x 2 cells are 4, but this has more"), "{text}");
}
