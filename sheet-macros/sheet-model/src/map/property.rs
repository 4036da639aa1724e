//! The custom properties of maps, layers, tiles and objects.

use crate::source::Span;

#[derive(Clone, Debug)]
pub struct Property {
    /// An item of a list has none.
    pub name: String,
    pub value: Value,
    /// The name of its class or its enum, which is empty if it has neither.
    pub type_name: String,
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
    /// A path, which counts from the map's folder. It is never opened.
    File(String),
    /// The id of one of the map's objects, or `None` where it is unset.
    Object(Option<u32>),
    /// Its members. With no project, these are only the ones that were set.
    Class(Vec<Property>),
    /// Its items, which may be of several types.
    List(Vec<Property>),
}

impl Value {
    /// A class's members, or a list's items. Other values have none.
    pub fn parts(&self) -> &[Property] {
        match self {
            Self::Class(parts) | Self::List(parts) => parts,
            _ => &[],
        }
    }
}
