//! `sheet bundle`, and what the other commands say of `external`.

use crate::{Folder, gradient};

fn photos() -> Folder {
    let recipe = "[sheet]\nsource = 'beach.png'\npixels = 'rgb565'\nexternal = true\n";
    Folder::new().image("beach.png", (100, 40), gradient).file("photos.sheet.toml", recipe)
}

#[test]
fn a_bundle_replaces_only_a_bundle() {
    let folder = photos().file("notes.bin", "mine");
    let mut shown = folder.transcript("bundle photos.sheet.toml --out photos.bin");
    let first = folder.read("photos.bin");
    // The header, three entries, the pixels and the trailer.
    assert_eq!(first.len(), 32 + 3 * 8 + 100 * 40 * 2 + 8);

    shown += &folder.transcript("bundle beach.png --pixels gray8 --out photos.bin");
    folder.succeed("bundle beach.png --pixels rgb565 --out photos.bin");
    assert_eq!(folder.read("photos.bin"), first);

    let folder = folder.file("photos.bin", [first, b"more".into()].concat());
    for out in ["photos.bin", "notes.bin", "beach.png", "photos.sheet.toml --force"] {
        shown += &folder.transcript(&format!("bundle photos.sheet.toml --out {out}"));
    }
    assert_eq!(folder.read("notes.bin"), b"mine");
    assert_snapshot!(shown);
}

#[test]
fn linked_bytes_are_told_from_bundled_ones() {
    let folder = photos();
    folder.succeed("check photos.sheet.toml --max-bytes 16");
    let calls = [
        "size photos.sheet.toml",
        "check photos.sheet.toml --max-bytes 15",
        "size photos.sheet.toml --link-section .progmem.data",
    ];
    assert_snapshot!(calls.map(|call| folder.transcript(call)).concat());
}

#[test]
fn options_that_a_bundle_cannot_have_are_refused() {
    let folder = photos();
    let calls = [
        "bundle beach.png --out x.bin",
        "check photos.sheet.toml --live",
        "check photos.sheet.toml --band-bytes 100",
        "check beach.png --pixels rgb565 --band-bytes 128",
        "check beach.png --pixels indexed8 --encoding tiles --external",
    ];
    assert_snapshot!(calls.map(|call| folder.transcript(call)).concat());
}
