//! What each engine is asked to draw, and how its picture is held against a canvas's.
//!
//! The paths suit this package and the SDL2 example alike. With `SHEET_PICTURES` set to a folder,
//! each pair of pictures is saved there, with the engine's above the canvas's.

use std::fs::File;
use std::path::Path;

use sheet_runtime::effects::{Angle, Effects};
use sheet_runtime::font::{Align, TextOptions};
use sheet_runtime::format::Rgba8888;
use sheet_runtime::{Anchor, Canvas, DrawOptions, Flip, Insets, Rect};

sheet_runtime::include_sheet!(
    "../../tests/engines/assets/sprites.atlas",
    embed,
    pixels = rgba8888,
    alpha = blend
);
sheet_runtime::include_map!("../../tests/engines/assets/world.tmx", embed, pixels = rgba8888);
sheet_runtime::include_world!(
    pub mod tour,
    ["../../tests/engines/assets/lawn.tmx", "../../tests/engines/assets/world.tmx"],
    embed,
    pixels = rgba8888
);
sheet_runtime::include_font!("../../examples/assets/small.fnt", embed, pixels = alpha8);

pub const SIDE: u32 = 240;
pub const SKY: [u8; 3] = [90, 130, 170];
pub const INK: [u8; 3] = [255, 200, 40];
/// They leave a middle of 8 x 8 in the frames of `run`, and each has some of the trim.
pub const BORDERS: Insets = Insets::new(8, 9, 10, 11);

const FLIPS: [Flip; 4] = [Flip::None, Flip::Horizontal, Flip::Vertical, Flip::Both];
const RUN: [sprites::Sprite; 4] =
    [sprites::Sprite::Run0, sprites::Sprite::Run1, sprites::Sprite::Run2, sprites::Sprite::Run3];

