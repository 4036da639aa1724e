//! Each layer's cells, solids and order of objects.

use alloc::vec::Vec;
use std::collections::HashMap;

use sheet_codegen::index::map::cells::{CODE_BYTES, Packed, code_of};
use sheet_codegen::index::map::layers::{self, Holds};
use sheet_model::map as model;

use super::Sources;
use super::store::{Store, area, rect};
use super::tiles::{Age, Numbering};
use crate::map::__private::SolidTable;
use crate::map::BlendMode;
use crate::map::tables::cells::Cells;
use crate::map::tables::column::Column;
use crate::map::tables::layer::{Content, LayerTable, Ply};
use crate::map::tables::saved::{ObjectTable, SavedLayer};

/// By their numbers in the build.
pub(super) fn all(
    sources: &Sources<'_>,
    objects: &[Option<ObjectTable>],
    store: &mut Store,
) -> &'static [Option<SavedLayer>] {
    let tables = &sources.map.tables;
    let mut maker = Maker {
        sources,
        objects,
        solids: SolidTable {
            starts: store.column(&tables.solids.starts),
            cells: tables.solids.cells.each_ref().map(|column| store.column(column)),
            values: store.column(&tables.solids.values),
        },
        drawn: store.column(&tables.objects.drawn),
        drawn_starts: store.column(&tables.objects.drawn_starts),
        store,
    };
    let models = sources.map.world.layers();
    let mut all = Vec::new();
    for number in 0..sources.matches.layers.len() {
        all.push(match sources.matches.layers.in_save(number) {
            Some(at) => (tables.layers.get(at).zip(models.get(at)))
                .map(|(table, (_, model))| maker.saved((number, at), table, model)),
            None => (sources.previous.and_then(|tables| tables.layer(number)))
                .map(|layer| maker.copy_of(layer)),
        });
    }
    store.0.slice(all)
}

/// Its columns go by the save's own numbers.
struct Maker<'a> {
    sources: &'a Sources<'a>,
    objects: &'a [Option<ObjectTable>],
    solids: SolidTable,
    drawn: Column,
    drawn_starts: Column,
    store: &'a mut Store,
}

