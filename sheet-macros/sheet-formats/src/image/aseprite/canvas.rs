//! The pixels of a frame or a group, and drawing on them.
//!
//! The loops here are plain `while` loops, since the macro runs unoptimised. Only what falls on
//! the canvas is visited, so a cel costs nothing for the part of it that is outside.

use sheet_model::picture::Picture;

use super::blend::Blend;
use super::palette::Colors;
use super::tileset::{Tile, TileMasks, Tileset};

/// A rect in the frame's coordinates, which may reach outside the frame. The right and the bottom
/// are not in it.
#[derive(Clone, Copy)]
pub struct Bounds {
    left: i64,
    top: i64,
    right: i64,
    bottom: i64,
}

impl Bounds {
    pub fn new((left, top): (i64, i64), (width, height): (u32, u32)) -> Self {
        Self { left, top, right: left + i64::from(width), bottom: top + i64::from(height) }
    }

    /// `None` if they share no pixel.
    pub fn intersection(self, other: Self) -> Option<Self> {
        let shared = Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        };
        (shared.left < shared.right && shared.top < shared.bottom).then_some(shared)
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    fn width(self) -> usize {
        (self.right - self.left) as usize
    }

    fn height(self) -> usize {
        (self.bottom - self.top) as usize
    }

    pub fn area(self) -> u64 {
        self.width() as u64 * self.height() as u64
    }

    /// How many pixels come before this one, row by row.
    fn position_of(self, x: i64, y: i64) -> usize {
        (y - self.top) as usize * self.width() + (x - self.left) as usize
    }
}

/// A tilemap cel, unpacked.
pub struct Tiles<'a> {
    pub cells: &'a [[u8; 4]],
    pub masks: TileMasks,
    pub tileset: &'a Tileset<'a>,
    /// The tileset's pixels.
    pub stored: &'a [u8],
}

pub struct Canvas {
    bounds: Bounds,
    pixels: Vec<[u8; 4]>,
}

impl Canvas {
    pub fn filled(bounds: Bounds, color: [u8; 4]) -> Self {
        Self { bounds, pixels: [color].repeat(bounds.area() as usize) }
    }

    pub fn into_picture(self) -> Picture {
        let size = (self.bounds.width() as u32, self.bounds.height() as u32);
        Picture::new(size, self.pixels.into_flattened())
    }

    pub fn draw_group(&mut self, group: &Self, blend: Blend) {
        self.draw_image(group.bounds, group.pixels.as_flattened(), &Colors::RGBA, blend);
    }

    pub fn draw_image(&mut self, bounds: Bounds, stored: &[u8], colors: &Colors, blend: Blend) {
        let Some(visible) = bounds.intersection(self.bounds) else { return };
        let width = visible.width();
        for y in visible.top..visible.bottom {
            let start = bounds.position_of(visible.left, y);
            let row = &mut self.pixels[self.bounds.position_of(visible.left, y)..][..width];
            let mut x = 0;
            while x < width {
                row[x] = blend.apply(row[x], colors.at(stored, start + x));
                x += 1;
            }
        }
    }

    pub fn draw_tilemap(&mut self, bounds: Bounds, map: &Tiles<'_>, colors: &Colors, blend: Blend) {
        let Some(visible) = bounds.intersection(self.bounds) else { return };
        let tile_size = map.tileset.tile_size;
        let (width, height) = (i64::from(tile_size.0), i64::from(tile_size.1));
        let cells_across = (bounds.right - bounds.left) / width;
        let rows = (visible.top - bounds.top) / height..=(visible.bottom - 1 - bounds.top) / height;
        let columns =
            (visible.left - bounds.left) / width..=(visible.right - 1 - bounds.left) / width;

        for row in rows {
            for column in columns.clone() {
                let cell = u32::from_le_bytes(map.cells[(row * cells_across + column) as usize]);
                if let Some(tile) = map.masks.tile(cell, map.tileset) {
                    let corner = (bounds.left + column * width, bounds.top + row * height);
                    let bounds = Bounds::new(corner, tile_size);
                    self.draw_tile(bounds, &tile, map.stored, colors, blend);
                }
            }
        }
    }

    fn draw_tile(
        &mut self,
        bounds: Bounds,
        tile: &Tile,
        stored: &[u8],
        colors: &Colors,
        blend: Blend,
    ) {
        let Some(visible) = bounds.intersection(self.bounds) else { return };
        let (width, height) = (bounds.width(), bounds.height());
        let start = tile.index * width * height;
        let skipped = (visible.left - bounds.left) as usize;
        let len = visible.width();

        for y in visible.top..visible.bottom {
            let row = &mut self.pixels[self.bounds.position_of(visible.left, y)..][..len];
            let v = (if tile.flips_y { bounds.bottom - 1 - y } else { y - bounds.top }) as usize;
            let mut x = 0;
            while x < len {
                let u = if tile.flips_x { width - 1 - skipped - x } else { skipped + x };
                row[x] = if !tile.flips_diagonally {
                    blend.apply(row[x], colors.at(stored, start + v * width + u))
                } else if u < height && v < width {
                    blend.apply(row[x], colors.at(stored, start + u * width + v))
                } else {
                    // Only a square can be flipped so. Aseprite clears the rest of the cell.
                    [0; 4]
                };
                x += 1;
            }
        }
    }
}
