//! What an object layer holds, and a tile's collision shapes.

use super::cells::Cell;
use super::property::Property;
use crate::sorting::sort_by;
use crate::source::Span;

/// Its template, if it had one, has been applied. Numbers are pixels, as the file gives them.
#[derive(Clone, Debug)]
pub struct Object {
    /// What properties refer to it by. It is 0 in files that are too old to have one.
    pub id: u32,
    pub name: String,
    pub class: String,
    /// The point that it turns about: its top left corner, or for a tile the bottom left.
    /// On an isometric map a tile has the middle of its bottom edge there.
    ///
    /// A tile's is where Tiled shows it, so it includes its tileset's alignment and offset.
    pub position: (f64, f64),
    pub size: (f64, f64),
    /// In degrees, clockwise.
    pub rotation: f64,
    /// In a layer, a greater one is drawn later. Equal ones are drawn in the file's order.
    pub depth: f64,
    pub is_visible: bool,
    /// From 0 to 1, besides its layer's.
    pub opacity: f64,
    pub shape: Shape,
    /// With those that it inherits from its template and its tile.
    pub properties: Vec<Property>,
    pub span: Span,
}

impl Object {
    /// The cell that it shows, if it is a tile.
    pub fn tile(&self) -> Option<Cell> {
        if let Shape::Tile(cell) = self.shape { Some(cell) } else { None }
    }

    /// The positions of a layer's objects, from back to front.
    pub fn drawing_order(objects: &[Self]) -> Vec<usize> {
        let mut order: Vec<usize> = (0..objects.len()).collect();
        sort_by(&mut order, |one, other| objects[*one].depth.total_cmp(&objects[*other].depth));
        order
    }
}

#[derive(Clone, Debug)]
pub enum Shape {
    Rectangle,
    Ellipse,
    /// A rectangle whose shorter sides are half circles.
    Capsule,
    Point,
    /// Its points count from the object's position.
    Polygon(Vec<(f64, f64)>),
    Polyline(Vec<(f64, f64)>),
    Text(String),
    /// The cell is not empty.
    Tile(Cell),
}
