//! Files that are damaged, or in no format that is read.

use super::{GEM, check};
use crate::xml;

#[test]
fn empty_file() {
    assert_snapshot!(check("a.xml", ""));
}

#[test]
fn no_sprites() {
    assert_snapshot!(check("a.xml", "<TextureAtlas/>"));
}

#[test]
fn unknown_format() {
    assert_snapshot!(check("a.xml", "<html><body/></html>"));
}

#[test]
fn xml_cut_in_a_tag() {
    let atlas = xml(&[GEM]);
    assert_snapshot!(check("a.xml", &atlas[..60]));
}

#[test]
fn xml_cut_before_its_end() {
    let atlas = xml(&[GEM]).replace("</TextureAtlas>", "");
    assert_snapshot!(check("a.xml", atlas));
}

#[test]
fn xml_tag_left_open() {
    assert_snapshot!(check("a.xml", xml(&[GEM]).replace("/>", ">")));
}

#[test]
fn xml_second_root() {
    assert_snapshot!(check("a.xml", xml(&[GEM]).repeat(2)));
}

#[test]
fn xml_attribute_without_quotes() {
    assert_snapshot!(check("a.xml", xml(&["name=gem"])));
}

#[test]
fn xml_damaged_tags() {
    let atlas = xml(&[GEM, GEM, GEM]).replacen("<SubTexture", "SubTexture", 1).replacen(
        "<SubTexture",
        "<SubTextur",
        1,
    );
    assert_snapshot!(check("a.xml", atlas));
}

#[test]
fn json_missing_comma() {
    let atlas = r#"{"frames": {"gem": {"frame": {"x": 0 "y": 0}}}}"#;
    assert_snapshot!(check("a.json", atlas));
}

#[test]
fn json_cut_short() {
    assert_snapshot!(check("a.json", r#"{"frames": {"gem": {"frame": {"#));
}

#[test]
fn json_invalid_escape() {
    assert_snapshot!(check("a.json", r#"{"frames": {"C:\art": {}}}"#));
}

#[test]
fn toml_missing_value() {
    assert_snapshot!(check("a.toml", "[FrameTable]\nx = \n"));
}

#[test]
fn toml_without_a_frame_table() {
    assert_snapshot!(check("a.toml", "[package]\n"));
}

#[test]
fn markdown_fence() {
    assert_snapshot!(check("a.json", "```json\n{}\n```\n"));
}

#[test]
fn tiled_map() {
    assert_snapshot!(check("a.tmx", "<map><tileset/></map>"));
}

#[test]
fn binary_plist() {
    assert_snapshot!(check("a.plist", "bplist00"));
}

#[test]
fn plist_key_without_a_value() {
    let atlas = "<plist><dict><key>frames</key></dict></plist>";
    assert_snapshot!(check("a.plist", atlas));
}

#[test]
fn mixed_encodings() {
    let atlas = b"caf\xC3\xA9,0,0,1,1\ncaf\xE9,1,0,1,1\n";
    assert_snapshot!(check("a.txt", atlas));
}

#[test]
fn git_lfs_pointer() {
    let atlas = "version https://git-lfs.github.com/spec/v1\n";
    assert_snapshot!(check("a.txt", atlas));
}

#[test]
fn aseprite_cut_short() {
    assert_snapshot!(check("a.ase", b"\0\0\0\0\xE0\xA5\x01\0"));
}

#[test]
fn merge_conflict() {
    let list = "<<<<<<< HEAD\n0,0,1,1\n=======\n0,0,2,2\n>>>>>>> art\n";
    assert_snapshot!(check("a.txt", list));
}
