//! A map, as Tiled draws it.

use sheet_model::atlas::Clip;
use sheet_model::diagnostic::{Report, Stop};
use sheet_model::geometry::round;
use sheet_model::map::{Area, Cells, Content, Layer, Layout, Orientation, RenderOrder};
use sheet_model::picture::Picture;

use super::ground::{Brush, Edges, Ground};

pub fn draw(
    layout: &Layout,
    clips: &[Clip],
    sprites: &[Picture],
    report: &Report,
) -> Result<Picture, Stop> {
    let ground = Ground::new(edges_of(layout), layout.span, report)?;
    let mut painter = Painter { layout, clips, sprites, ground };
    for layer in layout.layers.iter().filter(|layer| layer.is_visible) {
        match &layer.content {
            Content::Tiles(cells) => painter.draw_tiles(layer, cells),
            Content::Image { sprite: Some(sprite), repeats } => {
                painter.draw_image(layer, &sprites[*sprite], *repeats);
            }
            Content::Image { sprite: None, .. } | Content::Objects(_) => {}
        }
    }
    Ok(painter.ground.picture)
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

fn brush_of(layer: &Layer) -> Brush {
    let mut factors = layer.tint.unwrap_or([255; 4]).map(|level| f32::from(level) / 255.0);
    factors[3] *= layer.opacity as f32;
    Brush { factors, ..Brush::PLAIN }
}

struct Painter<'a> {
    layout: &'a Layout,
    clips: &'a [Clip],
    sprites: &'a [Picture],
    ground: Ground,
}

impl Painter<'_> {
    fn draw_tiles(&mut self, layer: &Layer, cells: &Cells) {
        let offset = offset_of(layer);
        let layer_brush = brush_of(layer);
        for (x, y) in drawing_order(cells.area, self.layout.orientation) {
            let cell = cells.get(x, y);
            let Some(mut sprite) = cell.sprite() else { continue };
            let tile = &self.layout.tiles[sprite];
            if let Some(clip) = tile.animation {
                sprite = self.clips[clip].steps[0].sprite;
            }
            let picture = &self.sprites[sprite];
            let brush = Brush { turn: cell, ..layer_brush };
            let (left, bottom) = self.bottom_left(x.into(), y.into());
            let left = left + offset.0 + i64::from(tile.offset.0);
            let bottom = bottom + offset.1 + i64::from(tile.offset.1);
            self.ground.lay(picture, (left, bottom - brush.size_of(picture).1), brush);
        }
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

    fn draw_image(&mut self, layer: &Layer, picture: &Picture, repeats: (bool, bool)) {
        let area = self.layout.area;
        let (width, height) = cell_size(self.layout);
        // Its offset counts from the corner of cell (0, 0), which an infinite map has anywhere.
        let origin = match self.layout.orientation {
            Orientation::Orthogonal(_) => (-i64::from(area.x) * width, -i64::from(area.y) * height),
            Orientation::Isometric => (0, 0),
        };
        let offset = offset_of(layer);
        let edges = self.ground.edges;
        let across = repeats.0.then_some((edges.left, edges.right));
        let down = repeats.1.then_some((edges.top, edges.bottom));
        for top in copies(origin.1 + offset.1, picture.height, down) {
            for left in copies(origin.0 + offset.0, picture.width, across) {
                self.ground.lay(picture, (left, top), brush_of(layer));
            }
        }
    }
}

/// Where an image's copies start on one axis, if it repeats to fill a range.
fn copies(start: i64, len: u32, range: Option<(i64, i64)>) -> Vec<i64> {
    let Some((from, to)) = range else { return vec![start] };
    let step = i64::from(len.max(1));
    let first = from - (from - start).rem_euclid(step);
    (first..to).step_by(step as usize).collect()
}

fn drawing_order(area: Area, orientation: Orientation) -> Vec<(i32, i32)> {
    let mut places = Vec::new();
    for row in 0..area.rows {
        for column in 0..area.columns {
            places.push((area.x.wrapping_add_unsigned(column), area.y.wrapping_add_unsigned(row)));
        }
    }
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
