//! The whole game, which is the same on every target.

use core::fmt::Write;

use sheet_runtime::font::{Align, TextOptions};
use sheet_runtime::format::Rgb565Be;
use sheet_runtime::{Anchor, Canvas, DrawOptions, Rect, include_font, include_map, include_sheet};

use self::level::{Class, Layer, Object};

include_map!("assets/level.tmx", pixels = rgb565_be, encoding = smallest);
include_sheet!("assets/art.sheet.toml", pixels = rgb565_be, alpha = blend);
include_font!(
    "assets/font.png",
    cell = 10,
    chars = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789.,:!?'-/",
    proportional,
    pixels = alpha1,
);

pub const WIDTH: i32 = 320;
pub const HEIGHT: i32 = 240;
pub const FRAME_MS: u32 = 25;

/// The pixels that the hero walks in a frame.
const SPEED: i32 = 2;
/// How near the hero comes to the screen's edge before the level scrolls.
const MARGIN: i32 = 88;
const CREAM: u16 = Rgb565Be::rgb(251, 246, 230);
const GOLD: u16 = Rgb565Be::rgb(251, 201, 74);

const SIGNPOST: &str = Object::Signpost.properties().text.unwrap();
const _: () = assert!(font::FONT.covers(SIGNPOST));

#[derive(Clone, Copy)]
pub enum Heading {
    Up,
    Down,
    Left,
    Right,
}

impl Heading {
    fn step(self) -> (i32, i32) {
        match self {
            Self::Up => (0, -SPEED),
            Self::Down => (0, SPEED),
            Self::Left => (-SPEED, 0),
            Self::Right => (SPEED, 0),
        }
    }

    fn clip(self) -> art::Clip {
        match self {
            Self::Up => art::Clip::Up,
            Self::Down => art::Clip::Down,
            Self::Left => art::Clip::Left,
            Self::Right => art::Clip::Right,
        }
    }
}

pub struct Game {
    now_ms: u32,
    /// The ground that the hero stands on, in the level's pixels.
    feet: Rect,
    heading: Heading,
    walked_ms: u32,
    /// The level's pixel at the top left of the screen.
    camera: (i32, i32),
    is_taken: [bool; Object::COUNT],
}

impl Game {
    pub fn new() -> Self {
        let start = Object::Hero.bounds();
        Self {
            now_ms: 0,
            feet: Rect::new(start.x - 4, start.y - 6, 8, 6),
            heading: Heading::Down,
            walked_ms: 0,
            camera: (start.x - WIDTH / 2, start.y - HEIGHT / 2),
            is_taken: [false; Object::COUNT],
        }
    }

    /// Plays one frame, with the arrow key that is held.
    pub fn update(&mut self, key: Option<Heading>) {
        self.now_ms = self.now_ms.wrapping_add(FRAME_MS);
        match key {
            Some(heading) => self.walk(heading),
            None => self.walked_ms = 0,
        }
        for gem in gems() {
            if gem.bounds().intersects(self.feet) {
                self.is_taken[gem.index()] = true;
            }
        }
        let (width, height) = level::MAP.size_in_pixels();
        self.camera.0 = follow(self.camera.0, self.feet.x, WIDTH, width as i32);
        self.camera.1 = follow(self.camera.1, self.feet.y, HEIGHT, height as i32);
    }

    fn walk(&mut self, heading: Heading) {
        self.heading = heading;
        self.walked_ms = self.walked_ms.wrapping_add(FRAME_MS);

        let (dx, dy) = heading.step();
        let next = self.feet.translate(dx, dy);
        if is_free(next) {
            self.feet = next;
        }
    }

    /// Draws the part of the screen that the canvas holds.
    pub fn draw(&self, canvas: &mut Canvas<Rgb565Be>) {
        let (x, y) = (-self.camera.0, -self.camera.1);
        canvas.draw_layer(Layer::Ground, x, y, self.now_ms);
        canvas.draw_layer(Layer::Scenery, x, y, self.now_ms);
        for gem in gems().filter(|gem| !self.is_taken[gem.index()]) {
            if let Some(tile) = gem.tile_at(x, y, self.now_ms) {
                canvas.draw_tile(tile);
            }
        }
        let hero = self.heading.clip().frame_at(self.walked_ms);
        let at_pivot = DrawOptions::new().with_anchor(Anchor::Pivot);
        canvas.draw_with(hero, x + self.feet.x, y + self.feet.y, at_pivot);
        canvas.draw_layer(Layer::Overhead, x, y, self.now_ms);

        self.draw_score(canvas);
        if gems().all(|gem| self.is_taken[gem.index()]) {
            draw_message(canvas, "You have found them all.\nWell done!");
        } else if Object::Signpost.bounds().intersects(self.feet) {
            draw_message(canvas, SIGNPOST);
        }
    }

    fn draw_score(&self, canvas: &mut Canvas<Rgb565Be>) {
        let taken = gems().filter(|gem| self.is_taken[gem.index()]).count();
        canvas.draw_nine_slice(art::Sprite::UiPanel, Rect::new(6, 6, 98, 21));
        let mut text = canvas.text_writer(&font::FONT, 14, 13, CREAM);
        // Writing on a canvas never fails.
        _ = write!(text, "Gems: ");
        text.set_color(GOLD);
        _ = write!(text, "{taken} of {}", gems().count());
    }
}

fn draw_message(canvas: &mut Canvas<Rgb565Be>, message: &str) {
    let options = TextOptions::new().with_align(Align::Center).with_wrap(210).with_line_spacing(2);
    canvas.draw_nine_slice(art::Sprite::UiPanel, Rect::new(44, HEIGHT - 42, 232, 36));
    canvas.draw_text_with(&font::FONT, message, WIDTH / 2, HEIGHT - 34, CREAM, options);
}

fn gems() -> impl Iterator<Item = Object> {
    Class::Gem.objects().iter().copied()
}

fn is_free(feet: Rect) -> bool {
    let (width, height) = level::MAP.size_in_pixels();
    let mut touched = Layer::Ground.cells_in(feet).chain(Layer::Scenery.cells_in(feet));
    Rect::new(0, 0, width, height).contains_rect(feet)
        && !touched.any(|(_, cell)| cell.sprite().properties().solid)
}

/// Moves the camera along one axis, as little as keeps the hero in view and the screen filled.
fn follow(camera: i32, hero: i32, screen: i32, level: i32) -> i32 {
    camera.clamp(hero + MARGIN - screen, hero - MARGIN).clamp(0, level - screen)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hold(game: &mut Game, heading: Heading, frames: u32) {
        for _ in 0..frames {
            game.update(Some(heading));
        }
    }

    #[test]
    fn the_house_is_in_the_way() {
        let mut game = Game::new();
        hold(&mut game, Heading::Up, 100);
        assert_eq!((game.feet.x, game.feet.y), (212, 16 * 16));
    }

    #[test]
    fn the_bridge_leads_past_two_gems() {
        let mut game = Game::new();
        hold(&mut game, Heading::Right, 130);
        assert_eq!(game.is_taken.iter().filter(|is_taken| **is_taken).count(), 2);
        assert_eq!(game.camera, (240, 164));
    }
}
