//! `cell`, on a native file.

use serde_json::json;

use super::layered;
use super::writer::{Header, LAYER, RGBA, cel};
use crate::Folder;
use crate::inspect::{BLUE, CLEAR, GREEN, RED, WHITE, clips, dump, each, sprite_pixels};

#[test]
fn a_lone_frame_is_cut_as_an_image_is() {
    let pixels = [RED, WHITE, GREEN, WHITE, BLUE];
    let chunks = vec![LAYER.chunk(), cel(0, 0).raw([5, 1], pixels.as_flattened())];
    let folder = Folder::new().file("a.ase", Header { size: [5, 1], ..RGBA }.file(&[chunks]));
    let arguments = "a.ase --cell 1 --spacing 1";
    assert_eq!(sprite_pixels(&folder, arguments), [[RED], [GREEN], [BLUE]]);
    let dump = dump(&folder, arguments);
    assert_eq!(clips(&dump), "a [0,1,2]");
    assert_eq!(dump["clips"][0]["durations_ms"], json!(null));
}

#[test]
fn each_cell_has_its_own_clips_and_the_slices_that_overlap_it() {
    let folder = Folder::new().file("a.ase", layered());
    let pixels = sprite_pixels(&folder, "a.ase --cell 1");
    assert_eq!(pixels, [[RED], [CLEAR], [[128, 0, 0, 255]], [CLEAR]]);

    let dump = dump(&folder, "a.ase --cell 1");
    assert_eq!(clips(&dump), "bob (cell 0) [0,2], bob (cell 1) [1,3]");
    assert_eq!(dump["clips"][1]["durations_ms"], json!([50, 100]));
    assert_eq!(dump["clips"][1]["direction"], "pingpong_reverse");
    let key = json!({"first": 3, "count": 1, "bounds": [0, 0, 1, 1], "nine_slice": null, "pivot": [0, 1]});
    assert_eq!(dump["slices"][0]["keys"], json!([key]));
    assert_eq!(each(&dump, "pivot"), json!([null, null, null, [0, 1]]));
}

#[test]
fn without_tags_each_cell_plays_every_frame() {
    let folder = Folder::new().file("a.ase", RGBA.file(&[vec![LAYER.chunk()], vec![]]));
    assert_eq!(clips(&dump(&folder, "a.ase --cell 1")), "a (cell 0) [0,2], a (cell 1) [1,3]");
}

#[test]
fn among_several_sources_it_is_cut_too() {
    let folder = Folder::new().file("a.ase", layered()).image("b.png", (1, 1), |_, _| RED);
    folder.succeed("pack a.ase b.png --cell 1 --out packed.json");
    for sources in ["--group a=a.ase --group b=b.png --cell 1", "packed.json"] {
        assert_eq!(each(&dump(&folder, sources), "size"), json!(vec![[1, 1]; 5]));
    }
    // In a folder, `--cell` is for the names lists.
    folder.succeed("check . --cell 3");
    let messages = folder.run("check a.ase b.png --cell 3").stderr;
    assert!(messages.contains("no cell of 3 x 3 fits this image of 2 x 1"), "{messages}");
}

#[test]
fn art_past_the_last_cell_is_not_cut_off() {
    let chunks = vec![LAYER.chunk(), cel(0, 2).pixel(&RED)];
    let folder = Folder::new().file("a.ase", Header { size: [3, 2], ..RGBA }.file(&[chunks]));
    let run = folder.run("check a.ase --cell 2");
    assert_ne!(run.status, 0);
    assert!(run.stderr.contains("uneven_grid"), "{}", run.stderr);
}
