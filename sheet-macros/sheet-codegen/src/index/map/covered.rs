//! The cells that an opaque tile of a higher layer covers, which `draw_map` can leave out.
//!
//! A layer may have millions, and the macro runs unoptimised, so the loops here call no function.

use sheet_model::atlas::Atlas;
use sheet_model::map::{Area, Cell, Cells, Content, Orientation, World};

use super::layers::{Grid, LayerTable, sprites_shown};
use crate::index::context::Context;
use crate::pixels::Pixels;

/// With fewer than one in this many of its tiles covered, testing each would cost a layer more
/// than leaving those out saves.
const LEAST_SHARE: usize = 32;

/// Where a cell's fit is kept. Flips make no difference to that, and swapped axes may.
macro_rules! slot {
    ($cell:expr) => {
        2 * ($cell & !Cell::FLAGS) as usize + ($cell & Cell::SWAP_AXES != 0) as usize
    };
}

/// How a tile lies in its cell, at every step of its animation.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// Some of it may be in another cell.
    Beyond,
    Within,
    /// It is within, and leaves nothing of what is under it.
    Covering,
}

/// Layers that have the same one have their cells in the same places, wherever the view is.
#[derive(PartialEq)]
struct Placing {
    grid: Grid,
    area: Area,
    offset: (i32, i32),
    parallax: (i32, i32),
}

/// Sets each layer's `covered`.
pub fn mark(world: &World, tables: &mut [LayerTable], context: Context<'_>) {
    // Only a canvas that draws linked pixels reads it.
    let Some(pixels) = context.pixels.filter(|pixels| pixels.bundle.is_none()) else { return };
    let mut fits = Fits::new(world, &context.sheet.atlas, pixels);
    let mut tables = tables.iter_mut().rev();
    for level in world.levels.iter().rev() {
        // For each cell of each placing, whether a layer so far covers it.
        let mut covers: Vec<(Placing, Vec<bool>)> = Vec::new();
        for (layer, table) in level.layout.layers.iter().rev().zip(&mut tables) {
            let Content::Tiles(cells) = &layer.content else { continue };
            let LayerTable { grid, offset, parallax, .. } = *table;
            if !table.is_drawn() || !matches!(grid.orientation, Orientation::Orthogonal(_)) {
                continue;
            }
            let placing = Placing { grid, area: cells.area, offset, parallax };
            let can_cover = fits.learn(table) && table.opacity == u8::MAX;
            let mut known = covers.iter().position(|(other, _)| *other == placing);
            if known.is_none() && can_cover {
                known = Some(covers.len());
                covers.push((placing, vec![false; cells.cells.len()]));
            }
            if let Some(known) = known {
                table.covered =
                    pass(cells, table.cells.area, &fits, &mut covers[known].1, can_cover);
            }
        }
    }
}

/// Returns a bit for each cell of `stored` that is covered, or nothing if too few are. With
/// `can_cover`, it marks those that this layer covers in turn.
fn pass(
    Cells { area, cells, .. }: &Cells,
    stored: Area,
    fits: &Fits<'_>,
    is_covered: &mut [bool],
    can_cover: bool,
) -> Vec<u8> {
    let cells = cells.as_slice();
    let fits = fits.by_slot.as_slice();
    let (columns, rows) = (stored.columns as usize, stored.rows as usize);
    let left = stored.x.abs_diff(area.x) as usize;
    let top = stored.y.abs_diff(area.y) as usize;
    let mut bits = vec![0; (columns * rows).div_ceil(8)];
    let bytes = bits.as_mut_slice();
    let (mut filled, mut covered) = (0, 0);
    for row in 0..rows {
        let start = (top + row) * area.columns as usize + left;
        let mut column = 0;
        while column < columns {
            let (at, bit) = (start + column, row * columns + column);
            column += 1;
            let cell = cells[at].0;
            if cell & !Cell::FLAGS == 0 {
                continue;
            }
            filled += 1;
            match fits[slot!(cell)] {
                Fit::Within | Fit::Covering if is_covered[at] => {
                    bytes[bit / 8] |= 1 << (bit % 8);
                    covered += 1;
                }
                Fit::Covering if can_cover => is_covered[at] = true,
                _ => {}
            }
        }
    }
    if covered * LEAST_SHARE < filled {
        bits.clear();
    }
    bits
}

/// The fit of each tile of the layer at hand.
struct Fits<'a> {
    world: &'a World,
    atlas: &'a Atlas,
    pixels: &'a Pixels,
    by_slot: Vec<Fit>,
}

impl<'a> Fits<'a> {
    fn new(world: &'a World, atlas: &'a Atlas, pixels: &'a Pixels) -> Self {
        Self { world, atlas, pixels, by_slot: vec![Fit::Beyond; 2 * (atlas.sprites.len() + 1)] }
    }

    /// Takes up a layer, and tells whether any of its tiles covers a cell.
    fn learn(&mut self, table: &LayerTable) -> bool {
        let mut has_covering = false;
        for &cell in &table.cells.distinct {
            let fit = self.of_cell(cell, table.grid.cell_size).unwrap_or(Fit::Beyond);
            self.by_slot[slot!(cell.0)] = fit;
            has_covering |= fit == Fit::Covering;
        }
        has_covering
    }

    fn of_cell(&self, cell: Cell, cell_size: (i32, i32)) -> Option<Fit> {
        let steps = sprites_shown(cell.sprite()?, self.world, self.atlas).into_iter();
        steps.map(|sprite| self.of_sprite(sprite, cell.has(Cell::SWAP_AXES), cell_size)).min()
    }

    fn of_sprite(&self, sprite: usize, is_swapped: bool, cell_size: (i32, i32)) -> Fit {
        let (width, height) = self.atlas.sprites[sprite].cut.size;
        let (width, height) = if is_swapped { (height, width) } else { (width, height) };
        let spare =
            (i64::from(cell_size.0) - i64::from(width), i64::from(cell_size.1) - i64::from(height));
        // A tile stands in its cell's bottom left corner, until its offset moves it.
        let (right, down) = self.world.tiles[sprite].offset;
        if !(0..=spare.0).contains(&right.into()) || !(-spare.1..=0).contains(&down.into()) {
            Fit::Beyond
        } else if spare == (0, 0) && self.pixels.entries[sprite].is_opaque {
            Fit::Covering
        } else {
            Fit::Within
        }
    }
}
