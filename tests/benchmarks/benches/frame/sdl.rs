//! SDL2's software blitter, and its software renderer for what that can't do.

use sdl2::pixels::{Color, Palette, PixelFormatEnum};
use sdl2::rect::Rect;
use sdl2::render::{Canvas, Texture};
use sdl2::surface::Surface;

use crate::art::{BACKGROUND, BLOB_COUNT, Draw, HEIGHT, SIDE, WIDTH};
use crate::contender::{Contender, Depth};
use crate::table::Timer;
use crate::work::{DEGREES, INK, OPACITY, Work};

const KEY: Color = Color::MAGENTA;

/// How the sprites are kept.
#[derive(Clone, Copy, PartialEq)]
pub enum Storage {
    /// With RLE wherever the work allows it.
    Fastest,
    Rows,
    /// It has 8 bits and RLE, since SDL has no fast way to draw 4.
    Indexed,
}

struct Sdl {
    work: Work,
    screen: Canvas<Surface<'static>>,
    sprites: Vec<Surface<'static>>,
    textures: Vec<Texture<'static>>,
}

pub fn timer(work: Work, depth: Depth, storage: Storage) -> Timer {
    let format = match depth {
        Depth::Rgb565 => PixelFormatEnum::RGB565,
        Depth::Xrgb8888 => PixelFormatEnum::RGB888,
    };
    let screen = Surface::new(WIDTH as u32, HEIGHT as u32, format).unwrap().into_canvas().unwrap();
    let sprites = Vec::from_iter((0..BLOB_COUNT).map(|blob| sprite(work, blob, storage)));
    let creator = Box::leak(Box::new(screen.texture_creator()));
    let texture = |blob| with_alpha(&work.sprite(blob)).as_texture(creator).unwrap();
    let textures = (0..BLOB_COUNT).map(texture).collect();
    Sdl { work, screen, sprites, textures }.timer(work)
}

fn sprite(work: Work, blob: usize, storage: Storage) -> Surface<'static> {
    let pixels = work.sprite(blob);
    let mut sprite = match work {
        Work::Blended | Work::Icon => with_alpha(&pixels),
        _ if storage == Storage::Indexed => indexed(&pixels),
        _ => keyed(&pixels),
    };
    if work == Work::Faded {
        sprite.set_blend_mode(sdl2::render::BlendMode::BLEND).unwrap();
        sprite.set_alpha_mod(OPACITY);
    }
    if work == Work::Icon {
        sprite.set_color_mod(Color::RGB(INK[0], INK[1], INK[2]));
    }
    if storage != Storage::Rows && work != Work::Doubled {
        sprite.enable_RLE();
    }
    sprite
}

/// A blob's rows have no padding.
fn surface(format: PixelFormatEnum, bytes: impl Iterator<Item = u8>) -> Surface<'static> {
    let mut surface = Surface::new(SIDE as u32, SIDE as u32, format).unwrap();
    surface.with_lock_mut(|pixels| pixels.copy_from_slice(&Vec::from_iter(bytes)));
    surface
}

fn with_alpha(pixels: &[[u8; 4]]) -> Surface<'static> {
    let argb = |&[red, green, blue, alpha]: &[u8; 4]| u32::from_be_bytes([alpha, red, green, blue]);
    surface(PixelFormatEnum::ARGB8888, pixels.iter().map(argb).flat_map(u32::to_ne_bytes))
}

fn color_or_key(&[red, green, blue, alpha]: &[u8; 4]) -> Color {
    if alpha == 0 { KEY } else { Color::RGB(red, green, blue) }
}

fn keyed(pixels: &[[u8; 4]]) -> Surface<'static> {
    let word = |Color { r, g, b, .. }| sheet_runtime::format::Rgb565::rgb(r, g, b);
    let words = pixels.iter().map(color_or_key).map(word);
    let mut surface = surface(PixelFormatEnum::RGB565, words.flat_map(u16::to_ne_bytes));
    surface.set_color_key(true, KEY).unwrap();
    surface
}

fn indexed(pixels: &[[u8; 4]]) -> Surface<'static> {
    let mut colors = vec![KEY];
    let index = |color| {
        if !colors.contains(&color) {
            colors.push(color);
        }
        colors.iter().position(|known| *known == color).unwrap() as u8
    };
    let mut surface = surface(PixelFormatEnum::Index8, pixels.iter().map(color_or_key).map(index));
    surface.set_palette(&Palette::with_colors(&colors).unwrap()).unwrap();
    surface.set_color_key(true, KEY).unwrap();
    surface
}

impl Contender for Sdl {
    const NAME: &str = "SDL2";

    fn clear(&mut self) {
        let [red, green, blue, _] = BACKGROUND;
        self.screen.surface_mut().fill_rect(None, Color::RGB(red, green, blue)).unwrap();
    }

    fn draw(&mut self, draws: &[Draw]) {
        for &(blob, x, y) in draws {
            let dest = |scale| Rect::new(x, y, scale * SIDE as u32, scale * SIDE as u32);
            let (sprite, screen) = (&self.sprites[blob], &mut self.screen);
            let mut render = |degrees, is_mirrored| {
                let texture = &self.textures[blob];
                screen.copy_ex(texture, None, dest(1), degrees, None, is_mirrored, false).unwrap();
            };
            match self.work {
                Work::Mirrored => render(0.0, true),
                Work::Turned => render(90.0, false),
                Work::Rotated => render(DEGREES.into(), false),
                Work::Doubled => {
                    _ = sprite.blit_scaled(None, screen.surface_mut(), dest(2)).unwrap()
                }
                _ => _ = sprite.blit(None, screen.surface_mut(), dest(1)).unwrap(),
            }
        }
    }

    fn picture(&self) -> Vec<[u8; 4]> {
        let screen = self.screen.surface().convert_format(PixelFormatEnum::RGBA32).unwrap();
        screen.without_lock().unwrap().as_chunks().0.to_vec()
    }
}
