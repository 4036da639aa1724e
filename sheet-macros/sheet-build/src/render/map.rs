//! A level, as its editor draws it, or as a canvas does if it has a pixel format.

use sheet_codegen::pixels::Plan;
use sheet_model::atlas::Clip;
use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::geometry::round;
use sheet_model::limits;
use sheet_model::map::{Cell, Cells, Content, Layer, Layout, LooseTile, Object, Tile};
use sheet_model::picture::Picture;
use sheet_model::pixel_format::HasFacts;
use sheet_model::wording::{Quoted, thousands};

use super::grid::{Grid, places};
use super::ground::{Brush, Edges, Ground};
use super::stance::Stance;

pub struct Painter<'a> {
    pub layout: &'a Layout,
    pub tiles: &'a [Tile],
    pub clips: &'a [Clip],
    pub sprites: &'a [Picture],
    pub draws_objects: bool,
}

pub fn draw(painter: &Painter<'_>, plan: Option<Plan>, report: &Report) -> Result<Picture, Stop> {
    let layout = painter.layout;
    let mut ground = Ground::new(edges_of(layout), layout.span, report)?;
    painter.check_work(ground.edges, report)?;
    for layer in layout.layers.iter().filter(|layer| layer.is_visible) {
        let brush = brush_of(layer, plan);
        match &layer.content {
            Content::Tiles(cells) => painter.draw_tiles(&mut ground, layer, cells, brush),
            Content::Image { sprite: Some(sprite), repeats } => {
                let picture = &painter.sprites[*sprite];
                painter.draw_image(&mut ground, layer, picture, *repeats, brush);
            }
            Content::Image { sprite: None, .. } => {}
            Content::Objects(objects) => painter.draw_objects(&mut ground, layer, objects, brush),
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

/// The level's own size, or else its grid, wherever a layer's offset puts that. What sticks out is
/// cut off.
fn edges_of(layout: &Layout) -> Edges {
    let mut edges = Edges::default();
    let size = layout.size_in_pixels();
    edges.cover((0, 0), size);
    if layout.size.is_none() {
        for layer in &layout.layers {
            edges.cover(offset_of(layer), size);
        }
    }
    edges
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

/// What a cell or a loose tile shows, and where.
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
                .chain(cells.loose.iter().filter_map(|tile| self.placed_loose(layer, tile)))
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
            Content::Image { sprite: None, .. } => 0,
            Content::Objects(objects) => objects
                .iter()
                .filter_map(|object| self.standing(layer, object))
                .map(|(_, stance)| stance.bounds())
                .map(|(corner, size)| edges.overlap(corner, size))
                .sum(),
        }
    }

    fn draw_tiles(&self, ground: &mut Ground, layer: &Layer, cells: &Cells, brush: Brush) {
        for place in Grid::of_layer(self.layout, cells).drawing_order(cells.area) {
            if let Some(Placed { picture, corner, turn }) = self.placed(layer, cells, place) {
                ground.lay(picture, corner, Brush { turn, ..brush });
            }
        }
        for tile in &cells.loose {
            if let Some(Placed { picture, corner, turn }) = self.placed_loose(layer, tile) {
                ground.lay(picture, corner, Brush { turn, ..brush }.faded(tile.opacity));
            }
        }
    }

    /// A cell's tile, and its picture at time 0.
    fn shown_by(&self, cell: Cell) -> Option<(&Tile, &Picture)> {
        let sprite = cell.sprite()?;
        let tile = &self.tiles[sprite];
        let first = tile.animation.map_or(sprite, |clip| self.clips[clip].steps[0].sprite);
        Some((tile, &self.sprites[first]))
    }

    fn placed(&self, layer: &Layer, cells: &Cells, (x, y): (i32, i32)) -> Option<Placed<'_>> {
        let turn = cells.get(x, y);
        let (tile, picture) = self.shown_by(turn)?;
        let (_, height) = Brush { turn, ..Brush::PLAIN }.size_of(picture);
        let offset = offset_of(layer);
        let (left, bottom) = Grid::of_layer(self.layout, cells).bottom_left((x, y));
        let left = left + offset.0 + i64::from(tile.offset.0);
        let bottom = bottom + offset.1 + i64::from(tile.offset.1);
        Some(Placed { picture, corner: (left, bottom - height), turn })
    }

    fn placed_loose(&self, layer: &Layer, tile: &LooseTile) -> Option<Placed<'_>> {
        let (_, picture) = self.shown_by(tile.cell)?;
        let offset = offset_of(layer);
        let corner = (i64::from(tile.position.0) + offset.0, i64::from(tile.position.1) + offset.1);
        Some(Placed { picture, corner, turn: tile.cell })
    }

    fn draw_objects(&self, ground: &mut Ground, layer: &Layer, objects: &[Object], brush: Brush) {
        for object in Object::drawing_order(objects).into_iter().map(|index| &objects[index]) {
            if let Some(turn) = object.tile()
                && let Some((picture, stance)) = self.standing(layer, object)
            {
                ground.lay_in(picture, stance, Brush { turn, ..brush }.faded(object.opacity));
            }
        }
    }

    /// What an object shows, if it is drawn, and where.
    fn standing(&self, layer: &Layer, object: &Object) -> Option<(&Picture, Stance)> {
        if !self.draws_objects || !object.is_visible {
            return None;
        }
        let (tile, picture) = self.shown_by(object.tile()?)?;
        let mut size = object.size;
        if tile.keeps_aspect {
            let (width, height) = (f64::from(picture.width), f64::from(picture.height));
            let scale = (size.0 / width).min(size.1 / height);
            size = (width * scale, height * scale);
        }
        Some((picture, Stance::of(object, size, layer, self.layout)))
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
