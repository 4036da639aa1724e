//! One layer of a map.

use super::cells::Cells;
use super::object::Object;
use super::property::Property;
use crate::source::Span;

/// Its visibility, opacity, tint, offset and parallax include those of the groups that it is in.
#[derive(Clone, Debug)]
pub struct Layer {
    pub name: String,
    /// The names of the groups that it is in, from the outermost.
    pub groups: Vec<String>,
    pub class: String,
    pub is_visible: bool,
    /// From 0 to 1.
    pub opacity: f64,
    /// The red, green, blue and alpha that its pixels are multiplied by.
    pub tint: Option<[u8; 4]>,
    /// In pixels.
    pub offset: (f64, f64),
    /// How far it moves as the camera moves by 1.
    pub parallax: (f64, f64),
    pub properties: Vec<Property>,
    pub content: Content,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Content {
    Tiles(Cells),
    Image {
        /// `None` for a layer that has been given no image.
        sprite: Option<usize>,
        /// Whether it repeats across, and down.
        repeats: (bool, bool),
    },
    /// In the file's order.
    Objects(Vec<Object>),
}

impl Layer {
    /// A layer that is drawn as it is, and where it is.
    pub fn new(name: String, content: Content, span: Span) -> Self {
        Self {
            name,
            groups: Vec::new(),
            class: String::new(),
            is_visible: true,
            opacity: 1.0,
            tint: None,
            offset: (0.0, 0.0),
            parallax: (1.0, 1.0),
            properties: Vec::new(),
            content,
            span,
        }
    }
}
