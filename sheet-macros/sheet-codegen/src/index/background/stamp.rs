//! A sprite, turned as a cell shows it.

use sheet_model::map::Cell;
use sheet_model::pixel_format::HasFacts;

use super::tiles::{Block, SIDE};
use crate::pixels::Pixels;

pub struct Stamp {
    pub sprite: usize,
    /// In pixels, once it is turned.
    pub size: (u32, u32),
    cell: Cell,
}

impl Stamp {
    /// `size` is the upright sprite's.
    pub fn new(sprite: usize, (width, height): (u32, u32), cell: Cell) -> Self {
        let size = if cell.has(Cell::SWAP_AXES) { (height, width) } else { (width, height) };
        Self { sprite, size, cell }
    }

    /// The block whose top left is this far from the stamp's own.
    pub fn block(&self, (left, top): (i64, i64), pixels: &Pixels) -> Block {
        std::array::from_fn(|at| {
            let x = left + (at % SIDE) as i64;
            let y = top + (at / SIDE) as i64;
            let is_inside = x >= 0 && y >= 0 && x < self.size.0.into() && y < self.size.1.into();
            if is_inside { self.position_at(x as usize, y as usize, pixels) } else { 0 }
        })
    }

    /// A pixel's position in the whole palette, or 0 if it is invisible.
    fn position_at(&self, x: usize, y: usize, pixels: &Pixels) -> u8 {
        let (width, height) = (self.size.0 as usize, self.size.1 as usize);
        let x = if self.cell.has(Cell::FLIP_X) { width - 1 - x } else { x };
        let y = if self.cell.has(Cell::FLIP_Y) { height - 1 - y } else { y };
        let (x, y, width) =
            if self.cell.has(Cell::SWAP_AXES) { (y, x, height) } else { (x, y, width) };

        let tile = y / SIDE * width.div_ceil(SIDE) + x / SIDE;
        let bits = pixels.plan.format.bits();
        let first_bit = (tile * SIDE * SIDE + y % SIDE * SIDE + x % SIDE) * bits;
        let entry = &pixels.entries[self.sprite];
        let byte = pixels.blobs[entry.blob].bytes[first_bit / 8];
        match (byte >> (first_bit % 8)) & (u8::MAX >> (8 - bits)) {
            0 => 0,
            index => (usize::from(entry.bank()) << bits) as u8 + index,
        }
    }
}
