//! A level's layers, and the numbers of its IntGrids.

use sheet_model::diagnostic::{Diagnostic, Stop};
use sheet_model::geometry::area;
use sheet_model::limits;
use sheet_model::map::{Cells, Content, Layer, Numbers};
use sheet_model::wording::count;

use super::definitions::Definitions;
use super::entities;
use super::keys::{self, SAVE_AGAIN};
use super::reading::Reading;
use super::tiles::{self, Grid, Origin};
use crate::maps::numbers::parse_numbers;
use crate::syntax::{Entry, Node};

/// Reads the layers of one level.
pub struct Layers<'a, 'b> {
    /// Its position among the levels.
    pub level: usize,
    /// In pixels.
    pub size: (u32, u32),
    /// How many the level has had so far.
    pub entities: u32,
    pub definitions: &'a Definitions,
    pub reading: &'a mut Reading<'b>,
}

impl Layers<'_, '_> {
    /// `None` for one that is faulty, which is reported.
    pub fn read(&mut self, entry: Entry<'_>) -> Result<Option<Layer>, Stop> {
        let (name, span) = entry.name(&["__identifier"]);
        let entry = entry.named("layer", &name);
        self.reading.layers.spend(1, span)?;
        let definition = self.definitions.layers.get(name.as_ref()).copied().unwrap_or_default();
        let Some((kind, grid)) = entry.require(&["__type"]).zip(self.grid_of(entry)) else {
            return Ok(None);
        };
        let mut tiles = |origin| {
            let pivot = definition.tile_pivot;
            let cells = tiles::read(entry, origin, grid, pivot, self.definitions, self.reading)?;
            let cell_size = (grid.side != self.definitions.grid).then_some((grid.side, grid.side));
            Ok(Content::Tiles(Cells { cell_size, ..cells }))
        };
        let (content, numbers) = match kind.raw() {
            "Tiles" => (tiles(Origin::Painted)?, None),
            "AutoLayer" => (tiles(Origin::Rules)?, None),
            "IntGrid" => (tiles(Origin::Rules)?, self.numbers(entry, grid)?),
            "Entities" => (self.objects(entry)?, None),
            _ => return Ok(entry.refuse(kind, "a kind of layer of LDtk 1.5", SAVE_AGAIN)),
        };
        let offset = |key| keys::number(entry, key).unwrap_or(0.0);
        Ok(Some(Layer {
            is_visible: entry.flag("visible").unwrap_or(true),
            opacity: keys::opacity(entry, "__opacity"),
            offset: (offset("__pxTotalOffsetX"), offset("__pxTotalOffsetY")),
            parallax: (1.0 - definition.parallax.0, 1.0 - definition.parallax.1),
            numbers,
            ..Layer::new(name.to_string(), content, span)
        }))
    }

    fn grid_of(&self, layer: Entry<'_>) -> Option<Grid> {
        let side = keys::side(layer, "__gridSize")?;
        let cells = |key, pixels: u32| {
            layer.integer(key, limits::COORDINATE).unwrap_or(pixels.div_ceil(side))
        };
        Some(Grid {
            side,
            columns: cells("__cWid", self.size.0),
            rows: cells("__cHei", self.size.1),
        })
    }

    fn objects(&mut self, layer: Entry<'_>) -> Result<Content, Stop> {
        let mut objects = Vec::new();
        for entry in keys::objects(layer, "entityInstances") {
            self.reading.objects.spend(1, entry.node.span())?;
            self.entities += 1;
            let id = self.entities;
            if let Some(object) = entities::read(entry, id, self.definitions, self.reading)? {
                self.reading.references.add_entity(&object.name, self.level, id);
                objects.push(object);
            }
        }
        Ok(Content::Objects(objects))
    }

    fn numbers(&mut self, layer: Entry<'_>, grid: Grid) -> Result<Option<Numbers>, Stop> {
        let len = area((grid.columns, grid.rows));
        self.reading.cells.spend(len, layer.node.span())?;
        let values = match layer.find("intGridCsv") {
            Some(list) if list.has_children() => all_numbers(layer, list, len as usize),
            _ => listed_numbers(layer, len as usize),
        };
        Ok(values.map(|values| Numbers { columns: grid.columns, values }))
    }
}

fn all_numbers(layer: Entry<'_>, list: Node<'_>, len: usize) -> Option<Vec<u32>> {
    let raw = list.raw();
    let values = match parse_numbers(&raw[1..raw.len() - 1]) {
        Some(values) => values,
        None => {
            list.children().map(|node| layer.as_integer(node, u32::MAX)).collect::<Option<_>>()?
        }
    };
    if values.len() == len {
        return Some(values);
    }
    let (numbers, cells) = (count(values.len(), "number"), count(len, "cell"));
    let diagnostic = Diagnostic::new(format!("{} has {numbers} for {cells}", layer.subject));
    layer.report.error(diagnostic.at(list.span()).help(SAVE_AGAIN));
    None
}

/// Old files list the cells that are not empty, each with its number less 1.
fn listed_numbers(layer: Entry<'_>, len: usize) -> Option<Vec<u32>> {
    let mut values = vec![0; len];
    for cell in keys::objects(layer, "intGrid") {
        let index = cell.required_integer("coordId", len.saturating_sub(1) as u32)?;
        *values.get_mut(index as usize)? = cell.required_integer("v", u32::MAX - 1)? + 1;
    }
    Some(values)
}
