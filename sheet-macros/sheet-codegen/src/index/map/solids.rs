//! Each layer's solid cells, merged into few rects.

use sheet_model::atlas::Atlas;
use sheet_model::map::{Area, Cell, Cells, Content, Layer, Property, Shape, Tile, Value, World};

use super::column::{Column, folded};

/// The runtime's `SolidTable`.
#[derive(Default)]
pub struct Solids {
    pub starts: Column,
    pub cells: [Column; 4],
    pub values: Column,
    count: usize,
}

impl Solids {
    pub fn make(world: &World, atlas: &Atlas) -> Self {
        let tiles = world.tiles.iter().zip(&atlas.sprites);
        let tiles: Vec<_> = tiles
            .map(|(tile, sprite)| (said(&tile.properties), is_covered(tile, sprite.cut.size)))
            .collect();
        let mut solids = Self::default();
        for (index, (_, layer)) in world.layers().into_iter().enumerate() {
            if let Some((area, values)) = values_of(layer, &tiles) {
                solids.merge(area, values);
            }
            solids.starts.set_unless_zero(index + 1, solids.count as u32);
        }
        solids
    }

    /// Each rect is as wide as it can be from the first cell that is left, and then as high.
    fn merge(&mut self, area: Area, mut values: Vec<u32>) {
        let columns = area.columns as usize;
        let mut at = 0;
        while at < values.len() {
            let value = values[at];
            if value == 0 {
                at += 1;
                continue;
            }
            let (column, row) = (at % columns, at / columns);
            let width =
                values[at..at + columns - column].iter().take_while(|own| **own == value).count();
            let mut height = 0;
            while let Some(cells) =
                values.get_mut(at + height * columns..at + height * columns + width)
                && cells.iter().all(|own| *own == value)
            {
                cells.fill(0);
                height += 1;
            }
            let (x, y) = (area.x.wrapping_add(column as i32), area.y.wrapping_add(row as i32));
            for (list, number) in
                self.cells.iter_mut().zip([folded(x), folded(y), width as u32, height as u32])
            {
                list.set_unless_zero(self.count, number);
            }
            self.values.set_unless_zero(self.count, value - 1);
            self.count += 1;
        }
    }
}

/// What a property `solid` says, in any case.
fn said(properties: &[Property]) -> Option<bool> {
    properties.iter().find_map(|property| match property.value {
        Value::Bool(is_solid) if property.name.eq_ignore_ascii_case("solid") => Some(is_solid),
        _ => None,
    })
}

/// Whether a collision rectangle covers all of a tile.
fn is_covered(tile: &Tile, (width, height): (u32, u32)) -> bool {
    tile.shapes.iter().any(|shape| {
        let (left, top) = shape.position;
        matches!(shape.shape, Shape::Rectangle)
            && shape.rotation == 0.0
            && left.max(top) < 0.5
            && left + shape.size.0 > f64::from(width) - 0.5
            && top + shape.size.1 > f64::from(height) - 0.5
    })
}

/// A number for each cell, which is 0 unless it is solid. Each of `tiles` is what that tile says, and
/// whether it is covered.
fn values_of(layer: &Layer, tiles: &[(Option<bool>, bool)]) -> Option<(Area, Vec<u32>)> {
    if let Some(numbers) = &layer.numbers {
        let rows = (numbers.values.len() as u32).checked_div(numbers.columns)?;
        return Some((Area { x: 0, y: 0, columns: numbers.columns, rows }, numbers.values.clone()));
    }
    let Content::Tiles(Cells { area, cells, .. }) = &layer.content else { return None };
    let of_layer = said(&layer.properties);
    // A cell has its sprite's number plus 1.
    let mut is_solid = vec![0];
    is_solid.extend(
        tiles.iter().map(|&(own, is_covered)| u32::from(own.or(of_layer).unwrap_or(is_covered))),
    );
    if !is_solid.contains(&1) {
        return None;
    }
    let mut values = vec![0; cells.len()];
    let mut at = 0;
    while at < values.len() {
        values[at] = is_solid[(cells[at].0 & !Cell::FLAGS) as usize];
        at += 1;
    }
    Some((*area, values))
}
