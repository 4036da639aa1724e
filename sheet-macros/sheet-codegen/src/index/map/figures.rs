//! The places and shapes of objects, and of tiles' collision shapes.

use sheet_model::geometry::round;
use sheet_model::map::{Layer, Layout, Object, Orientation, Shape};

use super::cells::code_of;
use super::column::{Column, Texts, folded};
use crate::columns::put_numbers;

type Point = (f64, f64);

/// How the numbers in a file become pixels.
#[derive(Clone, Copy)]
pub struct Space {
    /// Where the file's (0, 0) is.
    origin: Point,
    /// On an isometric map, a cell's width over its height.
    slant: Option<f64>,
}

impl Space {
    pub const OF_A_TILE: Self = Self { origin: (0.0, 0.0), slant: None };

    /// Gives the pixels of the map's picture, with the layer's offset.
    pub fn of_layer(layer: &Layer, layout: &Layout) -> Self {
        let (width, height) = (f64::from(layout.cell_size.0), f64::from(layout.cell_size.1));
        let (column, row) = (f64::from(layout.area.x), f64::from(layout.area.y));
        let (corner, slant) = match layout.orientation {
            Orientation::Orthogonal(_) | Orientation::Staggered(_) => {
                let (x, y) = layout.origin();
                ((x as f64, y as f64), None)
            }
            Orientation::Isometric => {
                let left = (f64::from(layout.area.rows) - column + row) * width / 2.0;
                ((left, -(column + row) * height / 2.0), Some(width / height))
            }
        };
        Self { origin: (corner.0 + layer.offset.0, corner.1 + layer.offset.1), slant }
    }

    pub fn position_of(self, object: &Object) -> Point {
        let (x, y) = self.project(object.position);
        (x + self.origin.0, y + self.origin.1)
    }

    /// An isometric map measures along its two axes, on both of which a cell is its height long.
    fn project(self, (x, y): Point) -> Point {
        match self.slant {
            Some(slant) => ((x - y) * slant / 2.0, (x + y) / 2.0),
            None => (x, y),
        }
    }
}

/// The runtime's `FigureTable`.
#[derive(Default)]
pub struct Figures {
    pub names: Texts,
    pub classes: Texts,
    pub x: Column,
    pub y: Column,
    pub width: Column,
    pub height: Column,
    pub rotation: Column,
    pub bounds: [Column; 4],
    pub kinds: Column,
    pub first_points: Column,
    pub point_counts: Column,
    pub points: Vec<u8>,
    pub texts: Texts,
    pub tiles: Column,
}

impl Figures {
    pub fn add(&mut self, index: usize, object: &Object, space: Space) {
        let position = space.position_of(object);
        self.classes.set_unless_empty(index, &object.class);
        self.x.set_unless_zero(index, bits(position.0));
        self.y.set_unless_zero(index, bits(position.1));
        self.width.set_unless_zero(index, bits(object.size.0));
        self.height.set_unless_zero(index, bits(object.size.1));
        self.rotation.set_unless_zero(index, bits(object.rotation));
        self.kinds.set_unless_zero(index, kind_of(&object.shape));

        let [left, top, right, bottom] = edges_of(object, position, space);
        let bounds = [folded(left), folded(top), right.abs_diff(left), bottom.abs_diff(top)];
        for (column, number) in self.bounds.iter_mut().zip(bounds) {
            column.set_unless_zero(index, number);
        }
        match &object.shape {
            Shape::Polygon(points) | Shape::Polyline(points) => {
                self.first_points.set_unless_zero(index, self.points.len() as u32 / 8);
                self.point_counts.set_unless_zero(index, points.len() as u32);
                for point in points {
                    let (x, y) = space.project(*point);
                    put_numbers(&mut self.points, &[bits(x), bits(y)], 4);
                }
            }
            Shape::Text(text) => self.texts.set_unless_empty(index, text),
            Shape::Tile(cell) => self.tiles.set_unless_zero(index, code_of(*cell)),
            Shape::Rectangle | Shape::Ellipse | Shape::Capsule | Shape::Point => {}
        }
    }
}

fn bits(number: f64) -> u32 {
    (number as f32).to_bits()
}

/// The position of its variant in the runtime's `Shape`.
fn kind_of(shape: &Shape) -> u32 {
    match shape {
        Shape::Rectangle => 0,
        Shape::Ellipse => 1,
        Shape::Point => 2,
        Shape::Polygon(_) => 3,
        Shape::Polyline(_) => 4,
        Shape::Text(_) => 5,
        Shape::Tile(_) => 6,
        Shape::Capsule => 7,
    }
}

/// The left, top, right and bottom of an object that is at `position` in pixels.
pub fn edges_of(object: &Object, position: Point, space: Space) -> [i32; 4] {
    let (sine, cosine) = object.rotation.to_radians().sin_cos();
    let mut low = (f64::INFINITY, f64::INFINITY);
    let mut high = (f64::NEG_INFINITY, f64::NEG_INFINITY);
    for (x, y) in outline_of(object, space) {
        let turned = (position.0 + x * cosine - y * sine, position.1 + x * sine + y * cosine);
        low = (low.0.min(turned.0), low.1.min(turned.1));
        high = (high.0.max(turned.0), high.1.max(turned.1));
    }
    // Hosts differ in a sine's last bit, which must not decide which way a half is rounded.
    [low.0, low.1, high.0, high.1].map(|edge| round(round(edge * 1024.0) / 1024.0) as i32)
}

/// At least one point, in pixels from the object's position, before its rotation.
fn outline_of(object: &Object, space: Space) -> Vec<Point> {
    let (width, height) = object.size;
    let corners = |left: f64, top: f64| {
        [(left, top), (left + width, top), (left, top + height), (left + width, top + height)]
    };
    match &object.shape {
        Shape::Polygon(points) | Shape::Polyline(points) if !points.is_empty() => {
            points.iter().map(|point| space.project(*point)).collect()
        }
        Shape::Point | Shape::Polygon(_) | Shape::Polyline(_) => vec![(0.0, 0.0)],
        Shape::Rectangle | Shape::Ellipse | Shape::Capsule => {
            corners(0.0, 0.0).map(|at| space.project(at)).into()
        }
        // Text and tiles stand upright on any map.
        Shape::Text(_) => corners(0.0, 0.0).into(),
        Shape::Tile(_) if space.slant.is_some() => corners(-width / 2.0, -height).into(),
        Shape::Tile(_) => corners(0.0, -height).into(),
    }
}
