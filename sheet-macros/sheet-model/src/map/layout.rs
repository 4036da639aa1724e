//! What a level holds.

use super::cells::Area;
use super::groups::LayerGroup;
use super::layer::Layer;
use super::property::Property;
use super::stagger::Stagger;
use crate::source::Span;

/// One level's grid and layers.
#[derive(Debug)]
pub struct Layout {
    pub orientation: Orientation,
    /// Of the grid, in pixels. A tile may have another size.
    pub cell_size: (u32, u32),
    /// The map's cells. It starts at (0, 0) unless the map is infinite, when it covers all layers.
    pub area: Area,
    /// The size of its picture in pixels, where that is not the grid's.
    pub size: Option<(u32, u32)>,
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
    pub span: Span,
}

impl Layout {
    /// The width and the height of its picture.
    pub fn size_in_pixels(&self) -> (i64, i64) {
        let (width, height) = (i64::from(self.cell_size.0), i64::from(self.cell_size.1));
        let (columns, rows) = (i64::from(self.area.columns), i64::from(self.area.rows));
        match (self.size, self.orientation) {
            (Some((width, height)), _) => (width.into(), height.into()),
            (None, Orientation::Orthogonal(_)) => (columns * width, rows * height),
            (None, Orientation::Staggered(stagger)) => stagger.size_of(self.area, self.cell_size),
            (None, Orientation::Isometric) => {
                ((columns + rows) * width / 2, (columns + rows) * height / 2)
            }
        }
    }

    /// Where Tiled's pixel (0, 0) is in the map's picture. Image layers and parallax count from it.
    pub fn origin(&self) -> (i64, i64) {
        let (width, height) = (i64::from(self.cell_size.0), i64::from(self.cell_size.1));
        let (column, row) = (i64::from(self.area.x), i64::from(self.area.y));
        match self.orientation {
            Orientation::Orthogonal(_) => (-column * width, -row * height),
            Orientation::Staggered(stagger) => {
                let (across, down) = stagger.steps(self.cell_size);
                (-column * i64::from(across), -row * i64::from(down))
            }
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
    /// Tiled's `staggered` and `hexagonal`.
    Staggered(Stagger),
}

/// The way in which each row is drawn, and then the way in which the rows are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RenderOrder {
    RightDown,
    RightUp,
    LeftDown,
    LeftUp,
}
