//! Palettes, greys and blend modes.

use super::frames;
use super::writer::{
    BACKGROUND, GRAY, Header, INDEXED, LAYER, Layer, RGBA, cel, old_palette, palette,
};
use crate::Folder;
use crate::inspect::{BLUE, CLEAR, GREEN, RED, WHITE};

#[test]
fn any_frame_changes_the_palette_with_any_chunk() {
    let link = || cel(0, 0).link(0);
    let file = INDEXED.file(&[
        vec![palette(3, 0, &[CLEAR, RED, GREEN]), LAYER.chunk(), cel(0, 0).image([2, 1], &[1, 2])],
        vec![old_palette(4, 1, &[[0, 0, 255]]), link()],
        vec![link()],
        vec![old_palette(17, 2, &[[63, 32, 0]]), link()],
        vec![palette(3, 1, &[WHITE]), link()],
    ]);
    let orange = [255, 130, 0, 255];
    assert_eq!(
        frames(&file),
        [[RED, GREEN], [BLUE, GREEN], [BLUE, GREEN], [BLUE, orange], [WHITE, orange]]
    );
}

#[test]
fn an_old_chunk_beside_a_new_one_takes_no_alpha_away() {
    let faint = [255, 0, 0, 100];
    let chunks = vec![
        palette(2, 0, &[CLEAR, faint]),
        old_palette(4, 0, &[[0, 0, 0], [255, 0, 0]]),
        LAYER.chunk(),
        cel(0, 0).pixel(&[1]),
    ];
    assert_eq!(frames(&INDEXED.file(&[chunks])), [[faint, CLEAR]]);
}

#[test]
fn an_index_past_the_palette_draws_nothing() {
    let file = INDEXED.file(&[
        vec![palette(3, 0, &[CLEAR, RED, GREEN]), LAYER.chunk(), cel(0, 0).image([2, 1], &[2, 9])],
        vec![palette(2, 1, &[RED]), cel(0, 0).link(0)],
    ]);
    assert_eq!(frames(&file), [[GREEN, CLEAR], [CLEAR, CLEAR]]);
}

#[test]
fn the_transparent_index_is_a_colour_on_the_background() {
    let pixels = |bottom: Layer| {
        let chunks = vec![
            palette(2, 0, &[RED, GREEN]),
            bottom.chunk(),
            LAYER.chunk(),
            cel(0, 0).image([2, 1], &[0, 1]),
            cel(1, 0).pixel(&[1]),
        ];
        frames(&Header { transparent_index: 1, ..INDEXED }.file(&[chunks])).remove(0)
    };
    assert_eq!(pixels(LAYER), [RED, CLEAR]);
    assert_eq!(pixels(BACKGROUND), [RED, GREEN]);
    assert_eq!(pixels(Layer { flags: 8, ..BACKGROUND }), [CLEAR, CLEAR]);
}

fn blended(header: Header, blend_mode: u16, below: &[u8], above: &[u8]) -> [u8; 4] {
    let chunks = vec![
        LAYER.chunk(),
        Layer { blend_mode, ..LAYER }.chunk(),
        cel(0, 0).pixel(below),
        cel(1, 0).pixel(above),
    ];
    frames(&header.file(&[chunks]))[0][0]
}

#[test]
fn a_grey_file_stays_grey() {
    assert_eq!(blended(GRAY, 0, &[0, 0], &[70, 200]), [70, 70, 70, 200]);
    assert_eq!(blended(GRAY, 1, &[102, 255], &[100, 255]), [40, 40, 40, 255]);
    for hue_to_luminosity in 12..=15 {
        assert_eq!(blended(GRAY, hue_to_luminosity, &[10, 255], &[90, 255]), [90, 90, 90, 255]);
    }
}

/// The values are those of the crate `asefile`, which is tested against Aseprite's exports.
#[test]
fn every_blend_mode_has_its_colours() {
    let pairs = [
        ([200, 40, 120, 255], [60, 180, 230, 255]),
        ([200, 40, 120, 150], [60, 180, 230, 100]),
        ([90, 90, 250, 255], [220, 30, 30, 255]),
    ];
    let expected: [[[u8; 4]; 3]; 19] = [
        [[60, 180, 230, 255], [127, 113, 177, 191], [220, 30, 30, 255]], // normal
        [[47, 28, 108, 255], [122, 59, 134, 191], [78, 11, 29, 255]],    // multiply
        [[213, 192, 242, 255], [181, 117, 181, 191], [232, 109, 251, 255]], // screen
        [[171, 56, 216, 255], [167, 69, 172, 191], [155, 21, 246, 255]], // overlay
        [[60, 40, 120, 255], [127, 63, 138, 191], [90, 30, 30, 255]],    // darken
        [[200, 180, 230, 255], [177, 113, 177, 191], [220, 90, 250, 255]], // lighten
        [[255, 136, 255, 255], [196, 97, 186, 191], [255, 102, 255, 255]], // color dodge
        [[21, 0, 105, 255], [113, 49, 133, 191], [64, 0, 212, 255]],     // color burn
        [[94, 129, 229, 255], [140, 94, 177, 191], [210, 21, 59, 255]],  // hard light
        [[177, 65, 164, 255], [169, 72, 154, 191], [135, 45, 246, 255]], // soft light
        [[140, 140, 110, 255], [156, 99, 135, 191], [130, 60, 220, 255]], // difference
        [[166, 164, 134, 255], [165, 107, 143, 191], [154, 98, 222, 255]], // exclusion
        [[12, 125, 172, 255], [110, 93, 156, 191], [201, 71, 41, 255]],  // hue
        [[206, 36, 121, 255], [179, 62, 138, 191], [149, 59, 249, 255]], // saturation
        [[7, 127, 177, 255], [108, 94, 158, 191], [240, 50, 50, 255]],   // color
        [[252, 92, 172, 255], [195, 82, 156, 191], [69, 69, 229, 255]],  // luminosity
        [[255, 220, 255, 255], [196, 127, 186, 191], [255, 120, 255, 255]], // addition
        [[140, 0, 0, 255], [156, 49, 96, 191], [0, 60, 220, 255]],       // subtract
        [[255, 57, 133, 255], [196, 69, 142, 191], [104, 255, 255, 255]], // divide
    ];
    for (mode, colors) in (0..).zip(expected) {
        let found = pairs.map(|(below, above)| blended(RGBA, mode, &below, &above));
        assert_eq!(found, colors, "mode {mode}");
    }
}

#[test]
fn an_indexed_file_keeps_its_palette_and_its_indices() {
    // In the second palette, two entries are one colour.
    for colors in [[CLEAR, BLUE, WHITE, GREEN, RED], [CLEAR, RED, WHITE, GREEN, RED]] {
        let pixels = cel(0, 0).image([4, 1], &[4, 0, 3, 1]);
        let chunks = vec![palette(5, 0, &colors), LAYER.chunk(), pixels];
        let folder =
            Folder::new().file("a.ase", Header { size: [4, 1], ..INDEXED }.file(&[chunks]));
        let code = folder.succeed("expand a.ase --pixels indexed8");
        let code: String = code.split_whitespace().collect();
        let entries = colors.map(|[r, g, b, a]| format!("Color::rgba({r},{g},{b},{a}),"));
        assert!(code.contains(&entries.concat()), "{code}");
        assert!(code.contains(r#"b"\x04\0\x03\x01""#), "{code}");
    }
}
