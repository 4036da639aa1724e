//! Art and options that the encodings `tiles` and `packed` can't take.

use super::{GEM, check};
use crate::{Folder, xml};

/// Runs a command on sprites that are each a row of `colors` colours of their own.
fn on_rows(command: &str, sprites: u32, colors: u32) -> String {
    let mut rows = Vec::new();
    for y in 0..sprites {
        rows.push(format!("name='row_{y}' x='0' y='{y}' w='{colors}' h='1'"));
    }
    let rows: Vec<&str> = rows.iter().map(String::as_str).collect();
    let folder = Folder::new().image("page.png", (colors, sprites), crate::gradient);
    folder.file("a.xml", xml(&rows)).transcript(&format!("{command} a.xml --encoding tiles"))
}

#[test]
fn more_colours_than_a_bank() {
    assert_snapshot!(on_rows("check --pixels indexed4", 1, 16));
}

#[test]
fn more_than_sixteen_banks() {
    assert!(on_rows("check --pixels indexed4", 16, 15).ends_with("[0]\n\n"));
    assert_snapshot!(on_rows("check --pixels indexed4", 17, 15));
}

#[test]
fn more_colours_than_the_palette() {
    assert!(on_rows("check --pixels indexed8", 17, 15).ends_with("[0]\n\n"));
    assert_snapshot!(on_rows("check --pixels indexed8", 16, 16));
}

#[test]
fn wrong_format_and_blending() {
    let format = check("a.xml --encoding tiles --pixels bgr555", xml(&[GEM]));
    let blending = check("a.xml --encoding tiles --pixels indexed4 --alpha blend", xml(&[GEM]));
    assert_snapshot!(format + &blending);
}

#[test]
fn fixed_palettes_that_do_not_suit_the_banks() {
    let command = "check --pixels indexed4 --colors";
    let first_entry = on_rows(&format!("{command} #000000,#010000"), 1, 2);
    let mut entries = vec!["transparent"; 18];
    entries[1] = "#000000";
    entries[17] = "#010000";
    let two_banks = on_rows(&format!("{command} {}", entries.join(",")), 1, 2);
    assert_snapshot!(first_entry + &two_banks);
}

#[test]
fn pages_cannot_be_packed() {
    assert_snapshot!(check("a.xml --encoding packed --pixels mono_pages", xml(&[GEM])));
}

#[test]
fn size_leaves_out_the_encodings_that_have_no_banks() {
    assert_snapshot!(on_rows("size --pixels indexed4", 2, 15));
}

#[test]
fn maps_that_are_no_backgrounds() {
    let tiles = "--pixels indexed8 --encoding tiles";
    let map = |orientation: &str, cell: u32, tile: u32| {
        let text = format!(
            "<map orientation='{orientation}' width='1' height='1' tilewidth='{cell}' tileheight='{cell}'>
 <tileset firstgid='1' tilewidth='{tile}' tileheight='{tile}'><image source='page.png'/></tileset>
 <layer name='a' width='1' height='1'><data encoding='csv'>1</data></layer>
</map>"
        );
        check(&format!("a.tmx {tiles}"), text)
    };
    // Each tile spells its number in its second row, beside a mark that no mirror image has.
    let numbered = Folder::new().image("a.png", (8 * 1024, 8), |x, y| {
        let is_set = (x % 8, y) == (0, 0)
            || ((1..3).contains(&y) && ((x / 8) >> (x % 8 + y * 8 - 8)) & 1 == 1);
        [255 * u8::from(is_set), 0, 0, 255]
    });
    assert_snapshot!(
        map("isometric", 8, 8)
            + &map("orthogonal", 6, 6)
            + &map("orthogonal", 8, 16)
            + &numbered.transcript(&format!("check a.png --as map --cell 8 {tiles}"))
    );
}
