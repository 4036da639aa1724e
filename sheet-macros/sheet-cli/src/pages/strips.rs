//! Lays sprites side by side, so that a browser loads a few images and not thousands.

use std::collections::HashMap;

use sheet_model::atlas::Sprite;
use sheet_model::geometry::Cut;
use sheet_model::picture::Picture;

/// Only a sprite that is wider than this makes a wider strip.
const WIDTH: u32 = 8192;

pub struct Strips {
    pub pictures: Vec<Picture>,
    /// For each sprite, its strip and its left edge there. It is upright and untrimmed.
    pub places: Vec<(usize, u32)>,
}

impl Strips {
    pub fn of(sprites: &[Sprite], picture_of: impl Fn(&Cut) -> Picture) -> Self {
        // Sprites of like height share a strip, which wastes the least.
        let mut cuts: Vec<Cut> = sprites.iter().map(|sprite| sprite.cut).collect();
        cuts.sort_by_key(|cut| cut.size.1);

        let mut pictures = Vec::new();
        let mut places = HashMap::new();
        let mut row = Vec::new();
        let mut left = 0;
        for cut in cuts {
            if places.contains_key(&cut) {
                continue;
            }
            if left > 0 && left + cut.size.0 > WIDTH {
                pictures.push(side_by_side(&row));
                row.clear();
                left = 0;
            }
            places.insert(cut, (pictures.len(), left));
            row.push(picture_of(&cut));
            left += cut.size.0;
        }
        pictures.push(side_by_side(&row));
        Self { pictures, places: sprites.iter().map(|sprite| places[&sprite.cut]).collect() }
    }
}

/// It has at least one pixel, as a PNG must.
fn side_by_side(row: &[Picture]) -> Picture {
    let width: u32 = row.iter().map(|picture| picture.width).sum();
    let height = row.iter().map(|picture| picture.height).max().unwrap_or(0);
    let mut strip = Picture::transparent((width.max(1), height.max(1)));
    let pitch = strip.width as usize * 4;
    let mut start = 0;
    for picture in row.iter().filter(|picture| picture.width > 0) {
        let len = picture.width as usize * 4;
        for (y, line) in picture.rgba.chunks_exact(len).enumerate() {
            strip.rgba[y * pitch + start..][..len].copy_from_slice(line);
        }
        start += len;
    }
    strip
}
