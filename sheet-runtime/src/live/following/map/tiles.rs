//! Each tile's animation and its place in a cell, by its live number.

use alloc::vec::Vec;

use sheet_codegen::index::map::column::{Column, folded};
use sheet_codegen::index::map::tiles::shift_of;
use sheet_model::atlas::Atlas;

use super::Sources;
use super::store::{Store, rect};
use crate::map::tables::animations::{Animations, HEADER_BYTES, STEP_BYTES};
use crate::map::tables::{Shifts, Uses, WorldTable};

/// The live numbers of sprites: those of `Sprite::ALL`, and then the save's new ones.
#[derive(Clone, Copy)]
pub(super) struct Numbering<'a> {
    pub(super) of_save: &'a [usize],
    pub(super) named: usize,
}

/// Where a number comes from.
#[derive(Clone, Copy)]
pub(super) enum Age {
    Saved,
    /// An earlier save's new tiles are not kept, since they have no name to be kept by.
    Earlier,
}

impl Numbering<'_> {
    pub(super) fn of(self, sprite: usize, age: Age) -> Option<usize> {
        match age {
            Age::Saved => self.of_save.get(sprite).copied(),
            Age::Earlier => Some(sprite).filter(|sprite| *sprite < self.named),
        }
    }
}

/// A tile that the save doesn't have keeps what it had in `old`.
pub(super) fn world(
    sources: &Sources<'_>,
    atlas: &Atlas,
    old: &WorldTable,
    store: &mut Store,
) -> WorldTable {
    let (world, tables, numbering) = (&sources.map.world, &sources.map.tables, sources.numbering);
    let mut positions = alloc::vec![None; numbering.named + numbering.of_save.len()];
    for (position, number) in numbering.of_save.iter().enumerate() {
        if let Some(slot) = positions.get_mut(*number) {
            *slot = Some(position);
        }
    }
    let saved = Animations {
        starts: store.column(&tables.tiles.animation_starts),
        records: store.0.slice(tables.tiles.animations.clone()),
    };

    let [mut across, mut down, mut down_if_swapped, mut starts] = <[Column; 4]>::default();
    let mut records = Vec::new();
    for (number, position) in positions.into_iter().enumerate() {
        let tile = position.and_then(|at| world.tiles.get(at).zip(atlas.sprites.get(at)));
        let (upright, swapped, record) = match position.zip(tile) {
            Some((position, (tile, sprite))) => {
                let (width, height) = sprite.cut.size;
                let (upright, swapped) =
                    (shift_of(tile, height, world), shift_of(tile, width, world));
                let record = record_of(&saved, position, |step| numbering.of(step, Age::Saved));
                ((upright.0 as i32, upright.1 as i32), swapped.1 as i32, record)
            }
            None if number < numbering.named => {
                let step_of = |step| numbering.of(step, Age::Earlier).or(Some(number));
                let record = record_of(&old.animations, number, step_of);
                (old.shifts_of_all.of(number, false), old.shifts.of(number, true).1, record)
            }
            None => continue,
        };
        across.set_unless_zero(number, folded(upright.0));
        down.set_unless_zero(number, folded(upright.1));
        down_if_swapped.set_unless_zero(number, folded(swapped));
        if let Some(record) = record {
            starts.set(number, records.len() as u32);
            records.extend(record);
        }
    }

    let [across, down, down_if_swapped, starts] =
        [across, down, down_if_swapped, starts].map(|column| store.column(&column));
    let shifts = Shifts { across, down, down_if_swapped };
    WorldTable {
        // A canvas of indices never has a tint.
        uses: Uses { tint: tables.uses.tint || old.uses.tint, ..WorldTable::ANY.uses },
        animations: Animations { starts, records: store.0.slice(records) },
        cell_height: world.levels.first().map_or(0, |level| level.layout.cell_size.1 as i32),
        shifts,
        shifts_of_all: shifts,
        reach_of_all: rect(tables.reach_of_all).union(old.reach_of_all),
        ..WorldTable::ANY
    }
}

/// A sprite's animation, if it has one, with each step's sprite renumbered.
fn record_of(
    animations: &Animations,
    sprite: usize,
    renumber: impl Fn(usize) -> Option<usize>,
) -> Option<Vec<u8>> {
    let start = animations.starts.get(sprite)? as usize;
    let (header, steps) = animations.records.get(start..)?.split_first_chunk::<HEADER_BYTES>()?;
    let mut record = header.to_vec();
    for &[ref last_ms @ .., low, high] in steps.as_chunks::<STEP_BYTES>().0 {
        let shown = u16::try_from(renumber(u16::from_le_bytes([low, high]).into())?).ok()?;
        record.extend(last_ms.iter().chain(&shown.to_le_bytes()));
        // The last step shows to the end of time.
        if u32::from_le_bytes(*last_ms) == u32::MAX {
            break;
        }
    }
    Some(record)
}
