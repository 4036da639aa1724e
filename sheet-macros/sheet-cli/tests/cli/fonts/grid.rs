//! An image with a glyph in each cell.

use serde_json::json;

use super::{BLACK, art, characters, drawn, glyph, sprite};
use crate::Folder;
use crate::inspect::{BLUE, CLEAR, RED, Rgba, WHITE, dump};

/// `I`, `H` and a blank cell, of 4 x 4.
const CELLS: [&str; 4] = [".#..#.#.....", ".#..###.....", ".#..#.#.....", "............"];
const CALL: &str = "a.png --as font --cell 4 --chars IH --deny warnings";
const FIXED: [&str; 4] = ["#.#..#..", "###..#..", "#.#..#..", "........"];

fn grid(ink: Rgba, ground: Rgba) -> Folder {
    Folder::new().file("a.png", art(&CELLS, ink, ground))
}

#[test]
fn every_ground_gives_the_same_shapes() {
    let grey = [90, 90, 90, 255];
    for (ink, ground) in [(WHITE, CLEAR), (WHITE, BLACK), (BLACK, WHITE), (RED, BLUE), (BLUE, grey)]
    {
        for format in ["alpha1", "alpha4", "alpha8", "mono", "mono_pages"] {
            let picture = drawn(&grid(ink, ground), &format!("{CALL} --text HI --pixels {format}"));
            assert_eq!(picture, FIXED, "{ink:?} on {ground:?} as {format}");
        }
    }
}

#[test]
fn a_colour_format_keeps_the_ground_unless_it_is_the_key() {
    let folder = grid(WHITE, BLACK);
    let call = format!("{CALL} --text HI --pixels rgb565");
    assert_eq!(drawn(&folder, &call), FIXED.map(|row| row.replace('.', "o")));
    assert_eq!(drawn(&folder, &format!("{call} --color-key #000000")), FIXED);
}

#[test]
fn invert_lights_dark_ink_and_darkens_light_ink() {
    let call = format!("{CALL} --text HI --invert --pixels");
    assert_eq!(drawn(&grid(BLACK, WHITE), &format!("{call} mono")), FIXED);
    assert_eq!(drawn(&grid(BLACK, WHITE), &format!("{call} alpha1")), FIXED);
    assert_eq!(
        drawn(&grid(WHITE, BLACK), &format!("{call} mono")),
        FIXED.map(|row| row.replace('#', "o"))
    );
}

#[test]
fn a_key_that_the_page_lacks_hides_nothing() {
    let call = format!("{CALL} --text HI --pixels alpha1 --color-key #ffffff");
    assert_eq!(drawn(&grid(RED, BLACK), &call), FIXED);
}

#[test]
fn a_proportional_glyph_is_as_wide_as_its_ink_and_a_gap() {
    for (ink, ground) in [(WHITE, CLEAR), (WHITE, BLACK), (BLACK, WHITE)] {
        let folder = grid(ink, ground);
        let call = format!("{CALL} --proportional --pixels alpha1");
        let picture = drawn(&folder, &format!("{call} --text IHI"));
        assert_eq!(picture, ["#.#.#.#.", "#.###.#.", "#.#.#.#.", "........"]);
        let dump = dump(&folder, &call);
        assert_eq!(glyph(&dump, ' ')["advance"], 2);
        assert_eq!(dump["font"], json!({"line_height": 4, "base": 3, "fallback": null}));
    }
}

#[test]
fn a_blank_cell_tells_the_ground_of_glyphs_that_are_mostly_ink() {
    let page = art(&["######...", "######...", "###.##..."], BLACK, WHITE);
    let folder = Folder::new().file("a.png", page);
    let output = folder
        .command()
        .args(["render", "a.png", "--cell", "3", "--chars", "AB "])
        .args(["--pixels", "alpha1", "--text", "B", "--out", "b.png"])
        .output()
        .unwrap();
    assert!(output.status.success());
    let pixels = crate::inspect::decode_png(&folder.read("b.png"));
    assert_eq!([pixels[5][3], pixels[6][3]], [255, 0]);
}

#[test]
fn each_line_of_chars_starts_a_row_and_a_repeat_keeps_its_first_cell() {
    let folder = Folder::new().image("a.png", (10, 10), |_, _| [255, 255, 255, 200]);
    let arguments = "dump a.png --as font --cell 2 --margin 1 --spacing 1 --chars".split(' ');
    let output = folder.command().args(arguments).arg("A\r\nBAC\nD\n").output().unwrap();
    let dump = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(characters(&dump), " ABCD");
    for (character, x, y) in [('A', 1, 1), ('B', 1, 4), ('C', 7, 4), ('D', 1, 7)] {
        assert_eq!(sprite(&dump, character)["rect"], json!([x, y, 2, 2]));
    }
}

#[test]
fn a_letter_and_its_accent_name_one_cell() {
    let folder = Folder::new().image("a.png", (4, 1), |_, _| [255, 255, 255, 200]);
    let dump = dump(&folder, "a.png --cell 1 --chars e\u{301}A");
    assert_eq!(characters(&dump), " Aé");
    assert_eq!(sprite(&dump, 'A')["rect"], json!([1, 0, 1, 1]));
}

#[test]
fn without_chars_a_grid_is_ascii_from_its_space() {
    for (rows, space) in [(6, 0), (8, 32), (16, 32)] {
        let pixel = |x, y| if y * 16 + x > space { WHITE } else { CLEAR };
        let dump =
            dump(&Folder::new().image("a.png", (16, rows), pixel), "a.png --as font --cell 1");
        assert_eq!(characters(&dump), String::from_iter(' '..='~'));
        assert_eq!(sprite(&dump, 'A')["rect"], json!([1, 2 + space / 16, 1, 1]));
    }
}
