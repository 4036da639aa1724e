//! What a layer's list of tiles comes to by itself, so that it can be remembered by its text.

use sheet_model::diagnostic::{Report, Stop};
use sheet_model::geometry::Rect;
use sheet_model::map::{Cell, LooseTile};
use sheet_model::memory::Stored;
use sheet_model::source::Span;

use super::sprites::Sprites;
use super::tilesets::Part;

/// Its cells number the list's own `uses`, and not the project's sprites.
pub struct TileList {
    /// The number in each [`Cell`], row by row.
    pub cells: Vec<u32>,
    pub loose: Vec<LooseTile>,
    pub uses: Vec<FirstUse>,
}

/// Where a list first has one of its tileset's tiles.
pub struct FirstUse {
    pub rect: Rect,
    /// The entry's span, counted from the start of the list, which an edit before it moves.
    pub range: (u32, u32),
}

impl TileList {
    /// Its cells and loose tiles, with the project's numbers. `start` is the start of the list.
    pub fn numbered(
        mut self,
        tileset: usize,
        start: Span,
        sprites: &mut Sprites,
        report: &Report,
    ) -> Result<(Vec<Cell>, Vec<LooseTile>), Stop> {
        let mut numbers = vec![Cell::EMPTY.0];
        for FirstUse { rect, range } in self.uses {
            let span = Span { start: start.start + range.0, end: start.start + range.1, ..start };
            numbers
                .push(Cell::new(sprites.of_part_at(Part::new(tileset, rect), span, report)?, 0).0);
        }
        let numbers = numbers.as_slice();
        let renumber =
            |own: u32| Cell(numbers[(own & !Cell::FLAGS) as usize] | (own & Cell::FLAGS));
        for tile in &mut self.loose {
            tile.cell = renumber(tile.cell.0);
        }
        Ok((self.cells.into_iter().map(renumber).collect(), self.loose))
    }
}

impl Stored for TileList {
    fn store(&self, bytes: &mut Vec<u8>) {
        let mut loose = Vec::new();
        for &LooseTile { position: (x, y), cell, opacity } in &self.loose {
            let bits = opacity.to_bits();
            loose.extend_from_slice(&[
                x as u32,
                y as u32,
                cell.0,
                (bits >> 32) as u32,
                bits as u32,
            ]);
        }
        let mut uses = Vec::new();
        for &FirstUse { rect: Rect { x, y, w, h }, range: (start, end) } in &self.uses {
            uses.extend_from_slice(&[x, y, w, h, start, end]);
        }
        for words in [&self.cells, &loose, &uses] {
            words.store(bytes);
        }
    }

    fn load(bytes: &mut &[u8]) -> Option<Self> {
        let mut list = Self { cells: Stored::load(bytes)?, loose: Vec::new(), uses: Vec::new() };
        for &[x, y, cell, high, low] in Vec::<u32>::load(bytes)?.as_chunks().0 {
            let opacity = f64::from_bits(u64::from(high) << 32 | u64::from(low));
            list.loose.push(LooseTile {
                position: (x as i32, y as i32),
                cell: Cell(cell),
                opacity,
            });
        }
        for &[x, y, w, h, start, end] in Vec::<u32>::load(bytes)?.as_chunks().0 {
            list.uses.push(FirstUse { rect: Rect { x, y, w, h }, range: (start, end) });
        }
        Some(list)
    }
}
