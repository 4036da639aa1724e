//! Colours and palettes that can't be used.

use super::check;
use crate::{Folder, xml};

const WHOLE: &str = "name='art' x='0' y='0' w='16' h='16'";

fn with_flags(flags: &str) -> String {
    check(&format!("a.xml {flags}"), xml(&[WHOLE]))
}

fn with_palette(contents: impl AsRef<[u8]>) -> String {
    let folder =
        Folder::new().image("page.png", (16, 16), crate::gradient).file("a.xml", xml(&[WHOLE]));
    folder.file("game.pal", contents).transcript("check a.xml --colors game.pal")
}

#[test]
fn not_colours() {
    assert_snapshot!(with_flags("--color-key pink --background #ffffff80 --colors #000,#ggg"));
}

#[test]
fn out_of_range() {
    assert_snapshot!(with_flags("--colors 257 --pixels mono --alpha-threshold 0"));
}

#[test]
fn threshold_while_blending() {
    assert_snapshot!(with_flags("--pixels rgba8888 --alpha-threshold 9"));
}

#[test]
fn nothing_to_dither_to() {
    assert_snapshot!(with_flags("--pixels rgba8888 --dither ordered"));
}

#[test]
fn only_the_transparent_one() {
    assert_snapshot!(with_flags("--colors 1"));
}

#[test]
fn palette_too_long() {
    assert_snapshot!(with_flags("--pixels indexed1 --colors #000,#f00,#fff"));
}

#[test]
fn no_index_for_invisible_pixels() {
    assert_snapshot!(with_flags("--pixels indexed1 --colors #000,#fff"));
}

#[test]
fn missing_palette() {
    assert_snapshot!(with_flags("--colors game.gpl"));
}

#[test]
fn bad_line() {
    assert_snapshot!(with_palette("GIMP Palette\n0 0 0\n0 256 0 Green\n"));
}

#[test]
fn cut_short() {
    assert_snapshot!(with_palette("JASC-PAL\n0100\n16\n0 0 0\n"));
}

#[test]
fn another_kind_of_palette() {
    assert_snapshot!(with_palette(b"RIFF\x14\0\0\0PAL data\x08\0\0\0\0\x03\x01\0\xFF\0\0\0"));
}

#[test]
fn comment_that_spells_a_short_colour() {
    assert_snapshot!(with_palette("000000\n#bad\nffffff\n"));
}

#[test]
fn first_line_of_an_unknown_kind() {
    assert_snapshot!(with_palette("0x000000,\n0xffffff,\n"));
}

#[test]
fn colors_given_as_palette() {
    let recipe = "[sheet]\nsource = 'page.png'\npalette = ['transparent', '#000']\n";
    assert_snapshot!(with_flags("--palette game.gpl") + &check("a.sheet.toml", recipe));
}
