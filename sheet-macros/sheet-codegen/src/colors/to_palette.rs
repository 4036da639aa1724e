//! Giving each visible pixel an entry of a palette. Its alpha stays as it is.

use std::rc::Rc;

use sheet_model::color::{Dither, DitherTwin, luma};
use sheet_model::keyword::HasTwin;
use sheet_model::picture::{Indices, Picture};

use super::diffusion::{clamped, diffuse};
use super::levels::BAYER;
use super::nearest::Nearest;
use crate::pixels::numbering::Numbering;

/// The pixels of an ordered pattern, which is a square of 4 x 4.
const PATTERN: usize = 16;

pub struct ToPalette {
    nearest: Nearest,
    palette: Rc<[[u8; 4]]>,
    patterns: Patterns,
}

impl ToPalette {
    pub fn new(nearest: Nearest) -> Self {
        Self { palette: nearest.rgba.as_slice().into(), nearest, patterns: Patterns::default() }
    }

    pub fn apply(&mut self, picture: &mut Picture, dither: Option<Dither>, least_alpha: u8) {
        let (nearest, patterns) = (&self.nearest, &mut self.patterns);
        let chooser = Chooser { nearest, own: picture.indices.take() };
        let width = picture.width as usize;
        let mut indices = vec![0; picture.rgba.len() / 4];
        let slots = indices.as_mut_slice();
        let mut take = |at: usize, pixel: [u8; 4], index: usize| {
            slots[at] = index as u8;
            let [red, green, blue, _] = nearest.rgba.as_slice()[index];
            [red, green, blue, pixel[3]]
        };
        match dither.map(Dither::twin) {
            None => picture
                .change_visible(least_alpha, |at, pixel| take(at, pixel, chooser.index(at, pixel))),
            Some(DitherTwin::FloydSteinberg) => {
                diffuse(picture, least_alpha, |at, pixel| take(at, pixel, chooser.index(at, pixel)))
            }
            Some(DitherTwin::Ordered) => picture.change_visible(least_alpha, |at, pixel| {
                let rank = BAYER[at / width % 4][at % width % 4] as usize / 4;
                let index = chooser.index(at, pixel);
                let is_exact = nearest.rgba[index] == [pixel[0], pixel[1], pixel[2], u8::MAX];
                take(
                    at,
                    pixel,
                    if is_exact { index } else { patterns.of(pixel, nearest)[rank] as usize },
                )
            }),
        }
        picture.indices = Some(Indices { palette: self.palette.clone(), pixels: indices });
    }
}

struct Chooser<'a> {
    nearest: &'a Nearest,
    /// What the sprite's file held.
    own: Option<Indices>,
}

impl Chooser<'_> {
    fn index(&self, at: usize, pixel: [u8; 4]) -> usize {
        match self.own_index(at, pixel) {
            Some(index) => index,
            None => self.nearest.index([pixel[0], pixel[1], pixel[2]]),
        }
    }

    /// The index that the artist drew with, if that entry is the pixel's colour. A palette may hold
    /// a colour twice, so that a game can change one and not the other.
    #[inline(always)]
    fn own_index(&self, at: usize, [red, green, blue, _]: [u8; 4]) -> Option<usize> {
        let Some(own) = &self.own else { return None };
        let index = own.pixels[at] as usize;
        (self.nearest.rgba.get(index) == Some(&[red, green, blue, u8::MAX])).then_some(index)
    }
}

/// For each colour that has been met, entries whose mean is close to it, from dark to light.
#[derive(Default)]
struct Patterns {
    colors: Numbering,
    patterns: Vec<[u8; PATTERN]>,
}

impl Patterns {
    fn of(&mut self, [red, green, blue, _]: [u8; 4], nearest: &Nearest) -> [u8; PATTERN] {
        // A pattern has too few pixels to show the lowest two bits, so like colours share one.
        let red = red & 0xFC | red >> 6;
        let green = green & 0xFC | green >> 6;
        let blue = blue & 0xFC | blue >> 6;
        let number = self.colors.number((red as u64) << 16 | (green as u64) << 8 | blue as u64);
        if number == self.patterns.len() {
            self.patterns.push(pattern([red, green, blue], nearest));
        }
        self.patterns[number]
    }
}

/// Picks each entry to make up for the error of those before it.
fn pattern(color: [u8; 3], nearest: &Nearest) -> [u8; PATTERN] {
    let palette = nearest.rgba.as_slice();
    // Each holds a luma above an index, and they are kept sorted.
    let mut picks = [0u32; PATTERN];
    let mut wanted = [color[0] as i32, color[1] as i32, color[2] as i32];
    let mut count = 0;
    while count < PATTERN {
        let index = nearest.index([clamped(wanted[0]), clamped(wanted[1]), clamped(wanted[2])]);
        let [red, green, blue, _] = palette[index];
        wanted[0] += color[0] as i32 - red as i32;
        wanted[1] += color[1] as i32 - green as i32;
        wanted[2] += color[2] as i32 - blue as i32;

        let pick = luma(red, green, blue) << 8 | index as u32;
        let mut place = count;
        while place > 0 && picks[place - 1] > pick {
            picks[place] = picks[place - 1];
            place -= 1;
        }
        picks[place] = pick;
        count += 1;
    }
    picks.map(|pick| pick as u8)
}
