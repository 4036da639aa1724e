//! Which cels are drawn, where, in what order and how strongly.

use super::writer::{
    BACKGROUND, COMPOSITED_GROUPS, Cel, GROUP, Header, LAYER, Layer, REFERENCE, RGBA, cel,
};
use super::{MULTIPLY, frames};
use crate::inspect::{BLUE, CLEAR, GREEN, RED, WHITE};

#[test]
fn hidden_and_reference_layers_are_left_out() {
    let chunks = vec![
        LAYER.chunk(),
        REFERENCE.chunk(),
        Layer { flags: 0, ..GROUP }.chunk(),
        GROUP.at(1).chunk(),
        LAYER.at(2).chunk(),
        LAYER.chunk(),
        cel(0, 0).pixel(&RED),
        cel(1, 0).pixel(&GREEN),
        cel(4, 0).pixel(&WHITE),
        cel(5, 1).pixel(&BLUE),
    ];
    for header in [RGBA, COMPOSITED_GROUPS] {
        assert_eq!(frames(&header.file(std::slice::from_ref(&chunks))), [[RED, BLUE]]);
    }
}

#[test]
fn a_cel_is_cut_to_the_canvas() {
    let square = [RED, GREEN, BLUE, WHITE];
    let at = |x, y| Cel { y, ..cel(0, x) };
    let file = RGBA.file(&[
        vec![LAYER.chunk(), at(-1, -1).image([2, 2], square.as_flattened())],
        vec![at(1, 0).raw([2, 2], square.as_flattened())],
        vec![at(0, 1).image([2, 2], square.as_flattened())],
    ]);
    assert_eq!(frames(&file), [[WHITE, CLEAR], [CLEAR, RED], [CLEAR, CLEAR]]);
}

#[test]
fn a_linked_cel_has_its_own_place_and_opacity() {
    let file = RGBA.file(&[
        vec![LAYER.chunk(), cel(0, 0).pixel(&RED)],
        vec![cel(0, 0).pixel(&BLUE)],
        vec![cel(0, 0).link(0)],
        vec![Cel { opacity: 100, ..cel(0, 1) }.link(2)],
    ]);
    let faint = [255, 0, 0, 100];
    assert_eq!(frames(&file), [[RED, CLEAR], [BLUE, CLEAR], [RED, CLEAR], [CLEAR, faint]]);
}

#[test]
fn the_opacities_of_a_cel_and_its_layer_multiply() {
    let chunks = [vec![
        Layer { opacity: 128, ..LAYER }.chunk(),
        Cel { opacity: 128, ..cel(0, 0) }.pixel(&RED),
    ]];
    assert_eq!(frames(&RGBA.file(&chunks))[0][0], [255, 0, 0, 64]);
    let before_layer_opacity = Header { flags: 0, ..RGBA };
    assert_eq!(frames(&before_layer_opacity.file(&chunks))[0][0], [255, 0, 0, 128]);
}

#[test]
fn a_z_index_moves_a_cel_but_not_under_the_background() {
    let top_pixel = |bottom: Layer, z_index| {
        let chunks = vec![
            bottom.chunk(),
            LAYER.chunk(),
            cel(0, 0).pixel(&WHITE),
            Cel { z_index, ..cel(1, 0) }.pixel(&RED),
        ];
        frames(&RGBA.file(&[chunks]))[0][0]
    };
    assert_eq!(top_pixel(LAYER, 0), RED);
    assert_eq!(top_pixel(LAYER, -1), WHITE);
    assert_eq!(top_pixel(BACKGROUND, -1), RED);
    assert_eq!(top_pixel(BACKGROUND, i16::MIN), RED);
}

#[test]
fn the_background_has_no_opacity() {
    let chunks = vec![Layer { opacity: 0, ..BACKGROUND }.chunk(), cel(0, 0).pixel(&RED)];
    assert_eq!(frames(&RGBA.file(&[chunks]))[0][0], RED);
}

#[test]
fn a_group_is_drawn_alone_only_if_the_header_says_so() {
    let chunks = [vec![
        LAYER.chunk(),
        GROUP.chunk(),
        Layer { blend_mode: MULTIPLY, ..LAYER.at(1) }.chunk(),
        cel(0, 0).pixel(&RED),
        cel(2, 0).pixel(&GREEN),
    ]];
    assert_eq!(frames(&COMPOSITED_GROUPS.file(&chunks))[0][0], GREEN);
    assert_eq!(frames(&RGBA.file(&chunks))[0][0], [0, 0, 0, 255]);
}

#[test]
fn nested_groups_have_opacities_and_blend_modes() {
    let chunks = [vec![
        LAYER.chunk(),
        Layer { blend_mode: MULTIPLY, ..GROUP }.chunk(),
        Layer { opacity: 51, ..GROUP.at(1) }.chunk(),
        LAYER.at(2).chunk(),
        LAYER.at(2).chunk(),
        cel(0, 1).pixel(&RED),
        cel(3, 1).pixel(&WHITE),
        cel(4, 0).image([2, 1], [BLUE, BLUE].as_flattened()),
    ]];
    // The blue hides the white before the inner group fades, and then takes a fifth from the red.
    assert_eq!(frames(&COMPOSITED_GROUPS.file(&chunks)), [[[0, 0, 255, 51], [204, 0, 0, 255]]]);
    assert_eq!(frames(&RGBA.file(&chunks)), [[BLUE, BLUE]]);
}

#[test]
fn a_z_index_stays_in_a_group_that_is_drawn_alone_and_passes_one_in_a_step() {
    let pixels = |header: Header| {
        let chunks = vec![
            GROUP.chunk(),
            LAYER.at(1).chunk(),
            LAYER.at(1).chunk(),
            LAYER.chunk(),
            LAYER.chunk(),
            Cel { z_index: 9, ..cel(1, 0) }.image([2, 1], [RED, RED].as_flattened()),
            cel(3, 0).pixel(&GREEN),
            Cel { z_index: -2, ..cel(4, 1) }.pixel(&BLUE),
        ];
        frames(&header.file(&[chunks])).remove(0)
    };
    assert_eq!(pixels(COMPOSITED_GROUPS), [GREEN, RED]);
    assert_eq!(pixels(RGBA), [RED, RED]);
}
