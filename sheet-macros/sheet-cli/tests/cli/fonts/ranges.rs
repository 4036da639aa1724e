//! The option `ranges`, and what looks like a range in `chars`.

use super::writer::truetype;
use super::{art, char_at, characters, fnt};
use crate::inspect::{CLEAR, WHITE, dump};
use crate::{Folder, gradient};

fn letters() -> Folder {
    let lines = "-09AZabcжя".chars().map(|one| char_at(u32::from(one).into(), [0, 0, 1, 1]));
    let font = fnt(&[&lines.collect::<Vec<_>>().join("\n")]);
    Folder::new().image("page.png", (4, 4), gradient).file("a.fnt", font)
}

#[test]
fn it_keeps_what_the_font_has_of_each_range_besides_chars() {
    let kept = |flags: &str| characters(&dump(&letters(), &format!("a.fnt {flags}")));
    assert_eq!(kept("--ranges a-z"), "abc");
    assert_eq!(kept("--ranges b-z --ranges U+0400-U+04FF --chars 9"), "9bcжя");

    let folder = Folder::new().file("a.ttf", truetype(Vec::new()));
    assert_eq!(characters(&dump(&folder, "a.ttf --size 10 --ranges M-U+10FFFF")), "Tj😀");
}

#[test]
fn a_recipe_has_it() {
    let folder = letters();
    folder.succeed("init a.fnt --ranges a-b --ranges 0-5");
    assert_eq!(characters(&dump(&folder, "a.font.toml")), "0ab");
}

#[test]
fn it_chooses_among_a_grid_of_ascii() {
    let cells = format!(".{}", "#".repeat(94));
    let folder = Folder::new().file("a.png", art(&[&cells], WHITE, CLEAR));
    assert_eq!(characters(&dump(&folder, "a.png --cell 1 --ranges 0-3")), " 0123");
}

#[test]
fn only_ascending_digits_or_letters_of_one_case_look_like_a_range() {
    let folder = letters();
    for chars in ["a-c", "A-Z", "0-9", "ж-я"] {
        let transcript = folder.transcript(&format!("check a.fnt --chars {chars}"));
        assert!(
            transcript.contains("[range_in_chars]") && transcript.contains(": 1 error"),
            "{transcript}"
        );
        let allowed = dump(&folder, &format!("a.fnt --chars {chars} --allow range_in_chars"));
        assert_eq!(characters(&allowed).chars().count(), 3);
    }
    for chars in ["ac-", "c-a", "a-a", "A-c", "9-A"] {
        folder.succeed(&format!("check a.fnt --chars {chars} --deny warnings"));
    }
}