impl Maker<'_> {
    /// The layer has `number` in the build, and is `at` a position in the save.
    fn saved(
        &mut self,
        (number, at): (usize, usize),
        made: &layers::LayerTable,
        model: &model::Layer,
    ) -> SavedLayer {
        let table = self.table(number, made);
        let solids = self.solids.starts.number(at)..self.solids.starts.number(at + 1);
        let solids = solids.map(|solid| self.solids.get(solid as usize, *table.grid, table.offset));
        let (solids, drawn) = (solids.collect(), self.drawn_objects(number, at));
        let kept = &mut self.store.0;
        SavedLayer {
            table: kept.one(table),
            solids: kept.slice(solids),
            drawn: kept.slice(drawn),
            numbers: (model.numbers.as_ref())
                .map(|grid| (grid.columns, kept.slice(grid.values.clone()))),
        }
    }

    fn table(&mut self, number: usize, made: &layers::LayerTable) -> LayerTable {
        let mut plies = Vec::new();
        for (ply, reach) in &made.plies {
            let (cells, nudges) = (self.cells(&ply.cells), self.store.0.slice(ply.nudges()));
            plies.push(Ply { cells, reach: rect(*reach), nudges });
        }
        LayerTable {
            grid: self.store.grid(made.grid),
            content: match made.holds {
                Holds::Tiles { reach } => Content::Tiles { reach: rect(reach) },
                Holds::Image { place, repeats } => Content::Image { place: rect(place), repeats },
                Holds::Objects => Content::Objects,
            },
            cells: self.cells(&made.cells),
            // A tile or a layer that the save lacks keeps its earlier art, which the save knows nothing of.
            covered: &[],
            plies: self.store.0.slice(plies),
            index: number as u16,
            is_visible: made.is_visible,
            opacity: made.opacity,
            tint: made.tint,
            blend_mode: blend_mode(made.blend_mode),
            offset: made.offset,
            parallax: made.parallax,
        }
    }

    /// The bytes stay as they are. A list of codes gives each tile its live number.
    fn cells(&mut self, packed: &Packed) -> Cells {
        let codes = if packed.codes.is_empty() {
            let largest = packed.distinct.iter().map(|cell| code_of(*cell)).max().unwrap_or(0);
            (1..=largest >> packed.shift).map(|stored| stored << packed.shift).collect()
        } else {
            listed(&packed.codes)
        };
        Cells {
            area: area(packed.area),
            width: packed.width as u8,
            bytes: self.store.0.slice(packed.bytes.clone()),
            shift: 0,
            codes: self.store.0.slice(renumbered(codes, self.sources.numbering, Age::Saved)),
        }
    }

    /// Those that are gone come last.
    fn drawn_objects(&self, number: usize, at: usize) -> Vec<(usize, usize)> {
        let (mut by_place_in_save, mut gone) = (HashMap::new(), Vec::new());
        for (position, (object, was_visible)) in
            (self.sources.built_objects)(number).into_iter().enumerate()
        {
            let earlier = self.objects.get(object).copied().flatten();
            if let Some(saved) = self.sources.matches.objects.in_save(object) {
                by_place_in_save.insert(saved, (position, object));
            } else if earlier.map_or(was_visible, |earlier| earlier.is_visible) {
                gone.push((position, object));
            }
        }
        let places = self.drawn_starts.number(at)..self.drawn_starts.number(at + 1);
        let saved = places.map(|place| self.drawn.number(place as usize) as usize);
        saved.filter_map(|object| by_place_in_save.get(&object).copied()).chain(gone).collect()
    }

    /// An earlier save's memory is about to be freed.
    fn copy_of(&mut self, layer: &SavedLayer) -> SavedLayer {
        let mut plies = Vec::new();
        for ply in layer.table.plies {
            let nudges = self.store.0.slice(ply.nudges.to_vec());
            plies.push(Ply { cells: self.copy_of_cells(ply.cells), reach: ply.reach, nudges });
        }
        let table = LayerTable {
            grid: self.store.copy_of_grid(layer.table.grid),
            cells: self.copy_of_cells(layer.table.cells),
            plies: self.store.0.slice(plies),
            ..*layer.table
        };
        let kept = &mut self.store.0;
        SavedLayer {
            table: kept.one(table),
            solids: kept.slice(layer.solids.to_vec()),
            drawn: kept.slice(layer.drawn.to_vec()),
            numbers: layer.numbers.map(|(columns, values)| (columns, kept.slice(values.to_vec()))),
        }
    }

    fn copy_of_cells(&mut self, cells: Cells) -> Cells {
        let codes = renumbered(listed(cells.codes), self.sources.numbering, Age::Earlier);
        let bytes = self.store.0.slice(cells.bytes.to_vec());
        Cells { bytes, codes: self.store.0.slice(codes), ..cells }
    }
}

fn listed(codes: &[u8]) -> Vec<u32> {
    let codes = codes.as_chunks::<CODE_BYTES>().0.iter();
    codes.map(|&[low, middle, high]| u32::from_le_bytes([low, middle, high, 0])).collect()
}

/// A list of codes, in which a tile that has no live number is an empty cell.
fn renumbered(codes: Vec<u32>, numbering: Numbering<'_>, age: Age) -> Vec<u8> {
    let mut bytes = Vec::new();
    for code in codes {
        let number = ((code >> 3) as usize).checked_sub(1).and_then(|tile| numbering.of(tile, age));
        let code = number.map_or(0, |number| ((number as u32 + 1) << 3) | (code & 7));
        bytes.extend(code.to_le_bytes().into_iter().take(CODE_BYTES));
    }
    bytes
}

fn blend_mode(mode: model::BlendMode) -> BlendMode {
    match mode {
        model::BlendMode::Normal => BlendMode::Normal,
        model::BlendMode::Add => BlendMode::Add,
        model::BlendMode::Multiply => BlendMode::Multiply,
        model::BlendMode::Screen => BlendMode::Screen,
        model::BlendMode::Overlay => BlendMode::Overlay,
        model::BlendMode::Darken => BlendMode::Darken,
        model::BlendMode::Lighten => BlendMode::Lighten,
        model::BlendMode::ColorDodge => BlendMode::ColorDodge,
        model::BlendMode::ColorBurn => BlendMode::ColorBurn,
        model::BlendMode::HardLight => BlendMode::HardLight,
        model::BlendMode::SoftLight => BlendMode::SoftLight,
        model::BlendMode::Difference => BlendMode::Difference,
        model::BlendMode::Exclusion => BlendMode::Exclusion,
    }
}