#[derive(Clone, Copy)]
pub enum Stroke {
    Sprite { sprite: sprites::Sprite, at: (i32, i32), options: DrawOptions },
    Rotated { sprite: sprites::Sprite, at: (i32, i32), flip: Flip, degrees: i32 },
    NineSlice { sprite: sprites::Sprite, dest: Rect },
    Map { at: (i32, i32), now_ms: u32 },
    Level { level: tour::Level, at: (i32, i32) },
    Layer { layer: world::Layer, at: (i32, i32) },
    Tile(sheet_runtime::map::Tile<world::Sprite>),
    Text { text: &'static str, at: (i32, i32), options: TextOptions },
}

pub struct Scene {
    pub name: &'static str,
    pub strokes: Vec<Stroke>,
    /// How far a channel may be from the canvas's. Engines round as they blend.
    levels: u8,
}

/// A stroke for each way that a frame is stored, under each flip, in a grid.
fn grid(stroke: impl Fn(sprites::Sprite, Flip, (i32, i32)) -> Stroke) -> Vec<Stroke> {
    let mut strokes = Vec::new();
    for (row, flip) in (0..).zip(FLIPS) {
        for (column, sprite) in (0..).zip(RUN) {
            strokes.push(stroke(sprite, flip, (60 * column, 60 * row)));
        }
    }
    strokes
}

fn rotated(degrees: i32) -> Vec<Stroke> {
    grid(|sprite, flip, (x, y)| Stroke::Rotated { sprite, at: (x + 30, y + 30), flip, degrees })
}

fn at_pivots(scale: u16) -> Vec<Stroke> {
    let options = DrawOptions::new().with_anchor(Anchor::Pivot).with_scale(scale);
    grid(|sprite, flip, (x, y)| {
        let at = (x + 30, if flip.is_vertical() { y + 9 } else { y + 50 });
        Stroke::Sprite { sprite, at, options: options.with_flip(flip) }
    })
}

/// The middles stretch by whole numbers, which every renderer samples alike.
fn nine_slices() -> Vec<Stroke> {
    grid(|sprite, flip, (x, y)| {
        let width = if flip.is_horizontal() { 18 } else { 50 };
        let height = if flip.is_vertical() { 44 } else { 28 };
        Stroke::NineSlice { sprite, dest: Rect::new(x, y, width, height) }
    })
}

fn objects(layer: world::Layer) -> Vec<Stroke> {
    layer.objects().iter().map(|object| Stroke::Tile(object.tile_at(2, 5, 250).unwrap())).collect()
}

pub fn scenes() -> Vec<Scene> {
    let large = DrawOptions::new().with_scale(2);
    let flipped =
        grid(|sprite, flip, at| Stroke::Sprite { sprite, at, options: large.with_flip(flip) });
    let pages = vec![
        Stroke::Sprite { sprite: sprites::Sprite::Glow, at: (4, 4), options: large.with_scale(8) },
        Stroke::Sprite {
            sprite: sprites::Sprite::Ramp,
            at: (120, 4),
            options: large.with_scale(8),
        },
    ];
    let mut layers = vec![
        Stroke::Layer { layer: world::Layer::Hidden, at: (70, 0) },
        Stroke::Layer { layer: world::Layer::Ground, at: (3, 120) },
    ];
    layers.extend(objects(world::Layer::Things));
    let stretched = [objects(world::Layer::Stretched), objects(world::Layer::Faded)].concat();
    let speech = TextOptions::new().with_align(Align::Center).with_wrap(150).with_scale(3);
    let text = vec![
        Stroke::Text { text: "21°C, and\nno wind", at: (-2, 3), options: TextOptions::new() },
        Stroke::Text { text: "Apples are ripe today", at: (120, 60), options: speech },
    ];
    let levels = vec![
        Stroke::Level { level: tour::Level::Lawn, at: (140, 5) },
        Stroke::Level { level: tour::Level::World, at: (10, 70) },
    ];
    let map = |at, now_ms| vec![Stroke::Map { at, now_ms }];
    vec![
        Scene { name: "flipped", strokes: flipped, levels: 0 },
        Scene { name: "pivots", strokes: at_pivots(1), levels: 0 },
        Scene { name: "large_pivots", strokes: at_pivots(2), levels: 0 },
        Scene { name: "quarter_turn", strokes: rotated(90), levels: 0 },
        Scene { name: "half_turn", strokes: rotated(180), levels: 0 },
        Scene { name: "quarter_turn_back", strokes: rotated(-90), levels: 0 },
        Scene { name: "any_angle", strokes: rotated(25), levels: 0 },
        Scene { name: "nine_slices", strokes: nine_slices(), levels: 0 },
        Scene { name: "pages", strokes: pages, levels: 3 },
        Scene { name: "map", strokes: map((30, 40), 0), levels: 3 },
        Scene { name: "map_top_left", strokes: map((-21, -13), 250), levels: 3 },
        Scene { name: "map_bottom_right", strokes: map((127, 141), 250), levels: 3 },
        Scene { name: "levels", strokes: levels, levels: 3 },
        Scene { name: "layers", strokes: layers, levels: 0 },
        Scene { name: "stretched_objects", strokes: stretched, levels: 3 },
        Scene { name: "objects_at_any_angle", strokes: objects(world::Layer::Leaning), levels: 0 },
        Scene { name: "text", strokes: text, levels: 0 },
    ]
}

impl Stroke {
    fn draw(self, canvas: &mut Canvas<Rgba8888>) {
        match self {
            Self::Sprite { sprite, at, options } => canvas.draw_with(sprite, at.0, at.1, options),
            Self::Rotated { sprite, at, flip, degrees } => {
                let effects = Effects::new().with_orientation(flip.into());
                canvas.draw_rotated(sprite, at.0, at.1, Angle::from_degrees(degrees), effects);
            }
            Self::NineSlice { sprite, dest } => {
                canvas.draw_nine_slice(sprite.image().with_nine_slice(BORDERS), dest);
            }
            Self::Map { at, now_ms } => canvas.draw_map(&world::MAP, at.0, at.1, now_ms),
            Self::Level { level, at } => canvas.draw_map(&level.map(), at.0, at.1, 0),
            Self::Layer { layer, at } => canvas.draw_layer(layer, at.0, at.1, 0),
            Self::Tile(tile) => canvas.draw_tile(tile),
            Self::Text { text, at, options } => {
                let color = Rgba8888::rgb(INK[0], INK[1], INK[2]);
                canvas.draw_text_with(&small::FONT, text, at.0, at.1, color, options);
            }
        }
    }
}

impl Scene {
    /// Returns the share of the canvas's drawn pixels that an engine's rows of RGBA differ by.
    ///
    /// A pixel also counts as right if the canvas has its colour within `reach` pixels of it.
    pub fn difference(&self, engine: &str, picture: &[u8], reach: i32) -> f64 {
        let mut buffer = vec![Rgba8888::rgb(SKY[0], SKY[1], SKY[2]); (SIDE * SIDE) as usize];
        let mut canvas = Canvas::new(&mut buffer, SIDE);
        for stroke in &self.strokes {
            stroke.draw(&mut canvas);
        }
        let expected = canvas.as_bytes();
        assert_eq!(picture.len(), expected.len());
        if let Some(folder) = std::env::var_os("SHEET_PICTURES") {
            let path = Path::new(&folder).join(format!("{engine}_{}.png", self.name));
            save(&path, &[picture, expected].concat());
        }

        let mut drawn = 0;
        let mut wrong = 0;
        for (index, found) in (0..).zip(picture.chunks(4)) {
            let (x, y) = (index % SIDE as i32, index / SIDE as i32);
            let side = 2 * reach as u32 + 1;
            let around = canvas.rows(Rect::new(x - reach, y - reach, side, side));
            // A window's alpha means nothing.
            let is_near =
                |pixel: &[u8]| (0..3).all(|at| found[at].abs_diff(pixel[at]) <= self.levels);
            wrong += u32::from(!around.flat_map(|row| row.chunks(4)).any(is_near));
            drawn += u32::from(expected[4 * index as usize..][..3] != SKY);
        }
        assert!(drawn > 500, "{} has next to nothing in it", self.name);
        f64::from(wrong) / f64::from(drawn)
    }
}

fn save(path: &Path, rgba: &[u8]) {
    let mut encoder = png::Encoder::new(File::create(path).unwrap(), SIDE, 2 * SIDE);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header().unwrap().write_image_data(rgba).unwrap();
}
