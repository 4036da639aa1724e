//! Draws every image that the examples and the documentation use, from `assets/art.txt` and a
//! little arithmetic. Run it after changing either: `cargo run --example make_art`.

use std::error::Error;
use std::path::Path;

type Color = [u8; 4];
const CLEAR: Color = [0; 4];

#[rustfmt::skip]
const PALETTE: [(char, u32); 21] = [
    ('k', 0x1f1b33), ('d', 0x3d4463), ('g', 0x6a7595), ('l', 0xaab8d0), ('w', 0xfbf8f0),
    ('r', 0xe8474f), ('R', 0xa32a4b), ('o', 0xff9838), ('O', 0xd9642b), ('y', 0xffdf5e),
    ('G', 0x8fd14f), ('e', 0x3f8f4a), ('c', 0x8fe3f5), ('b', 0x3f8fe0), ('B', 0x2f4f9e),
    ('p', 0xb067d6), ('P', 0x6d3a9c), ('s', 0xffc9a0), ('t', 0xe0ac6b), ('n', 0xa66a3f),
    ('N', 0x613a2f),
];

fn rgb(hex: u32) -> Color {
    (hex << 8 | 0xFF).to_be_bytes()
}

fn ink(letter: char) -> Color {
    PALETTE.iter().find(|(known, _)| *known == letter).map_or(CLEAR, |(_, hex)| rgb(*hex))
}

#[derive(Clone)]
struct Art {
    width: i32,
    height: i32,
    pixels: Vec<Color>,
}

impl Art {
    fn from_fn(width: i32, height: i32, pixel: impl Fn(i32, i32) -> Color) -> Self {
        Self {
            width,
            height,
            pixels: (0..width * height).map(|at| pixel(at % width, at / width)).collect(),
        }
    }

    fn named(name: &str) -> Self {
        let lines = include_str!("assets/art.txt").lines().skip_while(|line| *line != name).skip(1);
        let rows: Vec<_> = lines.take_while(|line| !line.is_empty()).map(str::as_bytes).collect();
        Self::from_fn(rows[0].len() as i32, rows.len() as i32, |x, y| {
            ink(rows[y as usize][x as usize].into())
        })
    }

    /// Later layers cover earlier ones.
    fn layered(
        width: i32,
        height: i32,
        layers: impl IntoIterator<Item = (Self, i32, i32)>,
    ) -> Self {
        let layers: Vec<_> = layers.into_iter().collect();
        Self::from_fn(width, height, |x, y| {
            let mut colors = layers.iter().rev().map(|(art, left, top)| art.at(x - left, y - top));
            colors.find(|color| *color != CLEAR).unwrap_or(CLEAR)
        })
    }

    fn at(&self, x: i32, y: i32) -> Color {
        let is_inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        if is_inside { self.pixels[(y * self.width + x) as usize] } else { CLEAR }
    }

    /// It grows by a pixel on each side.
    fn outlined(&self) -> Self {
        Self::from_fn(self.width + 2, self.height + 2, |x, y| {
            let touches = [(0, 1), (2, 1), (1, 0), (1, 2)]
                .iter()
                .any(|(dx, dy)| self.at(x - dx, y - dy) != CLEAR);
            match self.at(x - 1, y - 1) {
                CLEAR if touches => ink('k'),
                color => color,
            }
        })
    }

    fn turned_left(&self) -> Self {
        Self::from_fn(self.height, self.width, |x, y| self.at(self.width - 1 - y, x))
    }

    fn to_png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgba);
        encoder.write_header()?.write_image_data(self.pixels.as_flattened())?;
        Ok(file)
    }
}

