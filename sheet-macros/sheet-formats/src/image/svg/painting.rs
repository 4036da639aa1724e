//! About how many pixels drawing an SVG paints, so that too many are refused before it starts.

use resvg::tiny_skia::{Rect, Transform};
use resvg::usvg::filter::Kind;
use resvg::usvg::{Group, Node, Paint, Path, Tree};
use sheet_model::geometry::area;
use sheet_model::limits;

/// What the smallest shape counts as.
const LEAST_PIXELS: f64 = 1_024.0;
/// `resvg` cuts a layer to five times the canvas each way.
const LAYER_CANVASES: f64 = 25.0;
/// A pixel of a filter or of a pattern's tile takes several passes, and memory besides.
const PASSES: f64 = 16.0;

/// Its methods give `None` once it is spent.
#[derive(Default)]
pub struct Budget {
    painted: f64,
}

impl Budget {
    pub fn spend(&mut self, tree: &Tree, transform: Transform, size: (u32, u32)) -> Option<()> {
        (area(size) <= limits::PIXELS).then_some(())?;
        self.group(tree.root(), transform, area(size) as f64)
    }

    fn add(&mut self, pixels: f64) -> Option<()> {
        self.painted += pixels.max(LEAST_PIXELS);
        (self.painted <= limits::SVG_PAINTED as f64).then_some(())
    }

    /// `canvas` is the pixels of what it is drawn on.
    fn group(&mut self, group: &Group, transform: Transform, mut canvas: f64) -> Option<()> {
        let transform = transform.pre_concat(group.transform());
        if let Some(layer) = group.layer_bounding_box().filter(|_| group.should_isolate()) {
            canvas = pixels_in(layer.to_rect(), transform).min(canvas * LAYER_CANVASES);
            self.add(canvas)?;
        }
        for primitive in group.filters().iter().flat_map(|filter| filter.primitives()) {
            self.add(canvas * PASSES.max(samples(primitive.kind(), transform).min(canvas)))?;
            if let Kind::Turbulence(noise) = primitive.kind() {
                self.add(canvas * PASSES * f64::from(noise.num_octaves()))?;
            }
        }
        for child in group.children() {
            match child {
                Node::Group(inner) => {
                    self.group(inner, transform, canvas)?;
                    // Its clips, its masks and the pictures of its filters.
                    let transform = transform.pre_concat(inner.transform());
                    let mut verdict = Some(());
                    child.subroots(|root| {
                        verdict = verdict.and_then(|()| self.group(root, transform, canvas));
                    });
                    verdict?;
                }
                Node::Path(path) => self.path(path, transform, canvas)?,
                Node::Image(_) | Node::Text(_) => {}
            }
        }
        Some(())
    }

    fn path(&mut self, path: &Path, transform: Transform, canvas: f64) -> Option<()> {
        let pixels = path.stroke_bounding_box().map_or(0.0, |bounds| pixels_in(bounds, transform));
        self.add(pixels.min(canvas))?;
        let fill = path.fill().map(|fill| fill.paint());
        for paint in fill.into_iter().chain(path.stroke().map(|stroke| stroke.paint())) {
            if let Paint::Pattern(pattern) = paint {
                // A tile is drawn whole, however little of it shows.
                let transform = transform.pre_concat(pattern.transform());
                let tile = pixels_in(pattern.rect().to_rect(), transform);
                self.add(tile * PASSES)?;
                self.group(pattern.root(), transform, tile)?;
            }
        }
        Some(())
    }
}

fn pixels_in(rect: Rect, transform: Transform) -> f64 {
    let (across, down) = transform.get_scale();
    f64::from((rect.width() * across).max(1.0)) * f64::from((rect.height() * down).max(1.0))
}

/// How many pixels a filter looks at for each that it makes.
fn samples(kind: &Kind, transform: Transform) -> f64 {
    let (across, down) = transform.get_scale();
    match kind {
        Kind::Morphology(shape) => {
            let side = |radius: f32, scale: f32| f64::from(2.0 * radius * scale + 1.0);
            side(shape.radius_x().get(), across) * side(shape.radius_y().get(), down)
        }
        Kind::ConvolveMatrix(kernel) => {
            f64::from(kernel.matrix().columns()) * f64::from(kernel.matrix().rows())
        }
        _ => 1.0,
    }
}
