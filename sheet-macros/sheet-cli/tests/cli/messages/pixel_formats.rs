//! Pixel formats that make no sense where they are given.

use super::check;

#[test]
fn indices_as_pixels() {
    assert_snapshot!(check("a.xml --pixels indices", ""));
}

#[test]
fn indexed_palette() {
    assert_snapshot!(check("a.xml --pixels indexed4 --palette indexed4", ""));
}

#[test]
fn indices_that_blend() {
    assert_snapshot!(check("a.xml --pixels indexed4 --palette indices --alpha blend", ""));
}

#[test]
fn palette_of_alphas() {
    assert_snapshot!(check("a.xml --pixels indexed4 --palette alpha4", ""));
}

#[test]
fn colour_options_with_alphas() {
    let options = "--pixels alpha4 --background #ffffff --invert --colors 4";
    assert_snapshot!(check(&format!("a.xml {options} --color-key #ff00ff"), ""));
}
