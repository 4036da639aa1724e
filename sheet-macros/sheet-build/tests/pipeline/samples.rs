//! A small file of each format, and the ways in which people save them.

use std::path::{Path, PathBuf};

use sheet_build::__private::{Direction, Rect, Rotation, Sheet};
use sheet_build::Format;

use crate::{read, write};

pub fn all() -> Vec<PathBuf> {
    let mut paths: Vec<_> =
        std::fs::read_dir("tests/samples").unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

fn sample(name: &str) -> Sheet {
    read(&Path::new("tests/samples").join(name))
}

fn rects(sheet: &Sheet) -> Vec<[u32; 4]> {
    sheet
        .atlas
        .sprites
        .iter()
        .map(|sprite| sprite.cut.rect)
        .map(|Rect { x, y, w, h }| [x, y, w, h])
        .collect()
}

fn steps(sheet: &Sheet) -> Vec<(usize, Option<u32>)> {
    sheet.atlas.clips[0].steps.iter().map(|step| (step.sprite, step.duration_ms)).collect()
}

#[test]
fn changing_the_exporter_changes_nothing() {
    for (name, format, has_borders) in [
        ("starling.xml", Format::StarlingXml, false),
        ("generic.xml", Format::GenericXml, false),
        ("pixi.json", Format::TexturepackerJson, true),
        ("phaser.json", Format::TexturepackerJson, true),
        ("dragonbones.json", Format::DragonbonesJson, false),
        ("spine.atlas", Format::GdxAtlas, true),
        ("cocos.plist", Format::CocosPlist, false),
    ] {
        let sheet = sample(name);
        let (turned, cut) = (&sheet.atlas.sprites[0], sheet.atlas.sprites[0].cut);
        assert_eq!(sheet.formats, [format]);
        assert_eq!(sheet.variants.sprites, ["Café", "Run2", "Run1"], "{name}");
        assert_eq!(rects(&sheet), [[10, 20, 12, 8], [8, 0, 8, 8], [0, 0, 8, 8]], "{name}");
        assert_eq!(
            (cut.rotation, cut.offset, cut.size),
            (Rotation::Clockwise, (3, 1), (16, 20)),
            "{name}"
        );
        assert_eq!(turned.pivot, Some((8.0, 15.0)), "{name}");
        assert_eq!(
            sheet.atlas.sprites[1].nine_slice,
            has_borders.then_some([1, 2, 3, 4]),
            "{name}"
        );
        assert_eq!(
            (&*sheet.atlas.clips[0].name, steps(&sheet)),
            ("run", vec![(2, None), (1, None)]),
            "{name}"
        );
    }
}

#[test]
fn aseprite_has_padding_tags_and_slices() {
    let sheet = sample("aseprite.json");
    let (first, clip, keys) =
        (&sheet.atlas.sprites[0], &sheet.atlas.clips[0], &sheet.atlas.slices[0].keys);
    assert_eq!(rects(&sheet), [[10, 20, 8, 12], [32, 0, 16, 20]]);
    // The same centre, measured from the slice's bounds and from the sprite's box.
    assert_eq!((keys[0].nine_slice, first.nine_slice), (Some([1, 2, 2, 4]), Some([5, 4, 8, 12])));
    assert_eq!(first.pivot, Some((8.0, 11.0)));
    assert_eq!((clip.direction, clip.repeat), (Direction::PingPongReverse, 3));
    assert_eq!(steps(&sheet), [(0, Some(80)), (1, Some(120))]);
    assert_eq!((keys.len(), keys[0].sprites.clone(), keys[0].position), (1, 0..1, (4, 2)));
}

#[test]
fn grids_and_lists_have_their_cells() {
    assert_eq!(rects(&sample("tiles.tsx"))[4..], [[11, 11, 8, 8], [21, 11, 8, 8]]);
    assert_eq!(steps(&sample("tiles.tsx")), [(4, Some(100)), (1, Some(250))]);
    assert_eq!(rects(&sample("table.toml")), [[11, 15, 8, 10], [20, 4, 8, 10], [20, 15, 8, 10]]);
    assert_eq!(steps(&sample("table.toml")), [(0, Some(250)), (1, None), (2, None)]);
    assert_eq!(
        rects(&sample("items_names.txt")),
        [[0, 0, 32, 32], [32, 0, 32, 32], [32, 32, 32, 32]]
    );
    assert_eq!(sample("rects.txt").variants.clips, ["Rects"]);
}

#[test]
fn every_saving_of_a_sample_reads_the_same() {
    let folder = tempfile::tempdir().unwrap();
    for path in all() {
        let (text, clean) = (std::fs::read_to_string(&path).unwrap(), read(&path));
        let savings: [Vec<u8>; 6] = [
            format!("\u{FEFF}{}", text.replace('\n', "\r\n")).into(),
            text.replace('\n', "\r").into(),
            text.trim_end().into(),
            text.chars().map(|character| character as u8).collect(),
            text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        ];
        for bytes in savings {
            let saved = read(&write(&folder, path.file_name().unwrap().to_str().unwrap(), bytes));
            assert_eq!(
                (rects(&saved), saved.variants.sprites),
                (rects(&clean), clean.variants.sprites.clone()),
                "{path:?}"
            );
        }
    }
}

#[test]
fn a_rect_list_may_be_typed_or_come_from_a_spreadsheet() {
    let folder = tempfile::tempdir().unwrap();
    for text in [
        "a = 1 2 3 4\nb c = 5 6 7 8",
        "# sprites\na,1,2,3,4,\n,,,,\n\"b c\", 5.0, 6, 7, 8",
        "My sprites\nHeight;Width;Name;X;Y\n4;3;a;1;2\n8,0;7;b c;5;6\n",
        "name,x,y,w,h\na,1,2,3,4\nb c,5,6,7,8\nTotal,6,8,10,12\n",
        "a: 1, 2, 3, 4 // the first\nb c: 5, 6, 7, 8\n",
        "a\t1\t2\t3\t4\nb c\t5\t6\t7\t8\n",
    ] {
        let sheet = read(&write(&folder, "list.txt", text));
        assert_eq!(rects(&sheet), [[1, 2, 3, 4], [5, 6, 7, 8]], "{text}");
        assert_eq!(sheet.variants.sprites, ["A", "BC"], "{text}");
    }
}

#[test]
fn a_region_that_is_listed_again_with_borders_is_one_sprite() {
    let folder = tempfile::tempdir().unwrap();
    let text = "ui.png\nknob\nbounds: 0,0,8,8\nknob\nbounds: 0,0,8,8\nsplit: 1,2,3,4\n";
    let sprites = read(&write(&folder, "ui.atlas", text)).atlas.sprites;
    assert_eq!((sprites.len(), sprites[0].nine_slice), (1, Some([1, 3, 2, 4])));
}

#[test]
fn a_pivot_passes_only_to_frames_of_the_same_stem() {
    let folder = tempfile::tempdir().unwrap();
    let entry = |name: &str, more: &str| {
        format!(r#"<SubTexture name="{name}" x="0" y="0" width="1" height="1" {more}/>"#)
    };
    let entries =
        [entry("walk2", ""), entry("walk1", r#"pivotX="3" pivotY="4""#), entry("walkback1", "")]
            .concat();
    let sheet = read(&write(&folder, "a.xml", format!("<TextureAtlas>{entries}</TextureAtlas>")));
    assert!(sheet.atlas.sprites.iter().map(|sprite| sprite.pivot).eq([
        Some((3.0, 4.0)),
        Some((3.0, 4.0)),
        None
    ]));
}
