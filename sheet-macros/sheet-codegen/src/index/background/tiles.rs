//! The tiles of 8 x 8 that all the layers share.

use std::collections::HashMap;

use sheet_model::pixel_format::HasFacts;

use crate::pixels::Pixels;

pub const SIDE: usize = 8;
/// An entry has ten bits for its tile.
pub const MOST_TILES: usize = 1_024;
const FLIP_ACROSS: u16 = 1 << 10;
const FLIP_DOWN: u16 = 1 << 11;
const BANK_SHIFT: u16 = 12;

/// What a place shows, row by row, as positions in the whole palette. 0 is invisible.
pub type Block = [u8; SIDE * SIDE];
pub const BLANK: Block = [0; SIDE * SIDE];

/// Like a block, with indices that count from the start of a bank.
type Tile = [u8; SIDE * SIDE];

pub struct Tiles<'a> {
    bits: usize,
    colors: &'a [[u8; 4]],
    tiles: Vec<Tile>,
    /// The entry, less its bank, that shows each tile so far and each of its mirror images.
    entry_of_tile: HashMap<Tile, u16>,
}

impl<'a> Tiles<'a> {
    pub fn new(pixels: &'a Pixels) -> Self {
        Self {
            bits: pixels.plan.format.bits(),
            colors: pixels.palette.as_ref().map_or(&[], |palette| &palette.colors),
            tiles: vec![BLANK],
            entry_of_tile: HashMap::from([(BLANK, 0)]),
        }
    }

    pub fn count(&self) -> usize {
        self.tiles.len()
    }

    /// The entry that shows a block, unless no one bank has all its colours.
    pub fn entry_for(&mut self, block: &Block) -> Option<u16> {
        let first = block.iter().find(|position| **position != 0);
        let own = first.map_or(0, |position| usize::from(*position) >> self.bits);
        let mut banks = [own].into_iter().chain(0..self.colors.len() >> self.bits);
        let (bank, tile) = banks.find_map(|bank| Some((bank, self.in_bank(block, bank)?)))?;
        Some(self.add(tile) | (bank as u16) << BANK_SHIFT)
    }

    fn in_bank(&self, block: &Block, bank: usize) -> Option<Tile> {
        let start = bank << self.bits;
        let end = self.colors.len().min(start + (1 << self.bits));
        let mut tile = BLANK;
        for (index, position) in tile.iter_mut().zip(block.map(usize::from)) {
            if position == 0 {
                continue;
            }
            let found = if position >> self.bits == bank {
                position
            } else {
                (start + 1..end).find(|other| self.colors[*other] == self.colors[position])?
            };
            *index = (found - start) as u8;
        }
        Some(tile)
    }

    fn add(&mut self, tile: Tile) -> u16 {
        if let Some(entry) = self.entry_of_tile.get(&tile) {
            return *entry;
        }
        // Past the limit the number is wrong, but the tiles are still counted for the message.
        let number = (self.tiles.len() % MOST_TILES) as u16;
        self.tiles.push(tile);
        // A position's low three bits are its column, and the next three its row.
        let mirrors =
            [(0, 0), (FLIP_ACROSS, 0o07), (FLIP_DOWN, 0o70), (FLIP_ACROSS | FLIP_DOWN, 0o77)];
        for (flips, reversed_bits) in mirrors {
            let mirrored = std::array::from_fn(|at| tile[at ^ reversed_bits]);
            self.entry_of_tile.entry(mirrored).or_insert(number | flips);
        }
        number
    }

    /// As video memory takes them.
    pub fn bytes(&self) -> Vec<u8> {
        let indices = self.tiles.as_flattened();
        if self.bits == 8 {
            return indices.to_vec();
        }
        indices.as_chunks().0.iter().map(|[left, right]| left | right << 4).collect()
    }
}
