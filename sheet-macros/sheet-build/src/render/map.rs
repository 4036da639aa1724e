//! A map, as Tiled draws it, or as a canvas does if it has a pixel format.

use sheet_codegen::pixels::Plan;
use sheet_model::atlas::Clip;
use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::geometry::round;
use sheet_model::limits;
use sheet_model::map::{Area, Cell, Cells, Content, Layer, Layout, Orientation, RenderOrder, Tile};
use sheet_model::picture::Picture;
use sheet_model::pixel_format::HasFacts;
use sheet_model::wording::{Quoted, thousands};

use super::ground::{Brush, Edges, Ground};

pub fn draw(
    layout: &Layout,
    tiles: &[Tile],
    clips: &[Clip],
    sprites: &[Picture],
    plan: Option<Plan>,
    report: &Report,
) -> Result<Picture, Stop> {
    let mut ground = Ground::new(edges_of(layout), layout.span, report)?;
    let painter = Painter { layout, tiles, clips, sprites };
    painter.check_work(ground.edges, report)?;
    for layer in layout.layers.iter().filter(|layer| layer.is_visible) {
        let brush = brush_of(layer, plan);
        match &layer.content {
            Content::Tiles(cells) => painter.draw_tiles(&mut ground, layer, cells, brush),
            Content::Image { sprite: Some(sprite), repeats } => {
                painter.draw_image(&mut ground, layer, &sprites[*sprite], *repeats, brush);
            }
            Content::Image { sprite: None, .. } | Content::Objects(_) => {}
        }
    }
    let mut picture = ground.picture;
    // Tints and mixing make colours that the screen may not have.
    if let Some(plan) = plan.filter(|plan| !plan.color.holds_indices()) {
        picture.change_visible(1, |_, color| {
            let [red, green, blue, _] = plan.shown_color(color);
            [red, green, blue, color[3]]
        });
    }
    Ok(picture)
}

/// The grid, wherever a layer's offset puts it. A tile that sticks out of that is cut off.
fn edges_of(layout: &Layout) -> Edges {
    let (width, height) = cell_size(layout);
    let (columns, rows) = (i64::from(layout.area.columns), i64::from(layout.area.rows));
    let size = match layout.orientation {
        Orientation::Orthogonal(_) => (columns * width, rows * height),
        Orientation::Isometric => ((columns + rows) * width / 2, (columns + rows) * height / 2),
    };
    let mut edges = Edges::default();
    edges.cover((0, 0), size);
    for layer in &layout.layers {
        edges.cover(offset_of(layer), size);
    }
    edges
}

fn cell_size(layout: &Layout) -> (i64, i64) {
    (layout.cell_size.0.into(), layout.cell_size.1.into())
}

fn offset_of(layer: &Layer) -> (i64, i64) {
    (round(layer.offset.0) as i64, round(layer.offset.1) as i64)
}

/// A canvas of indices has no colours to tint or to mix, and one of `mono` has none to mix.
fn brush_of(layer: &Layer, plan: Option<Plan>) -> Brush {
    let holds_indices = plan.is_some_and(|plan| plan.color.holds_indices());
    let is_mono = plan.is_some_and(|plan| plan.color.format.is_mono());
    let mut factors = layer.tint.unwrap_or([255; 4]).map(|level| f32::from(level) / 255.0);
    factors[3] *= layer.opacity as f32;
    if holds_indices {
        factors[..3].fill(1.0);
    }
    Brush { factors, mixes: !holds_indices && !is_mono, ..Brush::PLAIN }
}

struct Painter<'a> {
    layout: &'a Layout,
    tiles: &'a [Tile],
    clips: &'a [Clip],
    sprites: &'a [Picture],
}

/// What a cell shows, and where.
struct Placed<'a> {
    picture: &'a Picture,
    corner: (i64, i64),
    turn: Cell,
}

