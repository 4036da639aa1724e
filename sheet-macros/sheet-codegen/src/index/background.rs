//! A map as the Game Boy Advance's backgrounds: tiles of 8 x 8, and an entry for each place.

use std::collections::HashMap;

use sheet_model::diagnostic::{Diagnostic, Stop};
use sheet_model::encoding::Encoding;
use sheet_model::map::{Cell, Cells, Content, Layout, Orientation, World};
use sheet_model::options::Opt;
use sheet_model::pixel_format::HasFacts;
use sheet_model::wording::thousands;

use super::context::Context;
use crate::pixels::Pixels;

const SIDE: usize = 8;
/// An entry has ten bits for its tile.
const MOST_TILES: usize = 1_024;
const FLIP_ACROSS: u16 = 1 << 10;
const FLIP_DOWN: u16 = 1 << 11;
const BANK_SHIFT: u16 = 12;
/// Of all layers together. They fill the largest cartridge.
const MOST_ENTRIES: u64 = 16 << 20;

/// The indices of a tile, row by row.
type Tile = [u8; SIDE * SIDE];

pub struct Background {
    /// As video memory takes them. The first is blank.
    pub tiles: Vec<u8>,
    /// The entries across and down each layer.
    pub size: (usize, usize),
    /// Each layer's entries, little-endian. Only tile layers have any.
    pub layers: Vec<Vec<u8>>,
}

impl Background {
    /// Returns `None` unless the map's pixels are tiles.
    pub fn make(world: &World, context: Context<'_>) -> Result<Option<Self>, Stop> {
        let is_tiles = |pixels: &&Pixels| pixels.plan.encoding == Encoding::Tiles;
        let Some(pixels) = context.pixels.filter(is_tiles) else { return Ok(None) };
        let layout = &world.levels[0].layout;
        check_grid(layout, context)?;
        let mut maker = Maker::new(layout, world, pixels, context);
        let mut layers = Vec::new();
        for layer in &layout.layers {
            layers.push(match &layer.content {
                Content::Tiles(cells) => maker.layer(cells)?,
                Content::Image { .. } | Content::Objects(_) => Vec::new(),
            });
        }
        if maker.tiles.len() > MOST_TILES {
            let message = format!(
                "this map has {} different tiles of 8 x 8, and a background holds 1,024",
                thousands(maker.tiles.len())
            );
            return Err(refuse(
                Diagnostic::new(message).at(layout.span),
                "use fewer tiles",
                context,
            ));
        }
        Ok(Some(Self { tiles: maker.tile_bytes(), size: maker.size(), layers }))
    }

    pub fn bytes(&self) -> u64 {
        let entries: usize = self.layers.iter().map(Vec::len).sum();
        (self.tiles.len() + entries) as u64
    }
}

fn refuse(diagnostic: Diagnostic, way_out: &str, context: Context<'_>) -> Stop {
    let other = Opt::Encoding.spell(context.report.caller(), "fastest");
    let help = format!("{way_out}; or draw it on a canvas, with {other}");
    context.report.fatal(diagnostic.help(help).blame(Opt::Encoding))
}

fn check_grid(layout: &Layout, context: Context<'_>) -> Result<(), Stop> {
    let (width, height) = layout.cell_size;
    let is_tiles = |content: &Content| matches!(content, Content::Tiles(_));
    let layers = layout.layers.iter().filter(|layer| is_tiles(&layer.content)).count() as u64;
    let cells = u64::from(layout.area.columns) * u64::from(layout.area.rows);
    let entries = (cells * layers).saturating_mul(u64::from(width / 8) * u64::from(height / 8));
    let (message, way_out) = if layout.orientation == Orientation::Isometric {
        ("a background can't be isometric".into(), "make the map orthogonal")
    } else if width % 8 != 0 || height % 8 != 0 {
        let message = format!("cells of {width} x {height} can't be made of tiles of 8 x 8");
        (message, "make their sides multiples of 8")
    } else if entries > MOST_ENTRIES {
        let limit = thousands(MOST_ENTRIES);
        (format!("this map's entries are past the limit of {limit}"), "split the map")
    } else {
        return Ok(());
    };
    Err(refuse(Diagnostic::new(message).at(layout.span), way_out, context))
}

struct Maker<'a> {
    layout: &'a Layout,
    world: &'a World,
    pixels: &'a Pixels,
    context: Context<'a>,
    /// The tiles across and down one cell.
    across: usize,
    down: usize,
    tiles: Vec<Tile>,
    /// The entry, less its bank, that shows each tile so far and each of its mirror images.
    entry_of_tile: HashMap<Tile, u16>,
    /// The entries of each cell so far, row by row.
    entries_of_cell: HashMap<Cell, Vec<u16>>,
}

