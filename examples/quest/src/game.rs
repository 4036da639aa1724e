//! The whole game, which is the same on every target.

use core::fmt::Write;

use sheet_runtime::font::{Align, TextOptions};
use sheet_runtime::format::Rgb565Be;
use sheet_runtime::{Anchor, Canvas, DrawOptions, Rect, include_font, include_sheet};

use crate::world::{self, Beast, Entity, Heading, Layer, Level, Levels, Object};

include_sheet!("assets/art.sheet.toml", pixels = rgb565_be, alpha = blend, live);
include_font!(
    "assets/font.png",
    cell = 10,
    chars = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789.,:!?'-/",
    proportional,
    pixels = alpha1,
    live,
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
const AT_PIVOT: DrawOptions = DrawOptions::new().with_anchor(Anchor::Pivot);

pub struct Game {
    /// These three follow their files in a window. On the board they have no size, and give the constants.
    pub levels: Levels,
    pub art: art::Live,
    pub font: font::Live,
    frame: u32,
    level: Level,
    /// The ground that the hero stands on, in the level's pixels.
    feet: Rect,
    /// Where the hero came into the level, and is sent back to by an enemy.
    entrance: Rect,
    heading: Heading,
    walked_ms: u32,
    /// The level's pixel at the top left of the screen.
    camera: (i32, i32),
    is_taken: [bool; Object::COUNT],
}

impl Game {
    pub fn new() -> Self {
        let level = Level::Valley;
        let start =
            level.objects().iter().find(|object| matches!(object.entity(), Some(Entity::Start(_))));
        let start = start.expect("the valley has a start").bounds();
        let feet = Rect::new(start.x - 4, start.y - 6, 8, 6);
        Self {
            levels: Levels::new(),
            art: art::Live::new(),
            font: font::Live::new(),
            frame: 0,
            level,
            feet,
            entrance: feet,
            heading: Heading::Down,
            walked_ms: 0,
            camera: (start.x - WIDTH / 2, start.y - HEIGHT / 2),
            is_taken: [false; Object::COUNT],
        }
    }

    /// Plays one frame, with the arrow key that is held.
    pub fn update(&mut self, key: Option<Heading>) {
        self.frame = self.frame.wrapping_add(1);
        match key {
            Some(heading) => self.walk(heading),
            None => self.walked_ms = 0,
        }
        self.meet_objects();
        let (width, height) = self.levels.level(self.level).size_in_pixels();
        self.camera.0 = follow(self.camera.0, self.feet.x, WIDTH, width as i32);
        self.camera.1 = follow(self.camera.1, self.feet.y, HEIGHT, height as i32);
    }

    fn walk(&mut self, heading: Heading) {
        self.heading = heading;
        self.walked_ms = self.walked_ms.wrapping_add(FRAME_MS);

        let next = heading.moved(self.feet, SPEED);
        if world::is_free(&self.levels, self.level, next) {
            self.feet = next;
        }
    }

    fn meet_objects(&mut self) {
        for object in self.level.objects() {
            let bounds = self.levels.object(*object).bounds();
            let is_touched = bounds.intersects(self.feet);
            match object.entity() {
                Some(Entity::Gem(_)) if is_touched => self.is_taken[object.index()] = true,
                Some(Entity::Door(door)) if is_touched => return self.enter(door.leads_to),
                Some(Entity::Enemy(enemy))
                    if enemy.ground(bounds, self.frame).intersects(self.feet) =>
                {
                    self.feet = self.entrance;
                }
                _ => {}
            }
        }
    }

    /// Puts the hero a step in front of the door that leads back. With no such door, this one is shut.
    fn enter(&mut self, level: Option<Level>) {
        let Some(level) = level else { return };
        let Some((door, sill)) = world::door_between(&self.levels, level, self.level) else {
            return;
        };
        let middle = Rect::new(sill.x + sill.w as i32 / 2 - 4, sill.y, 8, 6);
        self.level = level;
        self.heading = door.faces;
        self.entrance = door.faces.moved(middle, 12);
        self.feet = self.entrance;
    }

    /// Draws the part of the screen that the canvas holds.
    pub fn draw(&self, canvas: &mut Canvas<Rgb565Be>) {
        let (x, y) = (-self.camera.0, -self.camera.1);
        let now_ms = self.frame.wrapping_mul(FRAME_MS);
        let draw_layer = |canvas: &mut Canvas<Rgb565Be>, name| {
            if let Some(layer) = self.levels.level(self.level).layer(name) {
                canvas.draw_layer(layer, x, y, now_ms);
            }
        };
        draw_layer(canvas, Layer::Ground);
        draw_layer(canvas, Layer::Scenery);
        let mut message = None;
        for object in self.level.objects() {
            let placed = self.levels.object(*object);
            match object.entity() {
                Some(Entity::Gem(_)) if !self.is_taken[object.index()] => {
                    if let Some(tile) = placed.tile_at(x, y, now_ms) {
                        canvas.draw_tile(tile);
                    }
                }
                Some(Entity::Enemy(enemy)) => {
                    let ground = enemy.ground(placed.bounds(), self.frame);
                    let sprite = self.art.frame_at(clip_of(enemy.beast), now_ms);
                    canvas.draw_with(self.art.image(sprite), x + ground.x, y + ground.y, AT_PIVOT);
                }
                Some(Entity::Sign(sign)) if placed.bounds().intersects(self.feet) => {
                    message = Some(sign.text);
                }
                _ => {}
            }
        }
        let hero = self.art.frame_at(walk_of(self.heading), self.walked_ms);
        canvas.draw_with(self.art.image(hero), x + self.feet.x, y + self.feet.y, AT_PIVOT);
        draw_layer(canvas, Layer::Overhead);

        self.draw_score(canvas);
        if self.gems_taken() == gems_in_all() {
            message = Some("You have found them all.\nWell done!");
        }
        if let Some(message) = message {
            self.draw_message(canvas, message);
        }
    }

    fn draw_score(&self, canvas: &mut Canvas<Rgb565Be>) {
        canvas.draw_nine_slice(self.art.image(art::Sprite::UiPanel), Rect::new(6, 6, 98, 21));
        let mut text = canvas.text_writer(self.font.font(), 14, 13, CREAM);
        // Writing on a canvas never fails.
        _ = write!(text, "Gems: ");
        text.set_color(GOLD);
        _ = write!(text, "{} of {}", self.gems_taken(), gems_in_all());
    }

    fn draw_message(&self, canvas: &mut Canvas<Rgb565Be>, message: &str) {
        let options =
            TextOptions::new().with_align(Align::Center).with_wrap(210).with_line_spacing(2);
        canvas.draw_nine_slice(
            self.art.image(art::Sprite::UiPanel),
            Rect::new(44, HEIGHT - 42, 232, 36),
        );
        canvas.draw_text_with(self.font.font(), message, WIDTH / 2, HEIGHT - 34, CREAM, options);
    }

    fn gems_taken(&self) -> usize {
        self.is_taken.iter().filter(|is_taken| **is_taken).count()
    }
}

fn gems_in_all() -> usize {
    Object::ALL.iter().filter(|object| matches!(object.entity(), Some(Entity::Gem(_)))).count()
}

fn walk_of(heading: Heading) -> art::Clip {
    match heading {
        Heading::Up => art::Clip::Up,
        Heading::Down => art::Clip::Down,
        Heading::Left => art::Clip::Left,
        Heading::Right => art::Clip::Right,
    }
}

fn clip_of(beast: Beast) -> art::Clip {
    match beast {
        Beast::Slime => art::Clip::Slime,
        Beast::Bat => art::Clip::Bat,
    }
}

/// Moves the camera along one axis, as little as keeps the hero in view and the screen filled.
fn follow(camera: i32, hero: i32, screen: i32, level: i32) -> i32 {
    camera.clamp(hero + MARGIN - screen, hero - MARGIN).min(level - screen).max(0)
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
        assert_eq!(game.gems_taken(), 2);
        assert_eq!(game.camera, (240, 164));
    }

    fn at_the_ruin() -> Game {
        let mut game = Game::new();
        hold(&mut game, Heading::Right, 96);
        while game.level == Level::Valley && game.frame < 500 {
            game.update(Some(Heading::Up));
        }
        game
    }

    #[test]
    fn doors_lead_there_and_back() {
        let mut game = at_the_ruin();
        assert_eq!((game.level, game.feet.x, game.feet.y), (Level::Ruin, 148, 224));
        hold(&mut game, Heading::Down, 4);
        assert_eq!((game.level, game.feet.x, game.feet.y), (Level::Valley, 404, 124));
    }

    #[test]
    fn an_enemy_sends_the_hero_back() {
        let mut game = at_the_ruin();
        game.feet = Rect::new(100, 150, 8, 6);
        (0..72).for_each(|_| game.update(None));
        assert_eq!((game.feet.x, game.feet.y), (148, 224));
    }

    #[test]
    fn the_font_can_write_every_sign() {
        for object in Object::ALL {
            if let Some(Entity::Sign(sign)) = object.entity() {
                assert!(font::FONT.covers(sign.text), "{}", sign.text);
            }
        }
    }
}