fn planet() -> Art {
    const SHADES: [[u32; 3]; 2] = [[0xffc285, 0xe8875a, 0x8a4468], [0xf2965e, 0xc45c58, 0x63355e]];
    Art::from_fn(48, 48, |x, y| {
        let distance = |cx: i32, cy: i32| (2 * x + 1 - 2 * cx).pow(2) + (2 * y + 1 - 2 * cy).pow(2);
        let band = (y * 8 + x * 2 + (x - 24).pow(2) / 24) / 20;
        let shade = (distance(16, 16) + (x + y) % 2 * 260) / 1500;
        let color = SHADES[usize::from([1, 4, 5].contains(&(band % 7)))][shade.min(2) as usize];
        if distance(24, 24) <= 48 * 48 { rgb(color) } else { CLEAR }
    })
}

/// 18 x 21. `dip` lowers all but the legs.
fn hero(body: &str, legs: &str, dip: i32) -> Art {
    let layers = [(legs, 16), (body, 5 + dip), ("basket", dip)];
    Art::layered(16, 19, layers.map(|(name, y)| (Art::named(name), 0, y))).outlined()
}

/// The scene is 192 x 128, and `wider` and `higher` add that much to each side and to the sky.
fn meadow(wider: i32, higher: i32) -> Art {
    const SKY: [u32; 5] = [0x5aa9e6, 0x6fb9ec, 0x8acbf0, 0xaaddf2, 0xcdeef2];
    const CLOUDS: [(i32, i32, i32); 7] = [
        (30, 34, 7),
        (41, 30, 10),
        (53, 35, 6),
        (132, 52, 6),
        (143, 47, 9),
        (154, 50, 7),
        (163, 54, 4),
    ];
    const CROWNS: [(i32, i32, i32); 6] =
        [(14, 80, 13), (27, 86, 10), (4, 90, 10), (176, 84, 11), (166, 92, 8), (186, 92, 9)];
    Art::from_fn(192 + 2 * wider, 128 + higher, |x, y| {
        let (x, y) = (x - wider, y - higher);
        let within = |discs: &[(i32, i32, i32)], dx: i32, dy: i32| {
            discs.iter().any(|(cx, cy, radius)| {
                (x + dx - cx).pow(2) + (y + dy - cy).pow(2) < radius * radius
            })
        };
        let below = |hills: &[(i32, i32)]| {
            hills.iter().any(|(peak, top)| y > top + (x - peak).pow(2) / 110)
        };
        let speckle = (x * x * 7 + y * y * 13 + x * y * 5) % 29 == 0;
        rgb(match () {
            () if y > 119 + x * x % 3 => {
                if speckle {
                    0xa66a3f
                } else {
                    0x80503a
                }
            }
            () if y > 116 => 0x3f8f4a,
            () if y > 112 - i32::from(x * x % 7 == 1) => 0x8fd14f,
            () if within(&CROWNS, 0, 0) => {
                if within(&CROWNS, 2, 4) && !speckle {
                    0x4fa35a
                } else {
                    0x37805a
                }
            }
            () if y > 90 && ((13..18).contains(&x) || (174..178).contains(&x)) => 0x80503a,
            () if below(&[(20, 98), (120, 96), (200, 100)]) => 0x7cc47f,
            () if below(&[(66, 80), (160, 76), (-10, 84)]) => 0x9bd3b0,
            () if within(&CLOUDS, 0, 0) && y < if x < 96 { 39 } else { 57 } => {
                if within(&CLOUDS, 0, -2) { 0xe6f3fa } else { 0xffffff }
            }
            () => SKY[((y + (x + y) % 2 * 3) / 20).clamp(0, 4) as usize],
        })
    })
}

/// Cells of 16 x 16 for a names list, in which `-` starts a row.
fn grid(names: &str) -> Art {
    let rows: Vec<Vec<_>> = names.split('-').map(|row| row.split_whitespace().collect()).collect();
    let cells = (0..).zip(&rows).flat_map(|(y, row)| {
        (0..).zip(row).map(move |(x, name)| (Art::named(name).outlined(), 16 * x + 1, 16 * y + 1))
    });
    Art::layered(16 * rows[0].len() as i32, 16 * rows.len() as i32, cells)
}

