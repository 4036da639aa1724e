//! The `shared_slices` option.

use super::layered;
use crate::Folder;
use crate::aseprite_json::Export;
use crate::inspect::dump;

/// Each slice's name, and the first sprite of each of its keys.
#[track_caller]
fn slices(folder: &Folder, arguments: &str) -> String {
    let mut slices = Vec::new();
    for slice in dump(folder, arguments)["slices"].as_array().unwrap() {
        let keys = slice["keys"].as_array().unwrap();
        let firsts: Vec<u64> = keys.iter().map(|key| key["first"].as_u64().unwrap()).collect();
        slices.push(format!("{} {firsts:?}", slice["name"].as_str().unwrap()));
    }
    slices.join(", ")
}

#[test]
fn namesakes_in_several_sources_become_one_slice() {
    let export = Export::new("b 0, b 1", &[]).slice("feet", &[(0, 0)]).slice("hand", &[(0, 1)]);
    let folder = export.folder().file("a.ase", layered());
    let groups = "--group a=a.ase --group b=hash.json";
    assert_eq!(slices(&folder, groups), "a/hand [1], b/feet [2], b/hand [2]");
    assert_eq!(slices(&folder, &format!("{groups} --shared-slices")), "hand [1, 2], feet [2]");
}

#[test]
fn namesakes_on_one_frame_stay_apart() {
    let folder = Export::new("b 0", &[]).slice("hand", &[(0, 0)]).slice("hand", &[(0, 1)]).folder();
    assert_eq!(slices(&folder, "--group b=hash.json --shared-slices"), "hand [0], hand [0]");
}

#[test]
fn it_needs_slices_and_several_sources() {
    let folder = Export::new("b 0", &[]).folder().file("a.ase", layered());
    let check = |file| folder.transcript(&format!("check {file} --shared-slices"));
    insta::assert_snapshot!(["a.ase", "hash.json"].map(check).join("\n"));
}
