//! What `sheet pack` refuses, and what it warns of.

use crate::commands::loose_images;
use crate::nine_patch::patch;
use crate::{Folder, gradient};

#[test]
fn image_larger_than_a_page() {
    assert_snapshot!(loose_images().transcript("pack in --out out/atlas.xml --max-size 8"));
}

#[test]
fn unknown_extension() {
    assert_snapshot!(loose_images().transcript("pack in --out atlas.png"));
}

#[test]
fn page_over_an_input() {
    assert_snapshot!(loose_images().transcript("pack in --out in/a_1.xml --force"));
}

#[test]
fn damaged_image() {
    let folder = Folder::new().file("bad/a.png", "?");
    assert_snapshot!(folder.transcript("pack bad --out out/atlas.xml"));
}

#[test]
fn no_images() {
    let folder = Folder::new().file("none/a.txt", "");
    assert_snapshot!(folder.transcript("pack none --out out/atlas.xml"));
}

#[test]
fn atlas_over_another_file() {
    let folder = loose_images().file("level.json", "{}");
    assert_snapshot!(folder.transcript("pack in --out level.json"));
}

#[test]
fn page_over_another_image() {
    let folder = loose_images().image("level.png", (2, 2), gradient);
    assert_snapshot!(folder.transcript("pack in --out level.json"));
}

#[test]
fn nine_patch_in_xml() {
    let folder = Folder::new().image("in/button.9.png", (8, 14), patch);
    assert_snapshot!(folder.transcript("pack in --out atlas.xml"));
}

#[test]
fn page_shared_with_another_atlas() {
    let folder = loose_images();
    folder.succeed("pack in --out a.json");
    folder.succeed("pack in --out a.xml");
    assert_snapshot!(folder.transcript("pack in --out a.json --padding 5"));
}
