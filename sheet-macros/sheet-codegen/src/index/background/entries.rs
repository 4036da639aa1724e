//! A tile layer's entries.

use std::collections::{BTreeMap, HashMap};

use sheet_model::diagnostic::Stop;
use sheet_model::map::{Area, Cell, Cells, Layer, Layout, World};

use super::faults;
use super::stamp::Stamp;
use super::tiles::{BLANK, Block, SIDE, Tiles};
use crate::index::context::Context;
use crate::pixels::Pixels;

/// What shows at the places that loose tiles touch, by row and column.
type Stacks = BTreeMap<(usize, usize), Block>;

pub struct Maker<'a> {
    world: &'a World,
    pixels: &'a Pixels,
    context: Context<'a>,
    tiles: Tiles<'a>,
    /// The entries of each cell's parts, row by row. A part has none until it shows by itself.
    entries_of_cell: HashMap<Cell, Vec<Option<u16>>>,
}

impl<'a> Maker<'a> {
    pub fn new(world: &'a World, pixels: &'a Pixels, context: Context<'a>) -> Self {
        Self { world, pixels, context, tiles: Tiles::new(pixels), entries_of_cell: HashMap::new() }
    }

    pub fn into_tiles(self) -> Tiles<'a> {
        self.tiles
    }

    /// The entries that show a layer at time 0. `size` is its level's, in entries.
    pub fn layer(
        &mut self,
        layout: &Layout,
        layer: &Layer,
        cells: &Cells,
        size: (u32, u32),
    ) -> Result<Vec<u8>, Stop> {
        let (width, height) = (size.0 as usize, size.1 as usize);
        let mut bytes = vec![0; width * height * 2];
        let slots = bytes.as_chunks_mut::<2>().0;
        let mut stacks = self.loose_tiles(layer, cells, (width, height))?;

        let cell_size = cells.cell_size.unwrap_or(layout.cell_size);
        let first = if cells.cell_size.is_some() { Area::default() } else { layout.area };
        let (across, down) = (cell_size.0 as usize / SIDE, cell_size.1 as usize / SIDE);
        for row in 0..height.div_ceil(down) {
            for column in 0..width.div_ceil(across) {
                let cell = cells.get(first.x + column as i32, first.y + row as i32);
                let Some(stamp) = self.stamp_in_cell(cell, cell_size)? else { continue };
                let known =
                    self.entries_of_cell.entry(cell).or_insert_with(|| vec![None; across * down]);
                for (part, entry) in known.iter_mut().enumerate() {
                    let (right, lower) = (part % across, part / across);
                    let (x, y) = (column * across + right, row * down + lower);
                    let corner = ((right * SIDE) as i64, (lower * SIDE) as i64);
                    if let Some(stack) = stacks.get_mut(&(y, x)) {
                        *stack = laid_over(stack, &stamp.block(corner, self.pixels));
                    } else if x < width && y < height {
                        // One sprite is all in one bank.
                        *entry = entry
                            .or_else(|| self.tiles.entry_for(&stamp.block(corner, self.pixels)));
                        slots[y * width + x] = entry.unwrap_or(0).to_le_bytes();
                    }
                }
            }
        }
        for ((y, x), stack) in stacks {
            let fault = || faults::in_no_bank(layer, (x * SIDE, y * SIDE), self.context);
            slots[y * width + x] = self.tiles.entry_for(&stack).ok_or_else(fault)?.to_le_bytes();
        }
        Ok(bytes)
    }

    /// A background has one tile at a place, so those that lie over others are flattened with them.
    fn loose_tiles(
        &self,
        layer: &Layer,
        cells: &Cells,
        (width, height): (usize, usize),
    ) -> Result<Stacks, Stop> {
        let mut stacks = Stacks::new();
        for loose in &cells.loose {
            let Some(stamp) = self.stamp(loose.cell) else { continue };
            if loose.opacity < 1.0 {
                return Err(faults::faded(layer, loose.position, self.context));
            }
            let (left, top) = (i64::from(loose.position.0), i64::from(loose.position.1));
            let touched = |start: i64, len: u32, places: usize| {
                let end = (start + i64::from(len)).max(0) as usize;
                start.max(0) as usize / SIDE..end.div_ceil(SIDE).min(places)
            };
            for y in touched(top, stamp.size.1, height) {
                for x in touched(left, stamp.size.0, width) {
                    let corner = ((x * SIDE) as i64 - left, (y * SIDE) as i64 - top);
                    let stack = stacks.entry((y, x)).or_insert(BLANK);
                    *stack = laid_over(&stamp.block(corner, self.pixels), stack);
                }
            }
        }
        Ok(stacks)
    }

    /// What a cell shows at time 0, unless it is empty.
    fn stamp(&self, cell: Cell) -> Option<Stamp> {
        let atlas = &self.context.sheet.atlas;
        let sprite = cell.sprite()?;
        let animation = self.world.tiles[sprite].animation;
        let shown = animation.map_or(sprite, |clip| atlas.clips[clip].steps[0].sprite);
        Some(Stamp::new(shown, atlas.sprites[shown].cut.size, cell))
    }

    fn stamp_in_cell(&self, cell: Cell, cell_size: (u32, u32)) -> Result<Option<Stamp>, Stop> {
        let (Some(sprite), Some(stamp)) = (cell.sprite(), self.stamp(cell)) else {
            return Ok(None);
        };
        if stamp.size != cell_size || self.world.tiles[sprite].offset != (0, 0) {
            return Err(faults::misfit(stamp.sprite, self.context));
        }
        Ok(Some(stamp))
    }
}

fn laid_over(upper: &Block, lower: &Block) -> Block {
    std::array::from_fn(|at| if upper[at] == 0 { lower[at] } else { upper[at] })
}
