//! A whole map.

use super::cells::Area;
use super::groups::{LayerGroup, Tileset};
use super::layer::Layer;
use super::object::Object;
use super::property::Property;
use crate::atlas::Atlas;
use crate::format::Format;
use crate::source::Span;

#[derive(Debug)]
pub struct Map {
    pub format: Format,
    /// The tiles that are in use, and the pictures of image layers.
    pub atlas: Atlas,
    pub layout: Layout,
}

/// All of a map but its pictures. Its numbers of sprites and clips are those of its atlas.
#[derive(Debug)]
pub struct Layout {
    pub orientation: Orientation,
    /// Of the grid, in pixels. A tile may have another size.
    pub cell_size: (u32, u32),
    /// The map's cells. It starts at (0, 0) unless the map is infinite, when it covers all layers.
    pub area: Area,
    /// The height that the file gives, in cells. Tiled places an isometric grid by it, even an
    /// infinite one.
    pub declared_rows: u32,
    /// Red, green, blue and alpha.
    pub background: Option<[u8; 4]>,
    pub parallax_origin: (f64, f64),
    pub class: String,
    pub properties: Vec<Property>,
    /// From back to front. Groups of layers are flattened.
    pub layers: Vec<Layer>,
    /// In the file's order, so each comes before those that are in it.
    pub groups: Vec<LayerGroup>,
    pub tilesets: Vec<Tileset>,
    /// One for each sprite.
    pub tiles: Vec<Tile>,
    pub span: Span,
}

impl Layout {
    /// Where Tiled's pixel (0, 0) is in the map's picture. Image layers and parallax count from it.
    pub fn origin(&self) -> (i64, i64) {
        let (width, height) = (i64::from(self.cell_size.0), i64::from(self.cell_size.1));
        let (column, row) = (i64::from(self.area.x), i64::from(self.area.y));
        match self.orientation {
            Orientation::Orthogonal(_) => (-column * width, -row * height),
            Orientation::Isometric => {
                let extra_rows = i64::from(self.area.rows) - i64::from(self.declared_rows);
                let across = (extra_rows - column + row) * width;
                (across.div_euclid(2), (-(column + row) * height).div_euclid(2))
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Orientation {
    Orthogonal(RenderOrder),
    Isometric,
}

/// The way in which each row is drawn, and then the way in which the rows are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RenderOrder {
    RightDown,
    RightUp,
    LeftDown,
    LeftUp,
}

/// What a tileset says of a sprite, other than its picture.
#[derive(Clone, Debug, Default)]
pub struct Tile {
    /// How far it is moved when it is drawn, in pixels, with y down.
    pub offset: (i32, i32),
    /// Whether it is scaled evenly and centred in an object of another size, and not stretched.
    pub keeps_aspect: bool,
    pub class: String,
    pub properties: Vec<Property>,
    /// Its collision shapes, from its top left corner.
    pub shapes: Vec<Object>,
    /// The clip that shows in its place.
    pub animation: Option<usize>,
}
