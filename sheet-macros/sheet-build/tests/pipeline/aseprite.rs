//! Native Aseprite files, which the tests write themselves.

use proptest::prelude::*;
use sheet_build::__private::Direction;

use crate::mutations::{assert_is_answered, mutated};
use crate::{options, read, seeded, sprite_pixels, write};

const RED: [u8; 4] = [255, 0, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];
const CLEAR: [u8; 4] = [0; 4];
const VISIBLE: u16 = 1;

fn words(words: &[u16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

fn text(text: &str) -> Vec<u8> {
    [words(&[text.len() as u16]), text.into()].concat()
}

fn block(parts: &[Vec<u8>]) -> Vec<u8> {
    [(parts.concat().len() as u32 + 4).to_le_bytes().to_vec(), parts.concat()].concat()
}

fn deflated(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, 6)
}

/// `kind` is 0 for an image, 1 for a group and 2 for a tilemap.
fn layer(flags: u16, kind: u16, level: u16, blend_mode: u16) -> Vec<u8> {
    block(&[
        words(&[0x2004, flags, kind, level, 0, 0, blend_mode, 255, 0]),
        text("layer"),
        vec![0; 4],
    ])
}

fn cel(layer: u16, x: u16, kind: u16, body: Vec<u8>) -> Vec<u8> {
    block(&[words(&[0x2005, layer, x, 0]), vec![255], words(&[kind]), vec![0; 7], body])
}

fn pixel(layer: u16, x: u16, pixel: &[u8]) -> Vec<u8> {
    cel(layer, x, 2, [words(&[1, 1]), deflated(pixel)].concat())
}

/// 2 x 1. Frame `n` lasts `50 * (n + 1)` ms.
fn file(depth: u16, frames: &[Vec<Vec<u8>>]) -> Vec<u8> {
    let mut header = words(&[0xA5E0, frames.len() as u16, 2, 1, depth, 1]);
    header.resize(124, 0);
    let frames = (1..).zip(frames).map(|(number, chunks)| {
        block(&[words(&[0xF1FA, chunks.len() as u16, 50 * number, 0, 0, 0]), chunks.concat()])
    });
    block(&[header, frames.flatten().collect()])
}

fn layered() -> Vec<u8> {
    let first = vec![
        layer(VISIBLE, 0, 0, 0),
        layer(0, 1, 0, 0),
        layer(VISIBLE, 0, 1, 0),
        layer(VISIBLE, 0, 0, 1),
        pixel(0, 0, &RED),
        pixel(2, 1, &BLUE),
        block(&[
            words(&[0x2018, 1, 0, 0, 0, 0, 0, 1]),
            vec![3],
            words(&[2]),
            vec![0; 10],
            text("bob"),
        ]),
        block(&[
            words(&[0x2022, 1, 0, 2, 0, 0, 0]),
            text("hand"),
            words(&[1, 0, 1, 0, 0, 0, 1, 0, 1, 0, 0, 0, 1, 0]),
        ]),
    ];
    file(32, &[first, vec![cel(0, 0, 1, words(&[0])), pixel(3, 0, &[128, 128, 128, 255])]])
}

fn tiled() -> Vec<u8> {
    let tiles = deflated([CLEAR, RED, BLUE].as_flattened());
    let tileset = block(&[
        words(&[0x2023, 0, 0, 6, 0, 3, 0, 1, 1, 1]),
        vec![0; 14],
        text(""),
        words(&[tiles.len() as u16, 0]),
        tiles,
    ]);
    let map = [
        words(&[2, 1, 32, 0xFFFF, 0x1FFF, 0, 0x2000, 0, 0x4000, 0, 0x8000]),
        vec![0; 10],
        deflated(&words(&[2, 0, 1, 0])),
    ];
    file(32, &[vec![tileset, layer(VISIBLE, 2, 0, 0), cel(0, 0, 3, map.concat())]])
}

fn indexed() -> Vec<u8> {
    let palette = block(&[
        words(&[0x2019, 2, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0]),
        RED.into(),
        words(&[0]),
        BLUE.into(),
    ]);
    file(
        8,
        &[vec![
            palette,
            layer(VISIBLE, 0, 0, 0),
            cel(0, 0, 0, [words(&[2, 1]), vec![0, 1]].concat()),
        ]],
    )
}

fn frames(file: &[u8]) -> Vec<Vec<[u8; 4]>> {
    sprite_pixels(&options(&write(&tempfile::tempdir().unwrap(), "a.ase", file)))
}

#[test]
fn hidden_groups_linked_cels_and_blend_modes_are_composited() {
    assert_eq!(frames(&layered()), [[RED, CLEAR], [[128, 0, 0, 255], CLEAR]]);
}

#[test]
fn tilemaps_indexed_and_grey_files_have_their_colours() {
    assert_eq!(frames(&tiled()), [[BLUE, RED]]);
    assert_eq!(frames(&indexed()), [[CLEAR, BLUE]]);
    assert_eq!(
        frames(&file(16, &[vec![layer(VISIBLE, 0, 0, 0), pixel(0, 1, &[70, 200])]])),
        [[CLEAR, [70, 70, 70, 200]]]
    );
}

#[test]
fn durations_tags_and_slices_are_read() {
    let sheet = read(&write(&tempfile::tempdir().unwrap(), "a.aseprite", layered()));
    let (clip, key) = (&sheet.atlas.clips[0], &sheet.atlas.slices[0].keys[0]);
    assert_eq!(sheet.variants.sprites, ["Frame0", "Frame1"]);
    assert_eq!((&*clip.name, clip.direction, clip.repeat), ("bob", Direction::PingPongReverse, 2));
    assert!(clip.steps.iter().map(|step| step.duration_ms).eq([Some(50), Some(100)]));
    assert_eq!((key.sprites.clone(), key.position, key.pivot), (1..2, (1, 0), Some((1, 1))));
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_damaged_file_is_answered(file in prop::sample::select(vec![layered(), tiled(), indexed()]).prop_flat_map(mutated)) {
        assert_is_answered(&options(&write(&tempfile::tempdir().unwrap(), "a.ase", file)));
    }
}
