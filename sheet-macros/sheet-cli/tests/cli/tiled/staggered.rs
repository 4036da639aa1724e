//! Staggered and hexagonal maps. The pictures are those that Tiled draws.

use serde_json::json;

use super::drawing::{BLACK, RED, WHITE, letters};
use super::{TILESET, assert_has, folder_with, layer, map};
use crate::Folder;
use crate::inspect::dump;

/// A map of 3 x 2 cells of 4 x 4 pixels, whose three tiles are red, white and black all over.
fn picture(attributes: &str, data: &str) -> Vec<String> {
    let text = format!(
        "<map {attributes} width='3' height='2' tilewidth='4' tileheight='4'>\
         <tileset firstgid='1' name='t' tilewidth='4' tileheight='4'><image source='page.png'/>\
         </tileset>{}</map>",
        layer(data)
    );
    let color = |x, _| [RED, WHITE, BLACK][x as usize / 4];
    letters(&Folder::new().image("page.png", (12, 4), color).file("a.tmx", text), "a.tmx")
}

#[test]
fn rows_are_shifted_right_and_drawn_from_the_top() {
    let expected = [
        "rrrrwwwwbbbb..",
        "rrrrwwwwbbbb..",
        "rrbbbbrrrrwwww",
        "rrbbbbrrrrwwww",
        "..bbbbrrrrwwww",
        "..bbbbrrrrwwww",
    ];
    assert_eq!(picture("orientation='staggered' renderorder='left-up'", "1,2,3,3,1,2"), expected);
}

#[test]
fn shifted_columns_are_drawn_over_the_others_of_their_row() {
    let attributes =
        "orientation='hexagonal' hexsidelength='2' staggeraxis='x' staggerindex='even'";
    let expected = [
        "...wwww...",
        "...wwww...",
        "rrrrwwbbbb",
        "rrrrwwbbbb",
        "rrrrrrrbbb",
        "rrrrrrrbbb",
        "bbbbrrwwww",
        "bbbbrrwwww",
        "bbbb..wwww",
        "bbbb..wwww",
    ];
    assert_eq!(picture(attributes, "1,2,3,3,1,2"), expected);
}

#[test]
fn an_infinite_map_shifts_a_row_by_its_own_number() {
    let chunk = "<chunk x='-5' y='-3' width='1' height='2'>1,2</chunk>";
    let drawn = picture("orientation='hexagonal' hexsidelength='2' infinite='1'", chunk);
    assert_eq!(drawn, ["..rrrr", "..rrrr", "..rrrr", "wwwwrr", "wwww..", "wwww..", "wwww.."]);
}

#[test]
fn a_cell_is_rounded_so_that_its_corners_are_on_whole_pixels() {
    let text = "<map orientation='hexagonal' hexsidelength='6' staggeraxis='x' width='1' \
                height='1' tilewidth='15' tileheight='13'/>";
    let stagger = json!({ "axis": "x", "index": "odd", "side_length": 6 });
    let expected = json!({ "orientation": "hexagonal", "stagger": stagger, "cell_size": [14, 12] });
    assert_has(&dump(&folder_with(text), "a.tmx")["map"], expected);
}

fn hexagonal(part: &str) -> Folder {
    folder_with(&map(&[TILESET, part]).replace("orthogonal", "hexagonal"))
}

#[test]
fn a_half_turn_is_both_flips() {
    let turned = layer(&format!("{},{},0,0", 0x3000_0001_u32, 0xB000_0001_u32));
    let cells = json!([0xC000_0001_u32, 0x4000_0001_u32, 0, 0]);
    assert_eq!(dump(&hexagonal(&turned), "a.tmx")["layers"][0]["cells"], cells);
}

#[test]
fn what_cannot_be_staggered() {
    let object = format!("<objectgroup><object id='1' gid='{}'/></objectgroup>", 0x1000_0001);
    let thin = map(&[]).replace("orthogonal", "staggered").replace("height='8'", "height='1'");
    let folders = [
        hexagonal(&layer(&format!("1,{},0,0", 0x2000_0001))),
        hexagonal(&object),
        folder_with(&thin),
    ];
    insta::assert_snapshot!(folders.map(|folder| folder.transcript("check a.tmx")).concat());
}
