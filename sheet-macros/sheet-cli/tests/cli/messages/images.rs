//! Images that are missing, damaged or too much.

use super::{GEM, check};
use crate::{Folder, gradient, png, xml};

fn page() -> Vec<u8> {
    png((16, 16), gradient)
}

fn check_with_page(page: &[u8], flags: &str) -> String {
    let folder = Folder::new().file("a.xml", xml(&[GEM])).file("page.png", page);
    folder.transcript(&format!("check a.xml {flags}"))
}

#[test]
fn empty() {
    assert_snapshot!(check_with_page(b"", ""));
}

#[test]
fn git_lfs_pointer() {
    let pointer = b"version https://git-lfs.github.com/spec/v1\n";
    assert_snapshot!(check_with_page(pointer, ""));
}

#[test]
fn no_image_to_embed() {
    assert_snapshot!(check_with_page(b"not an image", "--embed"));
}

#[test]
fn cut_short() {
    assert_snapshot!(check_with_page(&page()[..60], "--pixels rgb565"));
}

#[test]
fn too_many_pixels() {
    let mut huge = page();
    // Its header now says 65,536 x 65,536.
    huge[16..24].copy_from_slice(&[0, 1, 0, 0, 0, 1, 0, 0]);
    assert_snapshot!(check_with_page(&huge, "--pixels rgb565"));
}

#[test]
fn not_decoded() {
    let qoi = b"qoif\0\0\0\x10\0\0\0\x10\x04\0";
    assert_snapshot!(check_with_page(qoi, "--pixels rgb565"));
}

#[test]
fn too_many_colours() {
    assert_snapshot!(check_with_page(&page(), "--pixels indexed4"));
}

#[test]
fn over_max_bytes() {
    assert_snapshot!(check_with_page(&page(), "--pixels rgb565 --embed --max-bytes 100"));
}

#[test]
fn misspelt_path() {
    assert_snapshot!(check_with_page(&page(), "--image pag.png"));
}

#[test]
fn ambiguous() {
    let folder = Folder::new().file("a.xml", xml(&[GEM])).file("page.png", page()).image(
        "a.png",
        (8, 8),
        gradient,
    );
    assert_snapshot!(folder.transcript("check a.xml"));
}

#[test]
fn none_to_embed() {
    assert_snapshot!(check("a.txt --embed", "0,0,1,1"));
}

#[test]
fn smaller_than_a_cell() {
    assert_snapshot!(check("a.png --cell 17", page()));
}
