//! Options and commands that are for another kind of module.

use super::check;
use crate::{Folder, gradient};

const MISSING_PAGE: &str = "common lineHeight=4 base=3
page id=0 file=gone.png
char id=65 x=0 y=0 width=4 height=4 xoffset=0 yoffset=0 xadvance=4 page=0
";

fn transcripts(calls: &[&str]) -> String {
    let folder = Folder::new().image("a.png", (16, 16), gradient);
    calls.iter().map(|call| folder.transcript(call)).collect()
}

#[test]
fn options_of_another_kind() {
    assert_snapshot!(transcripts(&[
        "check a.png --size 12",
        "check a.png --as map --cell 8 --only a",
        "dump --as map --group a=a.png --cell 8",
        "check a.png --as font --size 0 --chars=",
    ]));
}

#[test]
fn a_picture_that_is_no_map() {
    assert_snapshot!(transcripts(&["check a.png --as map", "check a.png --as map --cell 32"]));
}

#[test]
fn what_cannot_be_rendered() {
    assert_snapshot!(transcripts(&[
        "render a.png --out b.png",
        "render a.png --as map --cell 8 --text hi --out b.png",
        "render a.png --as map --cell 8 --out b.JPG",
    ]));
}

#[test]
fn a_missing_image_that_stops_a_command_is_reported_once() {
    let folder = Folder::new().file("a.fnt", MISSING_PAGE);
    let text = folder.transcript("render a.fnt --out b.png");
    assert_eq!(text.matches("was not found").count(), 1, "{text}");
    assert!(text.contains("error: the image `gone.png` was not found"), "{text}");
}

#[test]
fn a_font_that_is_read_as_another_kind() {
    let bmfont = "common lineHeight=4 base=3\n";
    let transcripts = [
        check("a.fnt --as sheet", bmfont),
        check("a.fnt --as map", bmfont),
        check("a.otf --as sheet", b"OTTO\0\x01\0\x80"),
    ];
    assert_snapshot!(transcripts.concat());
}

#[test]
fn a_folder_for_a_map_or_a_font() {
    assert_snapshot!(transcripts(&["dump . --as font", "check . --as map"]));
}

#[test]
fn a_list_may_start_with_a_fonts_signature() {
    Folder::new().file("a.txt", "OTTO,0,0,4,4\nANNA,4,0,4,4\n").succeed("check a.txt --as sheet");
}