impl Painter<'_> {
    /// Stops at a map that would take minutes, as large tiles on a fine grid do.
    fn check_work(&self, edges: Edges, report: &Report) -> Result<(), Stop> {
        let mut pixels: u64 = 0;
        for layer in self.layout.layers.iter().filter(|layer| layer.is_visible) {
            pixels += self.pixels_of(layer, edges);
            if pixels > limits::RENDERED_PIXELS {
                let limit = thousands(limits::RENDERED_PIXELS);
                let message =
                    format!("rendering this map would lay over {limit} pixels, the limit");
                let diagnostic = Diagnostic::new(message)
                    .at(layer.span)
                    .label(format!("layer {} makes {}", Quoted(&layer.name), thousands(pixels)))
                    .help("hide some layers, or use tiles that overlap less");
                return Err(report.fatal(diagnostic));
            }
        }
        Ok(())
    }

    fn pixels_of(&self, layer: &Layer, edges: Edges) -> u64 {
        match &layer.content {
            Content::Tiles(cells) => places(cells.area)
                .filter_map(|place| self.placed(layer, cells, place))
                .map(|Placed { picture, corner, turn }| {
                    edges.overlap(corner, Brush { turn, ..Brush::PLAIN }.size_of(picture))
                })
                .sum(),
            Content::Image { sprite: Some(sprite), repeats } => {
                let (width, height) = Brush::PLAIN.size_of(&self.sprites[*sprite]);
                let whole = edges.size();
                let width = if repeats.0 { whole.0 } else { width };
                let height = if repeats.1 { whole.1 } else { height };
                edges.overlap((edges.left, edges.top), (width, height))
            }
            Content::Image { sprite: None, .. } | Content::Objects(_) => 0,
        }
    }

    fn draw_tiles(&self, ground: &mut Ground, layer: &Layer, cells: &Cells, brush: Brush) {
        for place in drawing_order(cells.area, self.layout.orientation) {
            if let Some(Placed { picture, corner, turn }) = self.placed(layer, cells, place) {
                ground.lay(picture, corner, Brush { turn, ..brush });
            }
        }
    }

    fn placed(&self, layer: &Layer, cells: &Cells, (x, y): (i32, i32)) -> Option<Placed<'_>> {
        let turn = cells.get(x, y);
        let mut sprite = turn.sprite()?;
        let tile = &self.tiles[sprite];
        if let Some(clip) = tile.animation {
            sprite = self.clips[clip].steps[0].sprite;
        }
        let picture = &self.sprites[sprite];
        let (_, height) = Brush { turn, ..Brush::PLAIN }.size_of(picture);
        let offset = offset_of(layer);
        let (left, bottom) = self.bottom_left(x.into(), y.into());
        let left = left + offset.0 + i64::from(tile.offset.0);
        let bottom = bottom + offset.1 + i64::from(tile.offset.1);
        Some(Placed { picture, corner: (left, bottom - height), turn })
    }

    /// Where the bottom left corner of a cell's tile goes.
    fn bottom_left(&self, x: i64, y: i64) -> (i64, i64) {
        let area = self.layout.area;
        let (width, height) = cell_size(self.layout);
        let (x, y) = (x - i64::from(area.x), y - i64::from(area.y));
        match self.layout.orientation {
            Orientation::Orthogonal(_) => (x * width, (y + 1) * height),
            Orientation::Isometric => {
                let across = (x - y + i64::from(area.rows) - 1) * width;
                (across.div_euclid(2), ((x + y) * height).div_euclid(2) + height)
            }
        }
    }

    fn draw_image(
        &self,
        ground: &mut Ground,
        layer: &Layer,
        picture: &Picture,
        repeats: (bool, bool),
        brush: Brush,
    ) {
        let origin = self.layout.origin();
        let offset = offset_of(layer);
        let edges = ground.edges;
        let across = repeats.0.then_some((edges.left, edges.right));
        let down = repeats.1.then_some((edges.top, edges.bottom));
        for top in copies(origin.1 + offset.1, picture.height, down) {
            for left in copies(origin.0 + offset.0, picture.width, across) {
                ground.lay(picture, (left, top), brush);
            }
        }
    }
}

/// Where an image's copies start on one axis, if it repeats to fill a range.
fn copies(start: i64, len: u32, range: Option<(i64, i64)>) -> impl Iterator<Item = i64> {
    let step = i64::from(len.max(1));
    let starts = match range {
        Some((from, to)) => from - (from - start).rem_euclid(step)..to,
        None => start..start + 1,
    };
    starts.step_by(step as usize)
}

fn places(area: Area) -> impl Iterator<Item = (i32, i32)> {
    (0..area.rows).flat_map(move |row| {
        let y = area.y.wrapping_add_unsigned(row);
        (0..area.columns).map(move |column| (area.x.wrapping_add_unsigned(column), y))
    })
}

fn drawing_order(area: Area, orientation: Orientation) -> Vec<(i32, i32)> {
    let mut places: Vec<_> = places(area).collect();
    sheet_model::sorting::sort_by_key(&mut places, |&(x, y)| {
        let (x, y) = (i64::from(x), i64::from(y));
        match orientation {
            Orientation::Orthogonal(RenderOrder::RightDown) => (y, x),
            Orientation::Orthogonal(RenderOrder::RightUp) => (-y, x),
            Orientation::Orthogonal(RenderOrder::LeftDown) => (y, -x),
            Orientation::Orthogonal(RenderOrder::LeftUp) => (-y, -x),
            Orientation::Isometric => (x + y, x),
        }
    });
    places
}
