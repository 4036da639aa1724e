//! A layer's tiles. They are a list, and each that a cell can hold goes in one.

use sheet_model::diagnostic::{Diagnostic, Lint, Stop};
use sheet_model::geometry::{Rect, area, round};
use sheet_model::limits;
use sheet_model::map::{Area, Cell, Cells, LooseTile};
use sheet_model::wording::Quoted;

use super::definitions::Definitions;
use super::keys::{self, SAVE_AGAIN};
use super::reading::Reading;
use super::tilesets::{Image, Part, Tilesets};
use crate::syntax::Entry;

#[derive(Clone, Copy)]
pub struct Grid {
    /// Of a cell, in pixels.
    pub side: u32,
    pub columns: u32,
    pub rows: u32,
}

/// How a layer's tiles were placed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Painted,
    Rules,
}

pub fn read(
    layer: Entry<'_>,
    origin: Origin,
    grid: Grid,
    pivot: (f64, f64),
    definitions: &Definitions,
    reading: &mut Reading<'_>,
) -> Result<Cells, Stop> {
    let key = if origin == Origin::Painted { "gridTiles" } else { "autoLayerTiles" };
    let entries = keys::objects(layer, key);
    if entries.is_empty() {
        return Ok(Cells::default());
    }
    let Some(tileset) = tileset_of(layer, &definitions.tilesets) else {
        return Ok(Cells::default());
    };
    let side = definitions.tilesets.all[tileset].side;
    reading.cells.spend(area((grid.columns, grid.rows)), layer.node.span())?;

    let shifts = [false, true].map(|is_flipped| shift(origin, is_flipped, pivot, grid.side, side));
    let mut sorter = Sorter::new(grid, side);
    for entry in entries {
        reading.reader.check_error_limit()?;
        let Some(([x, y], rect)) = keys::numbers(entry, "px").zip(source_of(entry, side)) else {
            continue;
        };
        let flips = entry.integer("f", 3).unwrap_or(0) as usize;
        let (across, down) = (flips & 1, flips >> 1);
        let flags = [0, Cell::FLIP_X][across] | [0, Cell::FLIP_Y][down];
        sorter.add(LooseTile {
            position: (round(x + shifts[across].0) as i32, round(y + shifts[down].1) as i32),
            cell: Cell::new(reading.sprites.of_part(Part::new(tileset, rect), entry)?, flags),
            opacity: keys::opacity(entry, "a"),
        });
    }
    Ok(sorter.cells)
}

fn source_of(tile: Entry<'_>, side: u32) -> Option<Rect> {
    let [x, y] = keys::numbers(tile, "src")?;
    if x.min(y) < 0.0 || x.max(y) > limits::COORDINATE.into() {
        return tile.refuse(tile.find("src")?, "a place in the tileset", SAVE_AGAIN);
    }
    Some(Rect { x: x as u32, y: y as u32, w: side, h: side })
}

/// The position of a layer's tileset, if that has an image file. Else it is reported why not.
fn tileset_of(layer: Entry<'_>, tilesets: &Tilesets) -> Option<usize> {
    let node = layer.find("__tilesetDefUid");
    let describe = |fault: &str, help: &str| {
        Diagnostic::new(format!("{} has tiles {fault}", layer.subject))
            .at(node.unwrap_or(layer.node).span())
            .help(help)
    };
    // The editor shows no such tiles either, so they are only warned of.
    let warn = |fault: &str, help| layer.report.lint(Lint::MissingImage, || describe(fault, help));
    let Some(node) = node else {
        warn("but no tileset, so they are left out", "give it one in LDtk");
        return None;
    };
    let Some(position) = tilesets.position_of(layer.as_integer(node, u32::MAX)?) else {
        return layer.refuse(node, "one of the project's tilesets", SAVE_AGAIN);
    };
    let tileset = &tilesets.all[position];
    match tileset.image {
        Image::File(_) => return Some(position),
        Image::Icons => layer.report.loss(Lint::MissingImage, || {
            let fault = "of LDtk's own icons, whose licence keeps them out of games";
            describe(fault, "give it a tileset of your own")
        }),
        Image::None => {
            let fault = format!("of {}, which has no image", Quoted(&tileset.name));
            warn(&fault, "choose one in LDtk");
        }
    }
    None
}

/// From a tile's `px` to its top left. LDtk mirrors a tile about its cell, and not about itself.
fn shift(origin: Origin, is_flipped: bool, pivot: (f64, f64), grid: u32, side: u32) -> (f64, f64) {
    let (grid, side) = (f64::from(grid), f64::from(side));
    // The pivot in the cell is moved to that in the tile.
    let along = |in_cell: f64, in_tile: f64| {
        if is_flipped {
            (in_cell + 1.0) * grid - (1.0 - in_tile) * side
        } else {
            in_cell * grid - in_tile * side
        }
    };
    match origin {
        // The editor takes the pivot's x for both axes of the cell, and the artist sees that.
        Origin::Painted => (along(pivot.0, pivot.0), along(pivot.0, pivot.1)),
        Origin::Rules => (along(pivot.0, 0.0), along(pivot.1, 0.0)),
    }
}

/// Parts tiles into cells and loose ones, so that drawing the cells first gives the list's picture.
struct Sorter {
    grid: Grid,
    tiles_fit: bool,
    cells: Cells,
    /// For each cell, whether a tile lies on any of it. A later one must then be drawn after that.
    is_covered: Vec<bool>,
}

impl Sorter {
    fn new(grid: Grid, tile_side: u32) -> Self {
        let Grid { side, columns, rows } = grid;
        let len = area((columns, rows)) as usize;
        let area = Area { x: 0, y: 0, columns, rows };
        let cells = Cells { area, cells: vec![Cell::EMPTY; len], ..Cells::default() };
        Self { grid, tiles_fit: tile_side == side, cells, is_covered: vec![false; len] }
    }

    fn add(&mut self, tile: LooseTile) {
        if !self.tiles_fit {
            return self.cells.loose.push(tile);
        }
        let (x, y) = tile.position;
        let side = self.grid.side as i32;
        let is_plain = x % side == 0 && y % side == 0 && tile.opacity == 1.0;
        match self.index_at(x, y) {
            Some(index) if is_plain && !self.is_covered[index] => {
                self.cells.cells[index] = tile.cell;
                self.is_covered[index] = true;
            }
            _ => {
                self.cells.loose.push(tile);
                let last = side - 1;
                for (across, down) in [(0, 0), (last, 0), (0, last), (last, last)] {
                    if let Some(index) = self.index_at(x + across, y + down) {
                        self.is_covered[index] = true;
                    }
                }
            }
        }
    }

    /// That of the cell which has this pixel.
    fn index_at(&self, x: i32, y: i32) -> Option<usize> {
        let Grid { side, columns, rows } = self.grid;
        let (column, row) = (u32::try_from(x).ok()? / side, u32::try_from(y).ok()? / side);
        (column < columns && row < rows).then(|| row as usize * columns as usize + column as usize)
    }
}
