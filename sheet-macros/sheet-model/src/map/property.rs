//! The custom properties of maps, layers, tiles and objects.

use crate::source::Span;

#[derive(Clone, Debug)]
pub struct Property {
    pub name: String,
    pub value: Value,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Value {
    Bool(bool),
    Int(i32),
    Float(f64),
    Text(String),
    /// Red, green, blue and alpha, or `None` where it is unset.
    Color(Option<[u8; 4]>),
    /// A path, as it is written. It is never opened.
    File(String),
    /// The id of one of the map's objects, or `None` where it is unset.
    Object(Option<u32>),
    /// The members that differ from their class's defaults, which are not in the map's file.
    Class(Vec<Property>),
}
