//! Catch the fruit, and dodge the junk. The arrow keys move, and Escape quits.
//!
//! It draws as a device with a slow panel would: actors are erased and drawn on a canvas, and only
//! their dirty rects are sent on. `--headless FRAMES --out FILE.png` lets it play itself.

use std::error::Error;
use std::path::Path;
use std::time::Duration;

use embedded_graphics::mono_font::{MonoTextStyle, ascii::FONT_6X10};
use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::{Drawable, Point};
use embedded_graphics::text::Text;
use macroquad::prelude::{self as window, KeyCode, Texture2D};
use sheet_runtime::format::Rgba8888;
use sheet_runtime::{
    Actor, Anchor, BufferTooSmall, Canvas, DrawOptions, Flip, Player, Pool, Rect, include_sheet,
};

include_sheet!("examples/assets/hero.json", pixels = rgba8888);
include_sheet!("examples/assets/meadow.txt", pixels = rgba8888);
include_sheet!(
    mod items,
    [fruit = "examples/assets/fruit_names.txt", junk = "examples/assets/junk_names.txt"],
    cell = 16,
    pixels = rgba8888,
);

const SCREEN: Rect = Rect::new(0, 0, 192, 128);
const SCOREBOARD: Rect = Rect::new(0, 0, 192, 13);
const FIELD: Rect = Rect::new(0, 13, 192, 103);
const FRAME: Duration = Duration::from_millis(20);
const LIVES: u32 = 3;

type Item = Actor<'static, items::Sprite, [u32; items::BACKGROUND_LEN]>;
type Hero = Actor<'static, hero::Sprite, [u32; hero::BACKGROUND_LEN], Player<hero::Clip>>;

#[derive(Clone, Copy, PartialEq)]
struct Score {
    caught: u32,
    lives: u32,
}

struct Game {
    hero: Hero,
    items: Pool<Item, { items::Sprite::COUNT }>,
    score: Score,
    frames: u32,
    seed: u32,
}

fn kind(item: &Item) -> items::Group {
    item.frames()[item.frame()].group()
}

impl Game {
    fn new() -> Self {
        let mut hero = Actor::new(hero::Sprite::ALL)
            .with_background([0; hero::BACKGROUND_LEN])
            .with_data(Player::new(hero::Clip::Idle));
        hero.set_position(96, 116);
        hero.set_options(DrawOptions::new().with_anchor(Anchor::Pivot));
        let items = items::Sprite::ALL.map(|sprite| {
            let mut item =
                Actor::new(items::Sprite::ALL).with_background([0; items::BACKGROUND_LEN]);
            item.set_frame(sprite.index());
            item.set_visible(false);
            item.set_clip(FIELD);
            item.set_velocity(0, 1);
            item
        });
        Self {
            hero,
            items: Pool::new(items),
            score: Score { caught: 0, lives: LIVES },
            frames: 0,
            seed: 7,
        }
    }

    fn random(&mut self) -> u32 {
        self.seed = self.seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        self.seed >> 8
    }

    /// `steer` is -1, 0 or 1.
    fn update(&mut self, steer: i32) {
        self.frames += 1;
        if self.frames % 30 == 1 {
            self.drop_item();
        }
        self.move_hero(steer);

        let basket = self.basket();
        self.items.retain(|item| {
            item.tick();
            let is_caught = item.bounds().intersects(basket);
            match kind(item) {
                items::Group::Fruit if is_caught => self.score.caught += 1,
                items::Group::Junk if is_caught => {
                    self.score.lives = self.score.lives.saturating_sub(1);
                    self.hero.data.play(hero::Clip::Hurt);
                }
                _ => {}
            }
            item.set_visible(!is_caught && i64::from(item.position().1) < FIELD.bottom());
            item.is_visible()
        });
    }

    fn drop_item(&mut self) {
        let (which, x, pace) =
            (self.random(), self.random() % (FIELD.w - 16), self.random() % 2 + 1);
        if let Some(item) =
            self.items.take_random(which).and_then(|handle| self.items.get_mut(&handle))
        {
            item.set_position(x as i32, FIELD.y - 16);
            item.move_every(pace as u16);
            item.set_visible(true);
        }
    }

