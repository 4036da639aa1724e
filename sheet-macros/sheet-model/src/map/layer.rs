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
    /// Its own. A group's doesn't pass to its layers.
    pub blend_mode: BlendMode,
    /// In pixels.
    pub offset: (f64, f64),
    /// How far it moves as the camera moves by 1.
    pub parallax: (f64, f64),
    pub properties: Vec<Property>,
    pub content: Content,
    /// Those of an [`IntGrid`](super::IntGrid).
    pub numbers: Option<Numbers>,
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

/// A number for each cell, from the level's top left. 0 is none.
#[derive(Clone, Debug)]
pub struct Numbers {
    pub columns: u32,
    /// Row by row.
    pub values: Vec<u32>,
}

/// How a layer's colours are combined with those under it. The runtime's has the same variants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlendMode {
    Normal,
    Add,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColorDodge,
    ColorBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
}

impl BlendMode {
    /// Each one after Tiled's word for it, in the order of the variants.
    pub const WORDS: [(&str, Self); 13] = [
        ("normal", Self::Normal),
        ("add", Self::Add),
        ("multiply", Self::Multiply),
        ("screen", Self::Screen),
        ("overlay", Self::Overlay),
        ("darken", Self::Darken),
        ("lighten", Self::Lighten),
        ("color-dodge", Self::ColorDodge),
        ("color-burn", Self::ColorBurn),
        ("hard-light", Self::HardLight),
        ("soft-light", Self::SoftLight),
        ("difference", Self::Difference),
        ("exclusion", Self::Exclusion),
    ];

    pub fn word(self) -> &'static str {
        Self::WORDS[self as usize].0
    }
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
            blend_mode: BlendMode::Normal,
            offset: (0.0, 0.0),
            parallax: (1.0, 1.0),
            properties: Vec::new(),
            content,
            numbers: None,
            span,
        }
    }
}
