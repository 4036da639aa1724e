//! A layer's loose tiles, as further grids that are drawn one after another.
//!
//! Each tile goes in the cell of its top left corner, with a nudge from there. It takes the lowest
//! ply in which it is still drawn after every earlier tile that it may overlap.

use std::collections::HashMap;

use sheet_model::atlas::Atlas;
use sheet_model::diagnostic::{Diagnostic, Stop};
use sheet_model::geometry::round;
use sheet_model::limits;
use sheet_model::map::{Area, Cell, Layer, LooseTile, World};
use sheet_model::wording::{Quoted, thousands};

use super::cells::{CODE_BYTES, Packed, code_of};
use super::column::width_of;
use super::tiles::shift_of;
use crate::columns::put_numbers;
use crate::index::context::Context;

/// A row and a column, which sort in the order of drawing.
type Slot = (i32, i32);

/// All of a tile but its cell.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Look {
    pub cell: Cell,
    /// From where it would be in its cell.
    pub nudge: (i16, i16),
    pub opacity: u8,
}

pub struct Ply {
    pub cells: Packed,
    /// One for each of its codes.
    pub looks: Vec<Look>,
}

impl Ply {
    /// The runtime's `nudges`.
    pub fn nudges(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for Look { nudge, opacity, .. } in &self.looks {
            bytes.extend(nudge.0.to_le_bytes().into_iter().chain(nudge.1.to_le_bytes()));
            bytes.push(*opacity);
        }
        bytes
    }
}

/// `room` is the cells that all plies may still take.
pub fn make(
    (layer, loose): (&Layer, &[LooseTile]),
    cell_size: (i32, i32),
    world: &World,
    room: &mut u64,
    context: Context<'_>,
) -> Result<Vec<Ply>, Stop> {
    let refuse = |what: String| {
        let message = format!("the layer {} has {what}", Quoted(&layer.name));
        let help = "move some of its tiles to another layer or level, or nearer to the grid";
        context.report.fatal(Diagnostic::new(message).at(layer.span).help(help))
    };
    let mut plies: Vec<Vec<(Slot, Look)>> = Vec::new();
    // For each cell, the last tile to be drawn of those that reach into it.
    let mut last: HashMap<Slot, (usize, Slot)> = HashMap::new();
    for tile in loose {
        let Some((slot, look, far)) = place(tile, cell_size, world, &context.sheet.atlas) else {
            return Err(refuse("a tile that is over 32,767 pixels from its cell".into()));
        };
        let covered =
            (slot.0..=far.0).flat_map(|row| (slot.1..=far.1).map(move |column| (row, column)));
        let spanned = u64::from(far.0.abs_diff(slot.0) + 1) * u64::from(far.1.abs_diff(slot.1) + 1);
        *room = room.checked_sub(spanned).ok_or_else(|| refuse(too_many_cells()))?;
        let under = covered.clone().filter_map(|cell| last.get(&cell)).max();
        let ply = under.map_or(0, |&(ply, earlier)| ply + usize::from(earlier >= slot));
        if ply == limits::PLIES {
            return Err(refuse(format!("over {} tiles on each other", limits::PLIES)));
        }
        last.extend(covered.map(|cell| (cell, (ply, slot))));
        plies.resize_with(plies.len().max(ply + 1), Vec::new);
        plies[ply].push((slot, look));
    }
    plies.iter().map(|tiles| pack(tiles, room).ok_or_else(|| refuse(too_many_cells()))).collect()
}

fn too_many_cells() -> String {
    format!("stacked tiles that pass the limit of {} cells", thousands(limits::PLY_CELLS))
}

/// A tile's cell and its look, and the cell of its bottom right pixel.
fn place(
    tile: &LooseTile,
    (width, height): (i32, i32),
    world: &World,
    atlas: &Atlas,
) -> Option<(Slot, Look, Slot)> {
    let sprite = tile.cell.sprite()?;
    let mut size = atlas.sprites[sprite].cut.size;
    if tile.cell.has(Cell::SWAP_AXES) {
        size = (size.1, size.0);
    }
    let (x, y) = tile.position;
    let (across, down) = shift_of(&world.tiles[sprite], size.1, world);
    let down = down + i64::from(height) - i64::from(world.levels[0].layout.cell_size.1);
    let nudge = (
        (i64::from(x.rem_euclid(width)) - across).try_into().ok()?,
        (i64::from(y.rem_euclid(height)) - down).try_into().ok()?,
    );
    let look = Look { cell: tile.cell, nudge, opacity: round(tile.opacity * 255.0) as u8 };
    let slot_of = |x: i32, y: i32| (y.div_euclid(height), x.div_euclid(width));
    let right = x.saturating_add_unsigned(size.0.saturating_sub(1));
    let bottom = y.saturating_add_unsigned(size.1.saturating_sub(1));
    Some((slot_of(x, y), look, slot_of(right, bottom)))
}

fn pack(tiles: &[(Slot, Look)], room: &mut u64) -> Option<Ply> {
    let (rows, columns) = (tiles.iter().map(|tile| tile.0.0), tiles.iter().map(|tile| tile.0.1));
    let (x, y) = (columns.clone().min()?, rows.clone().min()?);
    let area = Area {
        x,
        y,
        columns: columns.max()?.abs_diff(x).checked_add(1)?,
        rows: rows.max()?.abs_diff(y).checked_add(1)?,
    };
    let count = u64::from(area.columns) * u64::from(area.rows);
    *room = room.checked_sub(count)?;

    let mut looks = Vec::new();
    let mut known = HashMap::new();
    let mut stored = vec![0; count as usize];
    for &((row, column), look) in tiles {
        let at = row.abs_diff(y) as usize * area.columns as usize + column.abs_diff(x) as usize;
        stored[at] = *known.entry(look).or_insert_with(|| {
            looks.push(look);
            looks.len() as u32
        });
    }
    let distinct: Vec<Cell> = looks.iter().map(|look| look.cell).collect();
    let mut cells = Packed { area, width: width_of(looks.len() as u32), ..Packed::default() };
    put_numbers(&mut cells.bytes, &stored, cells.width);
    let codes: Vec<u32> = distinct.iter().map(|cell| code_of(*cell)).collect();
    put_numbers(&mut cells.codes, &codes, CODE_BYTES);
    Some(Ply { cells: Packed { distinct, ..cells }, looks })
}
