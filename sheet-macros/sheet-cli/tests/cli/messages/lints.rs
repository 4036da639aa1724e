//! What each lint says.

use super::{GEM, TABLE, check};
use crate::xml;

#[test]
fn out_of_bounds() {
    let atlas =
        xml(&["name='ship' x='12' y='0' w='8' h='8'", "name='gem' x='0' y='9' w='8' h='8'"]);
    assert_snapshot!(check("a.xml", atlas));
}

#[test]
fn duplicate_name() {
    let atlas =
        xml(&[GEM, GEM, "name='gem' x='8' y='0' w='8' h='8'", &format!("{GEM} pivotX='1'")]);
    assert_snapshot!(check("a.xml", atlas));
}

#[test]
fn name_collision() {
    let atlas =
        xml(&["name='run_a' x='0' y='0' w='1' h='1'", "name='run-a' x='0' y='0' w='1' h='1'"]);
    assert_snapshot!(check("a.xml", atlas));
}

#[test]
fn missing_image() {
    let atlas = xml(&[GEM]).replace("'page.png'", "'lost.png'");
    assert_snapshot!(check("a.xml", atlas));
}

#[test]
fn size_mismatch_denied() {
    let atlas = xml(&[GEM]).replace("'page.png'", "'page.png' width='32' height='16'");
    assert_snapshot!(check("a.xml --deny warnings", atlas));
}

#[test]
fn trim_overflow() {
    let atlas = xml(&[&format!("{GEM} frameX='-4' frameWidth='10' frameHeight='8'")]);
    assert_snapshot!(check("a.xml", atlas));
}

#[test]
fn fractional() {
    let atlas = xml(&["name='gem' x='0.5' y='0' w='8' h='8'"]);
    assert_snapshot!(check("a.xml", atlas));
}

#[test]
fn overlap() {
    let atlas = xml(&[GEM, "name='orb' x='4' y='4' w='8' h='8'"]);
    assert_snapshot!(check("a.xml --warn overlap", atlas));
}

#[test]
fn bleed() {
    let atlas = xml(&[GEM, "name='orb' x='8' y='0' w='8' h='8'"]);
    assert_snapshot!(check("a.xml --warn bleed", atlas));
}

#[test]
fn empty_sprite() {
    let atlas = xml(&["name='air' x='0' y='12' w='4' h='4'"]);
    assert_snapshot!(check("a.xml --warn empty_sprite", atlas));
}

#[test]
fn lost_sprite_when_masked() {
    let atlas = xml(&["name='fog' x='0' y='8' w='4' h='4'"]);
    assert_snapshot!(check("a.xml --pixels rgb565 --encoding raw", atlas));
}

#[test]
fn lost_sprite_in_mono() {
    assert_snapshot!(check("a.xml --pixels mono", xml(&[GEM])));
}

#[test]
fn blank_line() {
    assert_snapshot!(check("page_names.txt --cell 4", "axe\n\nkey\n"));
}

#[test]
fn unknown_key() {
    let atlas = format!("{TABLE}count = 1\nspacng = 1\nframe_durations = [0.1, 0.2]\n");
    assert_snapshot!(check("a.toml", atlas));
}
