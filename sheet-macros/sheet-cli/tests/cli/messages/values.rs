//! Files that are well formed, but hold what can't be used.

use super::{TABLE, check};
use crate::xml;

const FRAME: &str = r#"{"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}"#;

#[test]
fn xml_bad_attributes() {
    let atlas = xml(&[
        "name='a' x='1,5' y='-1' w='1000000' hieght='1'",
        "x='0' x='1' y='0' w='1' h='1' rotated='maybe'",
    ]);
    assert_snapshot!(check("a.xml", atlas));
}

#[test]
fn json_bad_frame_and_clip() {
    let atlas =
        format!(r#"{{"frames": {{"a_1": {FRAME}, "b": 3}}, "animations": {{"a": ["a_2"]}}}}"#);
    assert_snapshot!(check("a.json", atlas));
}

#[test]
fn json_tag_past_the_last_frame() {
    let atlas = format!(
        r#"{{"frames": [{FRAME}], "meta": {{"frameTags": [{{"name": "run", "from": 0, "to": 1}}]}}}}"#
    );
    assert_snapshot!(check("a.json", atlas));
}

#[test]
fn json_related_atlas_missing() {
    let atlas =
        format!(r#"{{"frames": {{"a": {FRAME}}}, "meta": {{"related_multi_packs": ["b.json"]}}}}"#);
    assert_snapshot!(check("a.json", atlas));
}

#[test]
fn gdx_bad_fields() {
    let atlas = "page.png\na\nbounds: 0,0,1\nrotate: 45\nb\nxy: 0,0\nxy: 1,1\n";
    assert_snapshot!(check("a.atlas", atlas));
}

#[test]
fn plist_short_rect() {
    let atlas = "<plist><dict><key>frames</key><dict><key>a</key><dict><key>frame</key><string>{0,0}</string></dict></dict></dict></plist>";
    assert_snapshot!(check("a.plist", atlas));
}

#[test]
fn tileset_bad_colour_and_tile() {
    let atlas = "<tileset tilewidth='8' tileheight='8'><image source='page.png' trans='pink'/>\n<tile id='0'><animation><frame tileid='9'/></animation></tile></tileset>";
    assert_snapshot!(check("a.tsx", atlas));
}

#[test]
fn tileset_of_unknown_size() {
    let atlas = "<tileset tilewidth='8' tileheight='8'><image source='lost.png'/></tileset>";
    assert_snapshot!(check("a.tsx", atlas));
}

#[test]
fn rect_list_bad_rows() {
    let atlas = "0,0,1,1\n0,0,1\n0,0,1,1,1\n0,O,1,1\ngem,0,0,1,1\n";
    assert_snapshot!(check("a.txt", atlas));
}

#[test]
fn rect_list_spreadsheet_error() {
    assert_snapshot!(check("a.txt", "#N/A,0,1,1\n0,0,1,1\n"));
}

#[test]
fn json_null_pivot() {
    let atlas = r#"{"frames": {"a": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "pivot": {"x": null, "y": 1}}}}"#;
    assert_snapshot!(check("a.json", atlas));
}

#[test]
fn rect_list_with_units() {
    let atlas = "ship 0px 0px 8px 8px\nrock 8 0 8 8\ngem 0 0 8\n";
    assert_snapshot!(check("a.txt", atlas));
}

#[test]
fn rect_list_of_far_edges() {
    assert_snapshot!(check("a.csv", "name,x1,y1,x2,y2\nrock,8,0,16,8\n"));
}

#[test]
fn names_list_without_a_cell() {
    assert_snapshot!(check("a_names.txt", "axe\n"));
}

#[test]
fn frame_table_bad_keys() {
    let atlas = format!("{TABLE}order = 'colum'\nrows = 1.5\n");
    assert_snapshot!(check("a.toml", atlas));
}

#[test]
fn frame_table_column_order_without_rows() {
    let atlas = format!("{TABLE}count = 2\norder = 'column'\n");
    assert_snapshot!(check("a.toml", atlas));
}

#[test]
fn frame_table_past_its_grid() {
    assert_snapshot!(check("a.toml", format!("{TABLE}count = 3\nrows = 1\n")));
}

#[test]
fn frame_table_of_no_frames() {
    assert_snapshot!(check("a.toml", format!("{TABLE}count = 0\n")));
}

#[test]
fn clip_too_long() {
    let atlas = format!("{TABLE}count = 2\nframe_durations = [4e6, 4e6]\n");
    assert_snapshot!(check("a.toml", atlas));
}
