//! A small file of each format, and the ways in which people save them.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::Folder;
use crate::inspect::{clips, dump, each, sprites};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples");

pub struct Sample {
    pub name: String,
    pub text: String,
}

impl Sample {
    fn new(name: &str) -> Self {
        let text = fs::read_to_string(Path::new(FOLDER).join(name)).unwrap();
        Self { name: name.to_owned(), text }
    }

    /// The flags without which it can't be read.
    pub fn flags(&self) -> &'static str {
        if self.name.ends_with("_names.txt") { "--cell 32" } else { "" }
    }

    /// The dump of a file that has this sample's name and these contents.
    #[track_caller]
    fn dump_saved_as(&self, contents: impl AsRef<[u8]>) -> Value {
        let folder = Folder::new().file(&self.name, contents);
        dump(&folder, &format!("{} {}", self.name, self.flags()))
    }
}

pub fn all() -> Vec<Sample> {
    let mut samples = Vec::new();
    for entry in fs::read_dir(FOLDER).unwrap() {
        samples.push(Sample::new(entry.unwrap().file_name().to_str().unwrap()));
    }
    samples.sort_by_key(|sample| sample.name.clone());
    samples
}

#[track_caller]
fn dump_of(name: &str) -> Value {
    let sample = Sample::new(name);
    sample.dump_saved_as(&sample.text)
}

#[test]
fn changing_the_exporter_changes_nothing() {
    for (name, format, has_borders) in [
        ("starling.xml", "starling-xml", false),
        ("generic.xml", "generic-xml", false),
        ("pixi.json", "texturepacker-json", true),
        ("phaser.json", "texturepacker-json", true),
        ("dragonbones.json", "dragonbones-json", false),
        ("spine.atlas", "gdx-atlas", true),
        ("cocos.plist", "cocos-plist", false),
    ] {
        let dump = dump_of(name);
        assert_eq!(dump["format"], format);
        assert_eq!(each(&dump, "ident"), json!(["Café", "Run2", "Run1"]), "{name}");
        let rects = json!([[10, 20, 12, 8], [8, 0, 8, 8], [0, 0, 8, 8]]);
        assert_eq!(each(&dump, "rect"), rects, "{name}");

        let turned = &dump["sprites"][0];
        assert_eq!(turned["rotation"], "cw", "{name}");
        assert_eq!(turned["offset"], json!([3, 1]), "{name}");
        assert_eq!(turned["size"], json!([16, 20]), "{name}");
        assert_eq!(turned["pivot"], json!([8, 15]), "{name}");

        let borders = has_borders.then_some([1, 2, 3, 4]);
        assert_eq!(dump["sprites"][1]["nine_slice"], json!(borders), "{name}");
        assert_eq!(clips(&dump), "run [2,1]", "{name}");
        assert_eq!(dump["clips"][0]["durations_ms"], Value::Null, "{name}");
    }
}

#[test]
fn aseprite_has_padding_tags_and_slices() {
    let dump = dump_of("aseprite.json");
    assert_eq!(each(&dump, "rect"), json!([[10, 20, 8, 12], [32, 0, 16, 20]]));

    let clip = &dump["clips"][0];
    assert_eq!(clip["direction"], "pingpong_reverse");
    assert_eq!(clip["repeat"], 3);
    assert_eq!(clip["frames"], json!([0, 1]));
    assert_eq!(clip["durations_ms"], json!([80, 120]));

    // The same centre, measured from the slice's bounds and from the sprite's box.
    let key = json!({
        "first": 0, "count": 1, "bounds": [4, 2, 6, 10], "nine_slice": [1, 2, 2, 4], "pivot": [8, 11],
    });
    assert_eq!(dump["slices"][0]["keys"], json!([key]));
    assert_eq!(dump["sprites"][0]["nine_slice"], json!([5, 4, 8, 12]));
    assert_eq!(dump["sprites"][0]["pivot"], json!([8, 11]));
}

#[test]
fn a_tileset_has_its_cells_and_animations() {
    let dump = dump_of("tiles.tsx");
    assert_eq!(sprites(&dump).len(), 6);
    assert_eq!(dump["sprites"][4]["rect"], json!([11, 11, 8, 8]));
    assert_eq!(dump["sprites"][5]["rect"], json!([21, 11, 8, 8]));
    assert_eq!(dump["clips"][0]["frames"], json!([4, 1]));
    assert_eq!(dump["clips"][0]["durations_ms"], json!([100, 250]));
}

#[test]
fn a_frame_table_has_its_cells_and_durations() {
    let dump = dump_of("table.toml");
    assert_eq!(each(&dump, "rect"), json!([[11, 15, 8, 10], [20, 4, 8, 10], [20, 15, 8, 10]]));
    assert_eq!(dump["clips"][0]["frames"], json!([0, 1, 2]));
    assert_eq!(dump["clips"][0]["durations_ms"], json!([250, null, null]));
}

#[test]
fn a_names_list_has_its_cells() {
    let rects = json!([[0, 0, 32, 32], [32, 0, 32, 32], [32, 32, 32, 32]]);
    assert_eq!(each(&dump_of("items_names.txt"), "rect"), rects);
}

#[test]
fn a_list_of_bare_rects_is_one_clip() {
    let dump = dump_of("rects.txt");
    assert_eq!(dump["clips"].as_array().unwrap().len(), 1);
    assert_eq!(dump["clips"][0]["ident"], "Rects");
}

/// A text as editors and exporters save it, each with the name of that way.
fn savings(text: &str) -> [(&'static str, Vec<u8>); 5] {
    let marked = format!("\u{FEFF}{text}");
    [
        ("a BOM and CRLF", marked.replace('\n', "\r\n").into()),
        ("CR", text.replace('\n', "\r").into()),
        ("no last line break", text.trim_end().into()),
        ("UTF-16BE with a BOM", marked.encode_utf16().flat_map(u16::to_be_bytes).collect()),
        ("UTF-16LE with a BOM", marked.encode_utf16().flat_map(u16::to_le_bytes).collect()),
    ]
}

#[test]
fn every_saving_of_a_sample_reads_the_same() {
    for sample in all() {
        let clean = sample.dump_saved_as(&sample.text);
        for (way, bytes) in savings(&sample.text) {
            assert_eq!(sample.dump_saved_as(bytes), clean, "{} with {way}", sample.name);
        }
    }
}
