//! The cells that a box touches.

use super::cell::Cell;
use super::layer::LayerId;
use super::whole::new_map;
use crate::geometry::rect::{Rect, saturate};

/// The filled cells that a rect of the map's pixels touches, each with its own rect.
#[inline]
pub fn cells_in<L: LayerId>(
    layer: L,
    rect: Rect,
) -> impl Iterator<Item = (Rect, Cell<L::Sprite>)> + Clone {
    let map = new_map::<L>();
    let right = saturate(rect.right() - 1);
    let bottom = saturate(rect.bottom() - 1);
    // On an isometric map, each of the four limits is at a different corner.
    let first_column = map.pixel_to_cell(rect.x, rect.y).0;
    let last_column = map.pixel_to_cell(right, bottom).0;
    let first_row = map.pixel_to_cell(right, rect.y).1;
    let last_row = map.pixel_to_cell(rect.x, bottom).1;

    let area = L::MAP.area;
    let columns = first_column.max(area.x)..=last_column.min(saturate(area.right() - 1));
    let rows = first_row.max(area.y)..=last_row.min(saturate(area.bottom() - 1));
    rows.flat_map(move |row| columns.clone().map(move |column| (column, row))).filter_map(
        move |(column, row)| {
            let cell = layer.cell(column, row)?;
            let place = map.cell_rect(column, row);
            place.intersects(rect).then_some((place, cell))
        },
    )
}
