//! A layer's cells, in as few bytes as they need.
//!
//! A layer may have millions, and the macro runs unoptimised, so the loops here call no function.

use sheet_model::map::{Area, Cell, Cells};

use super::column::width_of;
use crate::columns::put_numbers;

/// The bits of a code that say how its sprite is turned.
const TURN_BITS: u32 = 3;
/// The bytes of a code in a layer's list of them.
pub const CODE_BYTES: usize = 3;

/// The runtime's form of a cell: its sprite plus 1, above the flags, of which the model's highest
/// is the lowest.
macro_rules! code {
    ($cell:expr) => {
        ($cell << TURN_BITS) | ($cell >> 31) | (($cell >> 29) & 2) | (($cell >> 27) & 4)
    };
}

pub fn code_of(cell: Cell) -> u32 {
    code!(cell.0)
}

/// The runtime's `Cells`.
#[derive(Default)]
pub struct Packed {
    pub area: Area,
    pub width: usize,
    pub bytes: Vec<u8>,
    pub shift: u32,
    pub codes: Vec<u8>,
    /// Each different cell that it has, other than the empty one.
    pub distinct: Vec<Cell>,
}

/// Packs the layers of one map.
pub struct Packer {
    /// What is stored for each code of the layer at hand. It is all zeros between layers.
    stored: Vec<u32>,
}

impl Packer {
    pub fn new(sprites: usize) -> Self {
        Self { stored: vec![0; (sprites + 1) << TURN_BITS] }
    }

    pub fn pack(&mut self, cells: &Cells) -> Packed {
        let mut packed = self.survey(cells);
        let count = packed.area.columns as usize * packed.area.rows as usize;
        let mut codes = Vec::new();
        let mut largest = 0;
        let mut is_turned = false;
        for cell in &packed.distinct {
            codes.push(code_of(*cell));
            largest = largest.max(code_of(*cell));
            is_turned |= cell.has(Cell::FLAGS);
        }
        packed.shift = if is_turned { 0 } else { TURN_BITS };
        packed.width = width_of(largest >> packed.shift);

        // A layer that has few of the map's tiles, or few turned ones, does better to list them.
        let listed_width = width_of(codes.len() as u32);
        let is_listed = count * listed_width + codes.len() * CODE_BYTES < count * packed.width;
        if is_listed {
            packed.width = listed_width;
            put_numbers(&mut packed.codes, &codes, CODE_BYTES);
        }
        for (position, &code) in codes.iter().enumerate() {
            let stored = if is_listed { position as u32 + 1 } else { code >> packed.shift };
            self.stored[code as usize] = stored;
        }
        packed.bytes = self.write(cells, packed.area, packed.width);
        for code in codes {
            self.stored[code as usize] = 0;
        }
        packed
    }

    /// Finds the different cells, and the smallest area that holds those that are not empty.
    fn survey(&mut self, Cells { area, cells, .. }: &Cells) -> Packed {
        let seen = self.stored.as_mut_slice();
        let columns = area.columns as usize;
        let mut distinct = Vec::new();
        let (mut left, mut right) = (columns, 0);
        let (mut top, mut bottom) = (usize::MAX, 0);
        for (y, row) in cells.chunks(columns.max(1)).enumerate() {
            let mut x = 0;
            while x < columns {
                let cell = row[x].0;
                x += 1;
                if cell & !Cell::FLAGS == 0 {
                    continue;
                }
                if x <= left {
                    left = x - 1;
                }
                if x > right {
                    right = x;
                }
                if y < top {
                    top = y;
                }
                bottom = y + 1;
                if seen[code!(cell) as usize] == 0 {
                    seen[code!(cell) as usize] = 1;
                    distinct.push(Cell(cell));
                }
            }
        }
        if distinct.is_empty() {
            return Packed::default();
        }
        let area = Area {
            x: area.x.wrapping_add_unsigned(left as u32),
            y: area.y.wrapping_add_unsigned(top as u32),
            columns: (right - left) as u32,
            rows: (bottom - top) as u32,
        };
        Packed { area, distinct, ..Packed::default() }
    }

    /// The cells of `kept`, in `width` bytes each.
    fn write(&self, Cells { area, cells, .. }: &Cells, kept: Area, width: usize) -> Vec<u8> {
        let stored = self.stored.as_slice();
        let columns = kept.columns as usize;
        let mut bytes = vec![0; columns * kept.rows as usize * width];
        let left = kept.x.abs_diff(area.x) as usize;
        let top = kept.y.abs_diff(area.y) as usize;
        for (y, to) in bytes.chunks_mut((columns * width).max(1)).enumerate() {
            let from = &cells[(top + y) * area.columns as usize + left..];
            let mut x = 0;
            while x < columns {
                let cell = from[x].0;
                let mut number = stored[code!(cell) as usize];
                let mut at = x * width;
                while number != 0 {
                    to[at] = number as u8;
                    number >>= 8;
                    at += 1;
                }
                x += 1;
            }
        }
        bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn packed(columns: u32, cells: impl IntoIterator<Item = Cell>) -> Packed {
        let cells: Vec<Cell> = cells.into_iter().collect();
        let area = Area { x: -1, y: 5, columns, rows: cells.len() as u32 / columns };
        Packer::new(10_000).pack(&Cells { area, cells, ..Cells::default() })
    }

    #[test]
    fn a_cell_takes_the_bytes_that_its_layer_needs() {
        let size = |sprites: usize, step: usize, flags: u32| {
            let cells = (0..10_000).map(|index| Cell::new(index % sprites * step, flags));
            let packed = packed(100, cells);
            (packed.bytes.len(), packed.codes.len())
        };
        assert_eq!(size(255, 1, 0), (10_000, 0));
        assert_eq!(size(256, 1, 0), (20_000, 0));
        assert_eq!(size(31, 1, Cell::FLAGS), (10_000, 0));
        assert_eq!(size(255, 1, Cell::FLIP_X), (10_000, 765));
        assert_eq!(size(255, 30, 0), (10_000, 765));
        assert_eq!(size(9_000, 1, Cell::FLIP_X), (30_000, 0));
    }

    #[test]
    fn the_empty_border_is_not_stored() {
        let mut cells = [Cell::EMPTY; 16];
        cells[6] = Cell::new(4, 0);
        cells[9] = Cell::new(0, 0);
        let packed = packed(4, cells);
        assert_eq!(packed.area, Area { x: 0, y: 6, columns: 2, rows: 2 });
        assert_eq!(packed.bytes, [0, 5, 1, 0]);
    }
}
