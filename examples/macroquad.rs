//! Draws frames that are stored in four rotations, under each flip, with macroquad.
//!
//! With `--check`, it compares the window with what a `Canvas` draws, and ends.

use macroquad::prelude::*;
use sheet_runtime::engines::macroquad_0_4::draw_params;
use sheet_runtime::{Canvas, DrawOptions, Flip, include_sheet};

// Only `--check` needs `pixels`.
include_sheet!("examples/assets/turned.atlas", embed, pixels = rgba8888);

const SCALE: u16 = 4;
const SIDE: i32 = 120 * SCALE as i32;

fn scene() -> impl Iterator<Item = (turned::Sprite, IVec2, Flip)> {
    let rows = (0..).zip([Flip::None, Flip::Horizontal, Flip::Vertical, Flip::Both]);
    rows.flat_map(|(row, flip)| {
        (0..)
            .zip(*turned::Sprite::ALL)
            .map(move |(column, sprite)| (sprite, ivec2(column, row) * SIDE / 4, flip))
    })
}

fn window() -> Conf {
    Conf {
        window_title: "sheet with macroquad".into(),
        window_width: SIDE,
        window_height: SIDE,
        ..Conf::default()
    }
}

#[macroquad::main(window)]
async fn main() {
    let page = Texture2D::from_file_with_format(turned::PAGES[0].bytes(), None);
    page.set_filter(FilterMode::Nearest);
    while !is_key_pressed(KeyCode::Escape) {
        clear_background(Color::from_rgba(138, 203, 240, 255));
        for (sprite, at, flip) in scene() {
            let (corner, params) = draw_params(sprite.frame(), at.as_vec2(), SCALE.into(), flip);
            draw_texture_ex(&page, corner.x, corner.y, WHITE, params);
        }
        if std::env::args().any(|argument| argument == "--check") {
            return check(&get_screen_data());
        }
        next_frame().await;
    }
}

fn check(screen: &Image) {
    let mut buffer = vec![turned::Color::rgb(138, 203, 240); (SIDE * SIDE) as usize];
    let mut canvas = Canvas::new(&mut buffer, SIDE as u32);
    for (sprite, at, flip) in scene() {
        canvas.draw_with(sprite, at.x, at.y, DrawOptions::new().with_flip(flip).with_scale(SCALE));
    }
    // OpenGL's rows run from the bottom.
    assert!(
        screen.bytes.rchunks(4 * SIDE as usize).eq(canvas.rows(canvas.bounds())),
        "the pictures differ"
    );
}
