//! Native Aseprite files, which the tests write themselves.

mod cells;
mod chosen_layers;
mod colors;
mod layers;
mod page;
mod shared_slices;
mod tag_names;
mod tilemaps;
mod writer;

pub use self::chosen_layers::knight;
use serde_json::json;

use self::writer::{
    COMPOSITED_GROUPS, EMBEDDED, FLIP_X, GROUP, Header, INDEXED, LAYER, Layer, RGBA, TILEMAP,
    block, cel, dwords, palette, text, tileset, words,
};
use crate::Folder;
use crate::inspect::{BLUE, CLEAR, RED, Rgba, dump, each, sprite_pixels};

const MULTIPLY: u16 = 1;

#[track_caller]
fn frames(file: &[u8]) -> Vec<Vec<Rgba>> {
    sprite_pixels(&Folder::new().file("a.ase", file), "a.ase")
}

#[track_caller]
fn assert_is_refused(file: &[u8], reason: &str) {
    let messages = Folder::new().file("a.ase", file).run("check a.ase").stderr;
    assert!(messages.contains("checked 1 atlas: 1 error,"), "{messages}");
    assert!(messages.contains(reason), "{messages}");
}

/// Two frames, with a hidden group, a linked cel, a blend mode, a tag and a slice.
pub fn layered() -> Vec<u8> {
    let tags = block(&[
        words(&[0x2018, 1, 0, 0, 0, 0, 0, 1]),
        vec![3],
        words(&[2]),
        vec![0; 10],
        text("bob"),
    ]);
    let slice = block(&[
        words(&[0x2022]),
        dwords(&[1, 2, 0]),
        text("hand"),
        dwords(&[1, 1, 0, 1, 1, 0, 1]),
    ]);
    let first = vec![
        LAYER.chunk(),
        Layer { flags: 0, ..GROUP }.chunk(),
        LAYER.at(1).chunk(),
        Layer { blend_mode: MULTIPLY, ..LAYER }.chunk(),
        cel(0, 0).pixel(&RED),
        cel(2, 1).pixel(&BLUE),
        tags,
        slice,
    ];
    RGBA.file(&[first, vec![cel(0, 0).link(0), cel(3, 0).pixel(&[128, 128, 128, 255])]])
}

pub fn tiled() -> Vec<u8> {
    COMPOSITED_GROUPS.file(&[vec![
        tileset(EMBEDDED, [1, 1], &[CLEAR, RED, BLUE]),
        GROUP.chunk(),
        TILEMAP.at(1).chunk(),
        cel(1, 0).tilemap([2, 1], &[2, 1 | FLIP_X]),
    ]])
}

pub fn indexed() -> Vec<u8> {
    INDEXED.file(&[vec![
        palette(2, 0, &[RED, BLUE]),
        LAYER.chunk(),
        cel(0, 0).raw([2, 1], &[0, 1]),
    ]])
}

#[test]
fn hidden_groups_linked_cels_and_blend_modes_are_composited() {
    assert_eq!(frames(&layered()), [[RED, CLEAR], [[128, 0, 0, 255], CLEAR]]);
}

#[test]
fn tilemaps_and_indexed_files_have_their_colours() {
    assert_eq!(frames(&tiled()), [[BLUE, RED]]);
    assert_eq!(frames(&indexed()), [[CLEAR, BLUE]]);
}

#[test]
fn durations_tags_and_slices_are_read() {
    let dump = dump(&Folder::new().file("a.aseprite", layered()), "a.aseprite");
    assert_eq!(each(&dump, "ident"), json!(["Frame0", "Frame1"]));

    let clip = &dump["clips"][0];
    assert_eq!(clip["name"], "bob");
    assert_eq!(clip["direction"], "pingpong_reverse");
    assert_eq!(clip["repeat"], 2);
    assert_eq!(clip["durations_ms"], json!([50, 100]));

    let key = &dump["slices"][0]["keys"][0];
    assert_eq!(key["first"], 1);
    assert_eq!(key["count"], 1);
    assert_eq!(key["bounds"], json!([1, 0, 1, 1]));
    assert_eq!(key["pivot"], json!([1, 1]));
}

#[test]
fn what_cannot_be_drawn_is_refused_with_its_reason() {
    let with_cel = |layer: Layer, cel| RGBA.file(&[vec![layer.chunk(), cel]]);
    assert_is_refused(&with_cel(LAYER, cel(1, 0).pixel(&RED)), "a cel has no layer");
    assert_is_refused(&with_cel(LAYER, cel(0, 0).link(0)), "a linked cel has no original");
    assert_is_refused(&with_cel(LAYER, cel(0, 0).image([2, 1], &RED)), "can't be unpacked");
    assert_is_refused(&with_cel(LAYER, cel(0, 0).raw([2, 1], &RED)), "cut short");
    assert_is_refused(&with_cel(LAYER, cel(0, 0).chunk(9, &[])), "a cel of an unknown kind");
    assert_is_refused(&with_cel(TILEMAP, cel(0, 0).tilemap([1, 1], &[1])), "has no tileset");
    let unknown_mode = Layer { blend_mode: 19, ..LAYER };
    assert_is_refused(&with_cel(unknown_mode, cel(0, 0).pixel(&RED)), "an unknown blend mode");
}

#[test]
fn a_file_past_a_limit_is_refused() {
    let huge_canvas = Header { size: [16_384, 16_384], ..RGBA }.file(&[vec![], vec![]]);
    assert_is_refused(&huge_canvas, "past the limit on pixels");
    let huge_cel = RGBA.file(&[vec![LAYER.chunk(), cel(0, 0).image([65_535, 65_535], &RED)]]);
    assert_is_refused(&huge_cel, "past the limit on pixels");
    let groups = (0..66).map(|level| GROUP.at(level).chunk()).collect();
    assert_is_refused(&COMPOSITED_GROUPS.file(&[groups]), "in more than 64 groups");
}

#[test]
fn a_linked_cel_counts_once_against_the_limit() {
    // Unpacked for each frame, this would be 1,200 million pixels. It moves, so no frames are alike.
    let pixels = vec![1; 1000 * 1000];
    let first = vec![palette(2, 1, &[RED]), LAYER.chunk(), cel(0, 0).image([1000, 1000], &pixels)];
    let mut chunks = vec![first];
    for step in 1..1200 {
        chunks.push(vec![writer::Cel { y: -(step / 500), ..cel(0, -(step % 500)) }.link(0)]);
    }
    assert_eq!(frames(&INDEXED.file(&chunks)), [[RED, RED]; 1200]);
}
