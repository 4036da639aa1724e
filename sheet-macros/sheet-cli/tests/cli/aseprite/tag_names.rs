//! `names = tags`, for native files and exports.

use serde_json::Value;

use super::writer::{LAYER, RGBA, tags};
use crate::aseprite_json::{Export, Tag};
use crate::inspect::{clips, dump, sprites};
use crate::{Folder, xml};

const NESTED: &[Tag<'_>] = &[("walk", 1, 4), ("step", 2, 3), ("hit", 5, 5)];

fn native(frames: usize, list: &[Tag<'_>]) -> Folder {
    let mut chunks = vec![vec![]; frames];
    chunks[0] = vec![LAYER.chunk(), tags(list)];
    Folder::new().file("a.ase", RGBA.file(&chunks))
}

fn names(dump: &Value) -> String {
    let names = sprites(dump).iter().map(|sprite| sprite["name"].as_str().unwrap());
    names.collect::<Vec<_>>().join(", ")
}

#[track_caller]
fn native_names(frames: usize, list: &[Tag<'_>]) -> String {
    names(&dump(&native(frames, list), "a.ase --names tags"))
}

#[track_caller]
fn exported(export: &Export) -> Value {
    let folder = export.folder();
    let hash = dump(&folder, "hash.json --names tags");
    assert_eq!(names(&hash), names(&dump(&folder, "array.json --names tags")));
    hash
}

#[test]
fn a_native_file_and_its_exports_have_the_same_names_and_clips() {
    let native = dump(&native(7, NESTED), "a.ase --names tags");
    assert_eq!(names(&native), "frame_0, walk_0, step_0, step_1, walk_3, hit, frame_1");
    for export in [
        Export::new("a 0, a 1, a 2, a 3, a 4, a 5, a 6", NESTED),
        Export::custom("001, 002, 003, 004, 005, 006, 007", NESTED),
        Export::custom("0, walk0, step0, step1, walk3, hit0, 6", NESTED),
    ] {
        let export = exported(&export);
        assert_eq!(names(&export), names(&native));
        assert_eq!(clips(&export), clips(&native));
    }
}

#[test]
fn frames_that_an_export_leaves_out_or_repeats_change_no_name() {
    let ignore_empty = exported(&Export::new("a 2, a 4, a 5, a 6", NESTED));
    assert_eq!(names(&ignore_empty), "step_0, walk_3, hit, frame_1");

    let frames = "a #walk 0, a #walk 1, a #walk 2, a #walk 3, a #step 0, a #step 1, a #hit";
    let split = exported(&Export::new(frames, NESTED).slice("hand", &[(5, 1)]));
    assert_eq!(names(&split), "walk_0, step_0, step_1, walk_3, hit");
    assert_eq!(clips(&split), "walk [0,1,2,3], step [1,2], hit [4]");
    assert_eq!(split["slices"][0]["keys"][0]["first"], 4);

    let untagged = exported(&Export::new("a 0, a 2", &[]));
    assert_eq!(names(&untagged), "frame_0, frame_2");
    assert_eq!(clips(&untagged), "a [0,1]");
}

#[test]
fn layers_cells_and_files_are_told_apart() {
    let run = [("run", 0, 1)];
    let layers = exported(&Export::new("a (body) 0, a (body) 1, a (hat) 0, a (hat) 1", &run));
    assert_eq!(names(&layers), "run_0 (body), run_1 (body), run_0 (hat), run_1 (hat)");
    let cells = dump(&native(2, &run), "a.ase --names tags --cell 1");
    assert_eq!(names(&cells), "run_0 (cell 0), run_0 (cell 1), run_1 (cell 0), run_1 (cell 1)");
    let files = exported(&Export::new("a 0, a 1, b 0, b 1", &[("run", 0, 1), ("fly", 0, 1)]));
    assert_eq!(names(&files), "a/run_0, a/run_1, b/fly_0, b/fly_1");
}

#[test]
fn inserting_a_frame_changes_no_name_outside_its_tag() {
    assert_eq!(native_names(5, &[("a", 0, 1), ("b", 1, 3)]), "a_0, b_0, b_1, b_2, frame_0");
    assert_eq!(
        native_names(7, &[("a", 0, 3), ("b", 3, 5)]),
        "a_0, a_1, a_2, b_0, b_1, b_2, frame_0"
    );
}

#[test]
fn no_two_frames_get_one_name() {
    assert_eq!(native_names(4, &[("a", 0, 1), ("a", 2, 3)]), "a_0, a_1, a (2)_0, a (2)_1");
    assert_eq!(
        native_names(4, &[("a_1", 0, 0), ("a", 1, 2), ("a_2", 3, 3)]),
        "a_1 (2), a_0, a_1, a_2"
    );
    assert_eq!(native_names(3, &[("frame", 0, 1)]), "frame_0, frame_1, frame (2)_0");
    assert_eq!(native_names(3, &[("a", 0, 1), ("b", 0, 1), ("", 2, 2)]), "a_0, a_1, tag");
}

#[test]
fn it_needs_a_source_with_tags() {
    let unlisted = r#"{"frames": [{"frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "duration": 9}]}"#;
    let folder = native(1, &[])
        .file("b.xml", xml(&["name='gem' x='0' y='0' w='1' h='1'"]))
        .file("c.json", unlisted);
    let mixed = dump(&folder, "--group a=a.ase --group b=b.xml --names tags");
    assert_eq!(names(&mixed), "a/frame_0, b/gem");
    folder.succeed("check . --names tags");
    let messages =
        ["b.xml", "c.json"].map(|file| folder.transcript(&format!("check {file} --names tags")));
    insta::assert_snapshot!(messages.join("\n"));
}