/// A row of tiles of 16 x 16: turf, earth, a plank, a flower, a tuft and a signpost.
fn ground() -> Art {
    Art::from_fn(96, 16, |x, y| {
        let (tile, x) = (x / 16, x % 16);
        let from_flower = (x - 8).pow(2) + (y - 7).pow(2);
        ink(match tile {
            0 if y < 3 => 'G',
            0 if y < 5 + x * x % 3 => 'e',
            0 | 1 if (x * x * 7 + y * y * 13 + x * y * 5) % 23 == 1 => 'n',
            0 | 1 => 'N',
            2 if y == 5 || (y < 5 && x == 15) => 'N',
            2 if y < 2 => 't',
            2 if y < 5 => 'n',
            3 if from_flower <= 1 => 'y',
            3 if from_flower <= 6 => 'w',
            3 if x == 8 && y > 7 => 'e',
            4 if x % 3 == 1 && y > 10 + x * x % 4 => 'e',
            5 if y == 5 && (4..12).contains(&x) => 'N',
            5 if (2..9).contains(&y) && (2..14).contains(&x) => 't',
            5 if y > 8 && (7..9).contains(&x) => 'n',
            _ => '.',
        })
    })
}

fn images() -> [(&'static str, Art); 10] {
    let rocket = || {
        [("ship", 0), ("flame_1", 16), ("flame_2", 24)].map(|(name, x)| (Art::named(name), x, 0))
    };
    let space = rocket().into_iter().chain([(Art::named("rock"), 32, 0), (planet(), 0, 16)]);
    let run = [("legs_wide", 0), ("legs_back", 0), ("legs_close", 1), ("legs_back", 0)]
        .map(|(legs, dip)| hero("body", legs, dip));
    let others = [("body", 0), ("body", 1), ("body_hurt", 1), ("body_hurt", 0)]
        .map(|(body, dip)| hero(body, "legs_still", dip));
    let frames =
        (0..).zip(run.iter().chain(&others)).map(|(index, frame)| (frame.clone(), 18 * index, 0));
    let rows = (0..).zip([&others[..2], &run, &others[2..]]).flat_map(|(row, frames)| {
        (0..).zip(frames).map(move |(column, frame)| (frame.clone(), 18 * column, 21 * row))
    });
    let turned = (0..).zip(&run).map(|(turns, frame)| {
        ((0..turns).fold(frame.clone(), |art, _| art.turned_left()), 24 * turns + 1, 1)
    });
    [
        ("sheet-runtime/assets/atlas.png", Art::layered(32, 16, rocket())),
        ("examples/assets/atlas.png", Art::layered(48, 64, space)),
        ("examples/assets/hero.png", Art::layered(144, 21, frames)),
        ("examples/assets/runner.png", Art::layered(72, 63, rows)),
        ("examples/assets/turned.png", Art::layered(96, 24, turned)),
        (
            "examples/assets/meadow.png",
            Art::layered(
                192,
                136,
                [(meadow(0, 0), 0, 0), (Art::named("heart").outlined(), 0, 128)],
            ),
        ),
        ("examples/assets/valley.png", meadow(24, 32)),
        ("examples/assets/ground.png", ground()),
        ("examples/assets/fruit_spritesheet.png", grid(include_str!("assets/fruit_names.txt"))),
        ("examples/assets/junk_spritesheet.png", grid(include_str!("assets/junk_names.txt"))),
    ]
}

fn main() -> Result<(), Box<dyn Error>> {
    for (path, art) in images() {
        std::fs::write(Path::new(env!("CARGO_MANIFEST_DIR")).join(path), art.to_png()?)?;
        println!("wrote {path}");
    }
    Ok(())
}

#[test]
fn the_committed_images_are_what_this_draws() {
    for (path, art) in images() {
        let file = std::io::Cursor::new(std::fs::read(path).unwrap());
        let mut reader = png::Decoder::new(file).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut pixels).unwrap();
        assert!(pixels == art.pixels.as_flattened(), "{path} is stale");
    }
}
