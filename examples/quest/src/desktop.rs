//! A desktop, which has room to draw the whole screen at once.

use std::io::{self, Write};

use macroquad::prelude::{self as window, KeyCode, Texture2D};
use sheet_runtime::Canvas;
use sheet_runtime::format::{Color, Rgb565Be};

use crate::game::{FRAME_MS, Game, HEIGHT, WIDTH};
use crate::walk;
use crate::world::Heading;

const KEYS: [(KeyCode, Heading); 4] = [
    (KeyCode::Up, Heading::Up),
    (KeyCode::Down, Heading::Down),
    (KeyCode::Left, Heading::Left),
    (KeyCode::Right, Heading::Right),
];

fn draw(game: &Game) -> Vec<u16> {
    let mut screen = vec![0; (WIDTH * HEIGHT) as usize];
    game.draw(&mut Canvas::new(&mut screen, WIDTH as u32));
    screen
}

pub fn print_walk() -> io::Result<()> {
    let mut out = io::stdout().lock();
    walk::play(|game| {
        out.write_all(walk::PPM_HEADER)?;
        walk::print_pixels(&draw(game), |bytes| out.write_all(bytes))
    })?;
    out.flush()
}

pub fn open_window() {
    let config = window::Conf {
        window_title: "Quest".into(),
        window_width: 3 * WIDTH,
        window_height: 3 * HEIGHT,
        window_resizable: false,
        ..Default::default()
    };
    macroquad::Window::from_config(config, play());
}

async fn play() {
    let mut game = Game::new();
    let mut due_ms = 0.0;
    let texture = Texture2D::from_rgba8(WIDTH as u16, HEIGHT as u16, &to_rgba(draw(&game)));
    texture.set_filter(window::FilterMode::Nearest);

    while !window::is_key_pressed(KeyCode::Escape) {
        follow_art(&mut game);
        let held = KEYS.into_iter().find(|(key, _)| window::is_key_down(*key));
        due_ms += window::get_frame_time().min(0.1) * 1000.0;
        while due_ms >= FRAME_MS as f32 {
            due_ms -= FRAME_MS as f32;
            game.update(held.map(|(_, heading)| heading));
        }

        texture.update_from_bytes(WIDTH as u32, HEIGHT as u32, &to_rgba(draw(&game)));
        let dest_size = Some(window::vec2(window::screen_width(), window::screen_height()));
        let params = window::DrawTextureParams { dest_size, ..Default::default() };
        window::draw_texture_ex(&texture, 0.0, 0.0, window::WHITE, params);
        window::next_frame().await;
    }
}

/// Takes in any art that has been saved, and says what is wrong with that or needs a build.
fn follow_art(game: &mut Game) {
    for result in [game.levels.poll(), game.art.poll(), game.font.poll()] {
        if let Err(error) = result {
            eprintln!("{error}");
        }
    }
}

fn to_rgba(screen: Vec<u16>) -> Vec<u8> {
    screen.into_iter().flat_map(Rgb565Be::to_rgba).collect()
}