impl<'a> Maker<'a> {
    fn new(layout: &'a Layout, world: &'a World, pixels: &'a Pixels, context: Context<'a>) -> Self {
        let blank = [0; SIDE * SIDE];
        Self {
            layout,
            world,
            pixels,
            context,
            across: layout.cell_size.0 as usize / SIDE,
            down: layout.cell_size.1 as usize / SIDE,
            tiles: vec![blank],
            entry_of_tile: HashMap::from([(blank, 0)]),
            entries_of_cell: HashMap::new(),
        }
    }

    fn size(&self) -> (usize, usize) {
        let area = self.layout.area;
        (area.columns as usize * self.across, area.rows as usize * self.down)
    }

    fn layer(&mut self, cells: &Cells) -> Result<Vec<u8>, Stop> {
        let area = self.layout.area;
        let (width, height) = self.size();
        let mut bytes = vec![0; width * height * 2];
        let slots = bytes.as_chunks_mut::<2>().0;
        for row in 0..area.rows as usize {
            for column in 0..area.columns as usize {
                let cell = cells.get(area.x + column as i32, area.y + row as i32);
                let Some(sprite) = cell.sprite() else { continue };
                if !self.entries_of_cell.contains_key(&cell) {
                    let entries = self.split(cell, sprite)?;
                    self.entries_of_cell.insert(cell, entries);
                }
                for (part, entry) in self.entries_of_cell[&cell].iter().enumerate() {
                    let x = column * self.across + part % self.across;
                    let y = row * self.down + part / self.across;
                    slots[y * width + x] = entry.to_le_bytes();
                }
            }
        }
        Ok(bytes)
    }

    /// The entries that show a cell at time 0.
    fn split(&mut self, cell: Cell, sprite: usize) -> Result<Vec<u16>, Stop> {
        let atlas = &self.context.sheet.atlas;
        let tile = &self.world.tiles[sprite];
        let sprite = tile.animation.map_or(sprite, |clip| atlas.clips[clip].steps[0].sprite);
        let (width, height) = atlas.sprites[sprite].cut.size;
        let size = if cell.has(Cell::SWAP_AXES) { (height, width) } else { (width, height) };
        if size != self.layout.cell_size || tile.offset != (0, 0) {
            let diagnostic = atlas.sprites[sprite]
                .diagnostic("does not fill exactly one cell, as a background's tiles must");
            let way_out =
                "give its tileset the map's tile size and no offset, or make it an object";
            return Err(refuse(diagnostic, way_out, self.context));
        }
        let bank = u16::from(self.pixels.entries[sprite].bank());
        let mut entries = Vec::new();
        for part in 0..self.across * self.down {
            let left = part % self.across * SIDE;
            let top = part / self.across * SIDE;
            let tile = std::array::from_fn(|at| {
                self.index_at(sprite, cell, left + at % SIDE, top + at / SIDE)
            });
            entries.push(self.entry_for(tile) | bank << BANK_SHIFT);
        }
        Ok(entries)
    }

    /// The index that a sprite shows at (`x`, `y`) of a cell, turned as that cell is.
    fn index_at(&self, sprite: usize, cell: Cell, x: usize, y: usize) -> u8 {
        let x = if cell.has(Cell::FLIP_X) { self.across * SIDE - 1 - x } else { x };
        let y = if cell.has(Cell::FLIP_Y) { self.down * SIDE - 1 - y } else { y };
        let (x, y, across) =
            if cell.has(Cell::SWAP_AXES) { (y, x, self.down) } else { (x, y, self.across) };
        let tile = y / SIDE * across + x / SIDE;
        let bits = self.pixels.plan.format.bits();
        let first_bit = (tile * SIDE * SIDE + y % SIDE * SIDE + x % SIDE) * bits;
        let bytes = &self.pixels.blobs[self.pixels.entries[sprite].blob].bytes;
        (bytes[first_bit / 8] >> (first_bit % 8)) & (u8::MAX >> (8 - bits))
    }

    fn entry_for(&mut self, tile: Tile) -> u16 {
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

    fn tile_bytes(&self) -> Vec<u8> {
        let indices = self.tiles.as_flattened();
        if self.pixels.plan.format.bits() == 8 {
            return indices.to_vec();
        }
        indices.as_chunks().0.iter().map(|[left, right]| left | right << 4).collect()
    }
}
