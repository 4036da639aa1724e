//! A picture as a map, in which equal and mirrored tiles are one sprite.

use std::collections::HashMap;
use std::rc::Rc;

use sheet_model::atlas::{Atlas, Page, PageImage, Sprite};
use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::geometry::{Cut, Rect};
use sheet_model::limits;
use sheet_model::map::{
    Area, Cell, Cells, Content, Declarations, Layer, Layout, Map, Orientation, RenderOrder, Tile,
    World,
};
use sheet_model::options::{Opt, ReadOptions};
use sheet_model::picture::Picture;
use sheet_model::source::Span;
use sheet_model::wording::thousands;

use crate::atlases::{self, Read};
use crate::files::Files;
use crate::image::decode_pages;

const LAYER_NAME: &str = "picture";
const MOST_CELLS: u64 = 1 << 22;

/// Reads an image or an Aseprite file.
pub fn read(
    files: &mut Files,
    options: &ReadOptions,
    keeps_blanks: bool,
    report: &Report,
) -> Result<Map, Stop> {
    let uncut = ReadOptions { cell: None, margin: None, spacing: None, ..options.clone() };
    let Read { format, source, atlas, .. } = atlases::read(0, files, &uncut, report)?;
    let span = source.start();
    let Some(cell_size) = options.cell else {
        let help = format!("add {}", Opt::Cell.spell(options.caller, "8"));
        let diagnostic = Diagnostic::new("a picture needs the size of its tiles to be a map");
        return Err(report.fatal(diagnostic.at(span).help(help)));
    };
    let [whole] = atlas.sprites.as_slice() else {
        let message = format!("this has {} frames, and a map is one picture", atlas.sprites.len());
        let help = "export the frame that you want as a PNG";
        return Err(report.fatal(Diagnostic::new(message).at(span).help(help)));
    };
    let area = area_of(whole.cut.size, cell_size, span, report)?;
    let picture = Rc::new(decode_pages(&atlas, files, report)?.cut_out(&whole.cut));

    let mut cutter = Cutter {
        picture: &picture,
        cell_size,
        keeps_blanks,
        span,
        sprites: Vec::new(),
        known: HashMap::new(),
    };
    let cells = cutter.cut_all(area, report)?;
    let sprites = cutter.sprites;

    // A photo may be stored on its side, and an Aseprite frame trimmed.
    let as_stored =
        Cut { rect: Rect::of_size(picture.size()), size: picture.size(), ..Cut::default() };
    let page = if whole.cut == as_stored {
        atlas.pages[0].clone()
    } else {
        Page { image: PageImage::Made(picture), ..Page::new(None, span) }
    };
    let layout = Layout {
        orientation: Orientation::Orthogonal(RenderOrder::RightDown),
        cell_size,
        area,
        size: None,
        declared_rows: area.rows,
        background: None,
        parallax_origin: (0.0, 0.0),
        class: String::new(),
        properties: Vec::new(),
        layers: vec![Layer::new(LAYER_NAME.into(), Content::Tiles(cells), span)],
        groups: Vec::new(),
        span,
    };
    let tiles = vec![Tile::default(); sprites.len()];
    let world = World::of_map(layout, Vec::new(), tiles, Declarations::default());
    Ok(Map { format, atlas: Atlas { pages: vec![page], sprites, ..Atlas::default() }, world })
}

/// The last column and row may hang over the picture's edge, so that none of it is lost.
fn area_of(size: (u32, u32), cell: (u32, u32), span: Span, report: &Report) -> Result<Area, Stop> {
    let columns = size.0.div_ceil(cell.0);
    let rows = size.1.div_ceil(cell.1);
    let (message, help) = if cell.0 > size.0 || cell.1 > size.1 {
        let message = format!(
            "a cell of {} x {} is larger than this picture, which is {} x {}",
            cell.0, cell.1, size.0, size.1
        );
        (message, "give the size of one tile")
    } else if u64::from(columns) * u64::from(rows) > MOST_CELLS {
        let limit = thousands(MOST_CELLS);
        (format!("{columns} x {rows} cells are past the limit of {limit}"), "use larger cells")
    } else {
        return Ok(Area { x: 0, y: 0, columns, rows });
    };
    Err(report.fatal(Diagnostic::new(message).at(span).help(help)))
}

struct Cutter<'a> {
    picture: &'a Picture,
    cell_size: (u32, u32),
    keeps_blanks: bool,
    span: Span,
    sprites: Vec<Sprite>,
    /// Each sprite so far, and its mirror images.
    known: HashMap<Picture, Cell>,
}

impl Cutter<'_> {
    fn cut_all(&mut self, area: Area, report: &Report) -> Result<Cells, Stop> {
        let mut cells = Vec::new();
        for row in 0..area.rows {
            for column in 0..area.columns {
                cells.push(self.cell_at(column, row));
            }
            if self.sprites.len() > limits::SPRITES {
                let limit = thousands(limits::SPRITES);
                let message = format!("this picture has more than {limit} different tiles");
                let help = "use larger cells, or include it as a sheet";
                return Err(report.fatal(Diagnostic::new(message).at(self.span).help(help)));
            }
        }
        Ok(Cells { area, cells, ..Cells::default() })
    }

    fn cell_at(&mut self, column: u32, row: u32) -> Cell {
        let (width, height) = self.cell_size;
        let (x, y) = (column * width, row * height);
        let w = width.min(self.picture.width - x);
        let h = height.min(self.picture.height - y);
        let cut = Cut { rect: Rect { x, y, w, h }, size: self.cell_size, ..Cut::default() };
        let tile = self.tile(&cut);
        if let Some(cell) = self.known.get(&tile) {
            return *cell;
        }
        if !self.keeps_blanks && tile.visible_bounds(1).is_none() {
            return Cell::EMPTY;
        }

        let index = self.sprites.len();
        self.known.insert(tile, Cell::new(index, 0));
        let mirrors = [
            ((true, false), Cell::FLIP_X),
            ((false, true), Cell::FLIP_Y),
            ((true, true), Cell::FLIP_X | Cell::FLIP_Y),
        ];
        for (flip, flags) in mirrors {
            let mirrored = self.tile(&Cut { flip, ..cut });
            self.known.entry(mirrored).or_insert(Cell::new(index, flags));
        }
        let sprite = Sprite::new(format!("tile_{index}"), 0, cut.rect, self.span);
        self.sprites.push(Sprite { cut, ..sprite });
        Cell::new(index, 0)
    }

    /// The colours of invisible pixels don't tell tiles apart.
    fn tile(&self, cut: &Cut) -> Picture {
        let mut tile = self.picture.cut_out(cut);
        tile.change_visible(0, |_, pixel| if pixel[3] == 0 { [0; 4] } else { pixel });
        tile
    }
}
