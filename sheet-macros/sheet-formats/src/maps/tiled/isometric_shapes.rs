//! The collision shapes of a tileset with an isometric grid, which count along that grid's axes.

use std::f64::consts::FRAC_PI_2;

use sheet_model::limits;
use sheet_model::map::{Object, Shape};

use super::tile_objects::rounded;
use super::values;
use crate::syntax::Entry;

type Point = (f64, f64);

/// The sides that stand for a quarter of a curve.
const STEPS: u32 = 8;

/// The diamond at the foot of each tile. Along both its axes it is its height long.
#[derive(Clone, Copy)]
pub struct Diamond {
    width: f64,
    height: f64,
}

impl Diamond {
    /// Returns `None` if the tileset's grid is orthogonal.
    pub fn of(tileset: Entry<'_>) -> Option<Self> {
        let grid = tileset.enter(tileset.find("grid")?);
        let side = |key, tile_key| {
            let own = grid.integer(key, limits::COORDINATE).filter(|side| *side > 0);
            let side = own.or_else(|| tileset.integer(tile_key, limits::COORDINATE));
            f64::from(side.unwrap_or(1).max(1))
        };
        values::choice(grid, "orientation", &[("orthogonal", false), ("isometric", true)])?.then(
            || Self { width: side("width", "tilewidth"), height: side("height", "tileheight") },
        )
    }

    /// Puts a shape in pixels from its tile's top left. One that comes out slanted becomes a polygon.
    pub fn project(self, shape: &mut Object, tile_height: u32) {
        let (x, y) = self.to_pixels(shape.position);
        shape.position = (x + self.width / 2.0, y + f64::from(tile_height) - self.height);
        if let Some(points) = outline(&shape.shape, shape.size) {
            shape.shape = Shape::Polygon(points);
            shape.size = (0.0, 0.0);
        }
        if let Shape::Polygon(points) | Shape::Polyline(points) = &mut shape.shape {
            for point in points {
                *point = self.to_pixels(*point);
            }
        }
    }

    fn to_pixels(self, (x, y): Point) -> Point {
        (rounded((x - y) * self.width / (2.0 * self.height)), rounded((x + y) / 2.0))
    }
}

/// The points around a shape that has only a size.
fn outline(shape: &Shape, (width, height): Point) -> Option<Vec<Point>> {
    if (width, height) == (0.0, 0.0) {
        return None;
    }
    let radii = match shape {
        Shape::Rectangle => {
            return Some(vec![(0.0, 0.0), (width, 0.0), (width, height), (0.0, height)]);
        }
        Shape::Ellipse => (width / 2.0, height / 2.0),
        Shape::Capsule => (width.min(height) / 2.0, width.min(height) / 2.0),
        _ => return None,
    };
    let far = (width - radii.0, height - radii.1);
    let centres = [far, (radii.0, far.1), radii, (far.0, radii.1)];
    let mut points = Vec::new();
    for (quarter, centre) in (0u32..).zip(centres) {
        for step in 0..=STEPS {
            let turns = f64::from(quarter) + f64::from(step) / f64::from(STEPS);
            let (sin, cos) = (turns * FRAC_PI_2).sin_cos();
            points.push((rounded(centre.0 + radii.0 * cos), rounded(centre.1 + radii.1 * sin)));
        }
    }
    // Where no straight side lies between two quarters, they share a point.
    points.dedup();
    if points.first() == points.last() {
        points.pop();
    }
    Some(points)
}