    fn move_hero(&mut self, steer: i32) {
        let player = &mut self.hero.data;
        if player.clip() != hero::Clip::Hurt || player.is_finished() {
            player.play(if steer == 0 { hero::Clip::Idle } else { hero::Clip::Run });
            if self.score.lives == 0 {
                self.score = Score { caught: 0, lives: LIVES };
            }
            if steer != 0 {
                let (x, y) = self.hero.position();
                self.hero.set_position((x + 2 * steer).clamp(9, SCREEN.w as i32 - 9), y);
                self.hero.set_options(self.hero.options().with_flip(Flip::new(steer < 0, false)));
            }
        }
        self.hero.data.advance_by(FRAME);
        self.hero.set_frame(self.hero.data.sprite().index());
    }

    fn basket(&self) -> Rect {
        let (sprite, (x, y)) = (self.hero.data.sprite(), self.hero.position());
        let (pivot_x, pivot_y) = sprite.image().pivot();
        let basket = sprite.slice(hero::Slice::Basket);
        basket.map_or(Rect::EMPTY, |basket| basket.bounds().translate(x - pivot_x, y - pivot_y))
    }

    /// Heads for the lowest fruit that can still be caught.
    fn autopilot(&self) -> i32 {
        let is_wanted =
            |item: &&Item| kind(item) == items::Group::Fruit && item.position().1 < self.basket().y;
        let lowest = self
            .items
            .iter()
            .map(|(_, item)| item)
            .filter(is_wanted)
            .max_by_key(|item| item.position().1);
        lowest.map_or(0, |fruit| ((fruit.position().0 + 8 - self.hero.position().0) / 3).signum())
    }
}

fn draw_scoreboard(canvas: &mut Canvas<Rgba8888>, score: Score) {
    canvas.fill_rect(SCOREBOARD, Rgba8888::rgb(47, 79, 158));
    let style = MonoTextStyle::new(&FONT_6X10, Rgb888::new(251, 248, 240));
    let Ok(_) =
        Text::new(&format!("FRUIT {:03}", score.caught), Point::new(4, 9), style).draw(canvas);
    for life in 0..score.lives as i32 {
        canvas.draw(meadow::Sprite::Heart, 180 - 10 * life, 3);
    }
}

/// The game's own buffer, and the panel that only dirty rects reach.
struct Display {
    buffer: Vec<u32>,
    panel: Vec<u8>,
    shown_score: Option<Score>,
}

impl Display {
    fn new() -> Self {
        let mut buffer = vec![0; (SCREEN.w * SCREEN.h) as usize];
        let mut panel = vec![0; 4 * buffer.len()];
        let mut canvas = Canvas::new(&mut buffer, SCREEN.w);
        canvas.draw(meadow::Sprite::Backdrop, 0, 0);
        send(&canvas, SCREEN, &mut panel);
        Self { buffer, panel, shown_score: None }
    }

    /// Returns the number of pixels sent.
    fn show(&mut self, game: &mut Game) -> Result<u32, BufferTooSmall> {
        let mut canvas = Canvas::new(&mut self.buffer, SCREEN.w);
        // Free items take part too: one that was just released is still on the canvas.
        let items = game.items.items_mut();
        items.iter_mut().rev().for_each(|item| item.erase(&mut canvas));
        game.hero.erase(&mut canvas);

        let has_scored = self.shown_score.replace(game.score) != Some(game.score);
        if has_scored {
            draw_scoreboard(&mut canvas, game.score);
        }
        game.hero.draw(&mut canvas)?;
        items.iter_mut().try_for_each(|item| item.draw(&mut canvas))?;

        let others = [game.hero.take_dirty(SCREEN), has_scored.then_some(SCOREBOARD)];
        let dirty = items.iter_mut().map(|item| item.take_dirty(SCREEN)).chain(others).flatten();
        Ok(dirty.map(|rect| send(&canvas, rect, &mut self.panel)).sum())
    }
}

