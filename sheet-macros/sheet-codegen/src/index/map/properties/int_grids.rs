//! The values of LDtk's IntGrids, as an enum for each.

use std::collections::HashMap;

use sheet_model::diagnostic::{Report, Stop};
use sheet_model::map::{self, Declarations, IntGridValue, World};

use super::enums::Enum;
use super::names::TypeNames;
use crate::index::map::column::Column;

pub struct IntGrid {
    pub values: Enum,
    /// Each value's number in the editor.
    pub numbers: Vec<u32>,
    /// Each level's first cell among all of them, and then its size in cells.
    pub starts: Column,
    pub columns: Column,
    pub rows: Column,
    /// The bits of one cell, which holds its value's position plus 1, or else 0.
    pub bits: u32,
    /// How many cells one of `cells` holds, from its lowest bit.
    pub per_number: u32,
    pub cells: Column,
}

pub(super) fn make(
    declarations: &Declarations,
    world: &World,
    names: &mut TypeNames,
    report: &Report,
) -> Result<Vec<IntGrid>, Stop> {
    let mut grids = Vec::new();
    for map::IntGrid { name, values, span } in &declarations.int_grids {
        let name_of = |IntGridValue { number, name, .. }: &IntGridValue| {
            if name.is_empty() { format!("Value{number}") } else { name.clone() }
        };
        let type_name = names.of(name, "Grid");
        let made = Enum::new(name, type_name, values.iter().map(name_of).collect(), *span, report)?;
        grids.push(IntGrid::new(made, values.iter().map(|value| value.number).collect(), world));
    }
    Ok(grids)
}

impl IntGrid {
    fn new(values: Enum, numbers: Vec<u32>, world: &World) -> Self {
        let codes: HashMap<u32, u32> = numbers.iter().copied().zip(1..).collect();
        let [mut starts, mut columns, mut rows, mut cells] =
            std::array::from_fn(|_| Column::default());
        let mut all = Vec::new();
        for (index, level) in world.levels.iter().enumerate() {
            let mut namesakes =
                level.layout.layers.iter().filter(|layer| layer.name == values.name);
            let Some(grid) = namesakes.find_map(|layer| layer.numbers.as_ref()) else { continue };
            starts.set_unless_zero(index, all.len() as u32);
            columns.set_unless_zero(index, grid.columns);
            rows.set_unless_zero(index, grid.values.len() as u32 / grid.columns.max(1));
            all.extend(grid.values.iter().map(|number| codes.get(number).copied().unwrap_or(0)));
        }
        let bits = (usize::BITS - numbers.len().leading_zeros()).next_power_of_two();
        let per_number = (8 / bits).max(1);
        for (index, codes) in all.chunks(per_number as usize).enumerate() {
            cells.set_unless_zero(index, codes.iter().rfold(0, |sum, code| (sum << bits) | code));
        }
        Self { values, numbers, starts, columns, rows, bits, per_number, cells }
    }
}
