//! A layer's tiles. They are a list, and each that a cell can hold goes in one.

use std::collections::HashMap;

use sheet_model::diagnostic::{Diagnostic, Lint, Stop};
use sheet_model::geometry::{Rect, area, round};
use sheet_model::limits;
use sheet_model::map::{Area, Cell, Cells, LooseTile};
use sheet_model::memory::try_remembered;
use sheet_model::wording::Quoted;

use super::definitions::Definitions;
use super::keys::{self, SAVE_AGAIN};
use super::reading::Reading;
use super::tile_list::{FirstUse, TileList};
use super::tilesets::{Image, Tilesets};
use crate::atlases::Reader;
use crate::syntax::{Entry, Node};

#[derive(Clone, Copy, Debug)]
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
    let list = layer.find(key).and_then(|node| layer.as_list(node));
    let Some(list) = list.filter(|list| list.has_children()) else {
        return Ok(Cells::default());
    };
    let Some(tileset) = tileset_of(layer, &definitions.tilesets) else {
        return Ok(Cells::default());
    };
    let side = definitions.tilesets.all[tileset].side;
    reading.cells.spend(area((grid.columns, grid.rows)), layer.node.span())?;

    let shifts = [false, true].map(|is_flipped| shift(origin, is_flipped, pivot, grid.side, side));
    let form = format!("{:?}", (grid, side, shifts));
    let inputs = [form.as_bytes(), list.raw().as_bytes()];
    let tiles =
        try_remembered(reading.reader.files.cache(), "LDtk's tiles", &inputs, || {
            match layer.report.watch(|| read_list(layer, list, grid, side, shifts, &reading.reader))
            {
                (Ok(tiles), false) => Ok(tiles),
                _ => Err(Stop),
            }
        });
    // A faulty list leaves the other layers worth reading.
    let Ok(tiles) = tiles else {
        return reading.reader.check_error_limit().map(|()| Cells::default());
    };
    let start = list.span_of(list.raw());
    let (cells, loose) = tiles.numbered(tileset, start, &mut reading.sprites, layer.report)?;
    let area = Area { x: 0, y: 0, columns: grid.columns, rows: grid.rows };
    Ok(Cells { area, cells, loose, cell_size: None })
}

/// `side` is that of a tile, and `shifts` are for one that is not flipped and one that is.
fn read_list<'a>(
    layer: Entry<'a>,
    list: Node<'a>,
    grid: Grid,
    side: u32,
    shifts: [(f64, f64); 2],
    reader: &Reader<'_>,
) -> Result<TileList, Stop> {
    let start = list.span_of(list.raw()).start;
    let mut sorter = Sorter::new(grid, side);
    let mut numbers = HashMap::new();
    let mut uses = Vec::new();
    for entry in keys::objects_among(layer, list.children()) {
        reader.check_error_limit()?;
        let Some(([x, y], rect)) = keys::numbers(entry, "px").zip(source_of(entry, side)) else {
            continue;
        };
        let flips = entry.integer("f", 3).unwrap_or(0) as usize;
        let (across, down) = (flips & 1, flips >> 1);
        let flags = [0, Cell::FLIP_X][across] | [0, Cell::FLIP_Y][down];
        let number =
            *numbers.entry(u64::from(rect.x) << 32 | u64::from(rect.y)).or_insert_with(|| {
                let span = entry.node.span();
                uses.push(FirstUse { rect, range: (span.start - start, span.end - start) });
                uses.len() - 1
            });
        sorter.add(LooseTile {
            position: (round(x + shifts[across].0) as i32, round(y + shifts[down].1) as i32),
            cell: Cell::new(number, flags),
            opacity: keys::opacity(entry, "a"),
        });
    }
    Ok(TileList { cells: sorter.cells, loose: sorter.loose, uses })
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
    cells: Vec<u32>,
    loose: Vec<LooseTile>,
    /// For each cell, whether a tile lies on any of it. A later one must then be drawn after that.
    is_covered: Vec<bool>,
}

impl Sorter {
    fn new(grid: Grid, tile_side: u32) -> Self {
        let Grid { side, columns, rows } = grid;
        let len = area((columns, rows)) as usize;
        let cells = vec![Cell::EMPTY.0; len];
        Self {
            grid,
            tiles_fit: tile_side == side,
            cells,
            loose: Vec::new(),
            is_covered: vec![false; len],
        }
    }

    fn add(&mut self, tile: LooseTile) {
        if !self.tiles_fit {
            return self.loose.push(tile);
        }
        let (x, y) = tile.position;
        let side = self.grid.side as i32;
        let is_plain = x % side == 0 && y % side == 0 && tile.opacity == 1.0;
        match self.index_at(x, y) {
            Some(index) if is_plain && !self.is_covered[index] => {
                self.cells[index] = tile.cell.0;
                self.is_covered[index] = true;
            }
            _ => {
                self.loose.push(tile);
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
