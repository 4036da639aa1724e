//! Options and commands that are for another kind of module.

use crate::{Folder, gradient};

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
    ]));
}