fn send(canvas: &Canvas<Rgba8888>, rect: Rect, panel: &mut [u8]) -> u32 {
    let lines = panel.chunks_mut(4 * SCREEN.w as usize).skip(rect.y as usize);
    for (line, row) in lines.zip(canvas.rows(rect)) {
        line[4 * rect.x as usize..][..row.len()].copy_from_slice(row);
    }
    rect.w * rect.h
}

async fn play_in_window() {
    let mut game = Game::new();
    let mut display = Display::new();
    let mut due = Duration::ZERO;
    let texture = Texture2D::from_rgba8(SCREEN.w as u16, SCREEN.h as u16, &display.panel);
    texture.set_filter(window::FilterMode::Nearest);
    let is_down = |key| i32::from(window::is_key_down(key));
    while !window::is_key_pressed(KeyCode::Escape) {
        due += Duration::from_secs_f32(window::get_frame_time().clamp(0.0, 0.1));
        while due >= FRAME {
            due -= FRAME;
            game.update(is_down(KeyCode::Right) - is_down(KeyCode::Left));
        }
        display.show(&mut game).expect("`BACKGROUND_LEN` holds any sprite");
        texture.update_from_bytes(SCREEN.w, SCREEN.h, &display.panel);
        let dest_size = Some(window::vec2(window::screen_width(), window::screen_height()));
        let params = window::DrawTextureParams { dest_size, ..Default::default() };
        window::draw_texture_ex(&texture, 0.0, 0.0, window::WHITE, params);
        window::next_frame().await;
    }
}

fn play_itself(frames: u32, out: &Path) -> Result<Game, Box<dyn Error>> {
    let (mut game, mut display) = (Game::new(), Display::new());
    let mut sent = u64::from(display.show(&mut game)?);
    for _ in 0..frames {
        game.update(game.autopilot());
        sent += u64::from(display.show(&mut game)?);
    }
    let mut encoder = png::Encoder::new(std::fs::File::create(out)?, SCREEN.w, SCREEN.h);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header()?.write_image_data(&display.panel)?;
    println!("sent {} of {} pixels a frame", sent / (u64::from(frames) + 1), SCREEN.w * SCREEN.h);
    Ok(game)
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [] => {
            let config = window::Conf {
                window_title: "Catch".into(),
                window_width: 4 * SCREEN.w as i32,
                window_height: 4 * SCREEN.h as i32,
                window_resizable: false,
                ..Default::default()
            };
            macroquad::Window::from_config(config, play_in_window());
            Ok(())
        }
        ["--headless", frames, "--out", out] | ["--out", out, "--headless", frames] => {
            play_itself(frames.parse()?, out.as_ref()).map(drop)
        }
        _ => Err("usage: catch [--headless FRAMES --out FILE.png]".into()),
    }
}

#[test]
fn dirty_rects_give_the_picture_that_a_full_redraw_does() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("catch.png");
    let (mut has_caught, mut was_hurt) = (false, false);
    for frames in [0, 1, 97, 333, 700, 1501] {
        let game = play_itself(frames, &out).unwrap();
        (has_caught, was_hurt) =
            (has_caught || game.score.caught > 0, was_hurt || game.score.lives < LIVES);

        let mut buffer = vec![0; (SCREEN.w * SCREEN.h) as usize];
        let mut canvas = Canvas::new(&mut buffer, SCREEN.w);
        canvas.draw(meadow::Sprite::Backdrop, 0, 0);
        draw_scoreboard(&mut canvas, game.score);
        let (x, y) = game.hero.position();
        canvas.draw_with(game.hero.frames()[game.hero.frame()], x, y, game.hero.options());
        canvas.set_clip(FIELD);
        for (_, item) in game.items.iter() {
            canvas.draw(item.frames()[item.frame()], item.position().0, item.position().1);
        }

        let mut reader = png::Decoder::new(std::io::Cursor::new(std::fs::read(&out).unwrap()))
            .read_info()
            .unwrap();
        let mut saved = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut saved).unwrap();
        assert!(
            saved.iter().eq(canvas.rows(SCREEN).flatten()),
            "the pictures differ after {frames} frames"
        );
    }
    assert!(has_caught && was_hurt);
}
