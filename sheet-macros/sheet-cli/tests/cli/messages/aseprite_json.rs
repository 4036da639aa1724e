//! Aseprite's JSON exports whose names leave open what a tag or a slice belongs to.

use crate::aseprite_json::{Export, SIT_LEAP, TWO_FILES};

fn check(export: &Export) -> String {
    export.folder().transcript("check array.json")
}

#[test]
fn numbers_from_0_or_1() {
    let export = Export::custom("a_1, a_3, a_4, a_5, a_6", SIT_LEAP);
    assert_snapshot!(check(&export));
}

#[test]
fn tag_of_missing_frames() {
    let export = Export::new("a 0, a 1", SIT_LEAP);
    assert_snapshot!(check(&export));
}

#[test]
fn numbers_that_fit_no_tag() {
    let export = Export::new("a #leap 0, a #leap 7", SIT_LEAP);
    assert_snapshot!(check(&export));
}

#[test]
fn tag_of_an_unknown_file() {
    let export = Export::new("a 0, a 1, b 0, b 1, c 0, c 1", &[("walk", 0, 1), ("hop", 0, 1)]);
    assert_snapshot!(check(&export));
}

#[test]
fn tags_of_either_file() {
    let export = Export::new("a 0, a 1, b 0, b 1, b 2", &[("walk", 0, 1), ("hop", 0, 0)]);
    assert_snapshot!(check(&export));
}

#[test]
fn slice_of_an_unknown_file() {
    let export = Export::new(TWO_FILES, &[]).slice("feet", &[(0, 1)]);
    assert_snapshot!(check(&export));
}
