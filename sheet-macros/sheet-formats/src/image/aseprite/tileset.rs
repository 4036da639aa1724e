//! Tilesets, and the numbers with which a tilemap refers to their tiles.

use super::fields::{Fields, Reading};

pub struct Tileset<'a> {
    pub id: u32,
    pub name: String,
    pub tiles: u32,
    pub tile_size: (u32, u32),
    /// Otherwise tile 0 is drawn, and an empty cell has a number that is past the tileset.
    pub is_zero_empty: bool,
    /// The tiles, one below another. `None` if they are only in another file.
    pub compressed: Option<&'a [u8]>,
}

impl<'a> Tileset<'a> {
    const LINKS_TO_FILE: u32 = 1;
    const HOLDS_TILES: u32 = 2;
    const ZERO_IS_EMPTY: u32 = 4;

    pub fn parse(mut fields: Fields<'a>) -> Reading<Self> {
        let id = fields.dword()?;
        let flags = fields.dword()?;
        let tiles = fields.dword()?;
        let tile_size = fields.size()?;
        let _first_number_shown = fields.short()?;
        let _reserved = fields.bytes(14)?;
        let name = fields.string()?;
        if flags & Self::LINKS_TO_FILE != 0 {
            let _file_id = fields.dword()?;
            let _id_in_that_file = fields.dword()?;
        }
        let mut compressed = None;
        if flags & Self::HOLDS_TILES != 0 {
            let _compressed_len = fields.dword()?;
            compressed = Some(fields.rest());
        }
        let is_zero_empty = flags & Self::ZERO_IS_EMPTY != 0;
        Ok(Self { id, name, tiles, tile_size, is_zero_empty, compressed })
    }
}

/// Which bits of a tilemap's cell mean what.
#[derive(Clone, Copy)]
pub struct TileMasks {
    index: u32,
    flip_x: u32,
    flip_y: u32,
    flip_diagonal: u32,
}

/// A tile as one cell shows it. The diagonal flip, which swaps x and y, comes before the others.
pub struct Tile {
    pub index: usize,
    pub flips_x: bool,
    pub flips_y: bool,
    pub flips_diagonally: bool,
}

impl TileMasks {
    pub fn parse(fields: &mut Fields<'_>) -> Reading<Self> {
        let index = fields.dword()?;
        let flip_x = fields.dword()?;
        let flip_y = fields.dword()?;
        let flip_diagonal = fields.dword()?;
        Ok(Self { index, flip_x, flip_y, flip_diagonal })
    }

    /// `None` if the cell is empty, or its tile is past the tileset.
    pub fn tile(&self, cell: u32, tileset: &Tileset<'_>) -> Option<Tile> {
        let index = (cell & self.index).checked_shr(self.index.trailing_zeros())?;
        if index >= tileset.tiles || (index == 0 && tileset.is_zero_empty) {
            return None;
        }
        Some(Tile {
            index: index as usize,
            flips_x: cell & self.flip_x != 0,
            flips_y: cell & self.flip_y != 0,
            flips_diagonally: cell & self.flip_diagonal != 0,
        })
    }
}
