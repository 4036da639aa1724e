//! A tile layer's cells, whether they are written whole or in chunks.

use std::collections::HashSet;

use sheet_model::diagnostic::Stop;
use sheet_model::limits;
use sheet_model::map::{Area, Cell, Cells};

use super::data::{Data, Encoding};
use super::header::{Header, union};
use super::reading::Reading;
use super::tilesets::{GID_BITS, NoTile, Tilesets};
use super::{hexagonal, values};
use crate::atlases::tiled::fields;
use crate::syntax::Entry;

/// Gids below this are looked up in a table. Maps seldom have others, which are merely slower.
const TABLE_LEN: usize = 1 << 20;

/// Reads tile layers, and remembers what each gid stands for.
pub struct Grids {
    /// For each gid, its cell without flags, or 0 if the gid has not been met. It grows as they are.
    table: Vec<u32>,
    /// The gids that have no tile. Each is reported once.
    reported: HashSet<u32>,
}

/// A cell whose gid has no tile.
struct Stray {
    index: usize,
    gid: u32,
    reason: NoTile,
}

impl Grids {
    pub fn new() -> Self {
        Self { table: Vec::new(), reported: HashSet::new() }
    }

    pub fn read(
        &mut self,
        layer: Entry<'_>,
        header: &Header,
        tilesets: &mut Tilesets,
        reading: &mut Reading<'_>,
    ) -> Result<Cells, Stop> {
        let parts = parts(layer, header);
        let mut area = Area::default();
        let mut written = 0;
        for data in &parts {
            header.check_reach(data.area, data.entry)?;
            area = union(area, data.area);
            written = len(data.area).saturating_add(written);
        }
        // Chunks may lie far apart, or on top of each other.
        reading.cells.spend(len(area).max(written), layer.node.span())?;

        let mut cells =
            Cells { area, cells: vec![Cell::EMPTY; len(area) as usize], ..Cells::default() };
        for data in &parts {
            reading.reader.check_error_limit()?;
            if let Some(mut gids) = data.gids(reading.reader.files.cache()) {
                if header.is_hexagonal() {
                    hexagonal::make_plain(&mut gids, data);
                }
                let strays = self.fill(&mut cells, data.area, &gids, tilesets, reading)?;
                report_strays(&strays, data, tilesets);
            }
        }
        Ok(cells)
    }

    /// Puts the cells of `part` into those of the layer.
    fn fill(
        &mut self,
        layer: &mut Cells,
        part: Area,
        gids: &[u32],
        tilesets: &mut Tilesets,
        reading: &mut Reading<'_>,
    ) -> Result<Vec<Stray>, Stop> {
        let mut strays = Vec::new();
        if gids.is_empty() {
            return Ok(strays);
        }
        let mut table = self.table.as_mut_slice();
        let mut table_len = table.len();
        let columns = part.columns as usize;
        let left = (part.x - layer.area.x) as usize;
        let top = (part.y - layer.area.y) as usize;
        for (row, gids) in gids.chunks(columns).enumerate() {
            let cells = &mut layer.cells[(top + row) * layer.area.columns as usize + left..];
            let mut column = 0;
            while column < columns {
                let gid = gids[column];
                let bare = (gid & GID_BITS) as usize;
                let known = if bare < table_len { table[bare] } else { 0 };
                if known != 0 {
                    cells[column] = Cell(known | (gid & Cell::FLAGS));
                } else if bare != 0 && !self.reported.contains(&(bare as u32)) {
                    match tilesets.place(gid, reading)? {
                        Ok(cell) => {
                            cells[column] = cell;
                            if bare < TABLE_LEN {
                                table_len = table_len.max(bare + 1);
                                self.table.resize(table_len, 0);
                                table = self.table.as_mut_slice();
                                table[bare] = cell.0 & !Cell::FLAGS;
                            }
                        }
                        Err(reason) if self.reported.len() < limits::FAULTS => {
                            self.reported.insert(bare as u32);
                            strays.push(Stray { index: row * columns + column, gid, reason });
                        }
                        // That many errors have been found that the rest are not worth finding.
                        Err(_) => return Ok(strays),
                    }
                }
                column += 1;
            }
        }
        Ok(strays)
    }
}

fn len(area: Area) -> u64 {
    u64::from(area.columns) * u64::from(area.rows)
}

fn report_strays(strays: &[Stray], data: &Data<'_>, tilesets: &Tilesets) {
    // Finding where the cells are written would unfold a JSON list.
    if strays.is_empty() {
        return;
    }
    let mut spans = data.spans();
    let mut next = 0;
    for Stray { index, gid, reason } in strays {
        let span = spans.nth(index - next).unwrap_or(data.entry.node.span());
        next = index + 1;
        let diagnostic = tilesets.explain(reason, *gid, &data.title_of(*index));
        data.entry.report.error(diagnostic.at(span));
    }
}

/// The layer's chunks, or else its one block of data. What is faulty is reported, and left out.
fn parts<'a>(layer: Entry<'a>, header: &Header) -> Vec<Data<'a>> {
    let is_xml = fields::is_xml(layer.node);
    let data = layer.find("data");
    let holder = data.filter(|_| is_xml).map_or(layer, |data| layer.enter(data));
    let Some(encoding) = Encoding::of(holder) else { return Vec::new() };
    // Very old versions could move a layer by whole cells.
    let origin = (values::whole(layer, "x"), values::whole(layer, "y"));

    let mut parts = Vec::new();
    if holder.node.get(if is_xml { "chunk" } else { "chunks" }).is_some() {
        for chunk in fields::list(holder, "chunk", "chunks") {
            let data = if is_xml { Some(chunk.node) } else { chunk.require(&["data"]) };
            if let Some(data) = data
                && let Some(area) = chunk_area(chunk, origin)
            {
                parts.push(Data { entry: layer.enter(data), encoding, area });
            }
        }
        return parts;
    }
    let is_blank = data.is_none_or(|data| matches!(data.raw().trim(), "" | "[]"));
    if header.is_infinite && is_blank {
        return parts;
    }
    let (area, has_errors) = layer.report.watch(|| Area {
        x: origin.0,
        y: origin.1,
        columns: layer.integer("width", limits::MAP_REACH).unwrap_or(header.area.columns),
        rows: layer.integer("height", limits::MAP_REACH).unwrap_or(header.area.rows),
    });
    if !has_errors && let Some(data) = layer.require(&["data"]) {
        parts.push(Data { entry: layer.enter(data), encoding, area });
    }
    parts
}

fn chunk_area(chunk: Entry<'_>, origin: (i32, i32)) -> Option<Area> {
    let x = origin.0 + values::whole(chunk, "x");
    let y = origin.1 + values::whole(chunk, "y");
    let columns = chunk.required_integer("width", limits::MAP_REACH);
    let rows = chunk.required_integer("height", limits::MAP_REACH);
    Some(Area { x, y, columns: columns?, rows: rows? })
}
