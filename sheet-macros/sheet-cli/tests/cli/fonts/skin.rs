//! A font whose page is a region of a libGDX skin's atlas.

use super::{BLACK, art, char_at, drawn, fnt};
use crate::Folder;
use crate::inspect::{CLEAR, WHITE};

/// The glyphs of a page of 6 x 4, whose outer rows and columns are blank.
fn font() -> String {
    fnt(&[&char_at(65, [0, 0, 3, 4]), &char_at(66, [3, 0, 3, 4])])
}

const SWAPPED: [&str; 4] = ["......", ".#..##", "##..#.", "......"];

fn skin(region: &str, page: Vec<u8>) -> Folder {
    Folder::new()
        .file("small.fnt", font())
        .file("ui.atlas", format!("ui.png\nfilter: Nearest, Nearest\n{region}\n"))
        .file("other.atlas", "other.png\nbutton\n  bounds: 0, 0, broken\n")
        .file("ui.png", page)
}

#[test]
fn a_region_is_named_after_the_font_or_its_page() {
    let page = ["#......", "#.##.#.", "#.#.##.", "#......"];
    for name in ["small", "page", "fonts/small"] {
        let folder = skin(&format!("{name}\n  bounds: 1, 0, 6, 4"), art(&page, WHITE, CLEAR));
        assert_eq!(drawn(&folder, "small.fnt --text BA"), SWAPPED, "{name}");
    }
}

#[test]
fn a_trimmed_region_gives_nothing_of_its_neighbours() {
    let page = art(&["######", "###.##", "##.###", "######"], WHITE, CLEAR);
    let folder = skin("small\n  bounds: 1, 1, 4, 2\n  offsets: 1, 1, 6, 4", page);
    assert_eq!(drawn(&folder, "small.fnt --text BA"), SWAPPED);
    assert_eq!(drawn(&folder, "small.fnt --text BA --pixels alpha1"), SWAPPED);
}

#[test]
fn a_turned_region_is_set_upright() {
    let page = art(&["##", ".#", "#.", "##"], WHITE, CLEAR);
    let folder = skin("small\n  bounds: 0, 0, 4, 2\n  offsets: 1, 1, 6, 4\n  rotate: true", page);
    assert_eq!(drawn(&folder, "small.fnt --text BA"), SWAPPED);
    assert_eq!(drawn(&folder, "small.fnt --text BA --pixels alpha1"), SWAPPED);
}

#[test]
fn an_opaque_region_of_a_transparent_page_has_its_luma_as_coverage() {
    let rows = ["......", ".##.#.", ".#.##.", "......"];
    let page = crate::png((7, 4), |x, y| match rows[y as usize].as_bytes().get(x as usize) {
        Some(b'#') => WHITE,
        Some(_) => BLACK,
        None => CLEAR,
    });
    let folder = skin("small\n  bounds: 0, 0, 6, 4", page);
    assert_eq!(drawn(&folder, "small.fnt --text BA --pixels alpha4"), SWAPPED);
}

#[test]
fn a_page_that_is_a_file_comes_before_any_region() {
    let own = art(&["......", ".##.#.", ".#.##.", "......"], WHITE, CLEAR);
    let folder = skin("small\n  bounds: 0, 0, 6, 4", art(&["######"; 4], BLACK, CLEAR));
    assert_eq!(drawn(&folder.file("page.png", own), "small.fnt --text BA"), SWAPPED);
}
