//! The custom properties of maps, layers, tiles and objects.

use crate::source::Span;

#[derive(Clone, Debug)]
pub struct Property {
    /// An item of a list has none.
    pub name: String,
    pub value: Value,
    /// The name of its class or its enum, which is empty if it has neither. An enum's value is `Text`
    /// or an `Int`, as its [`Storage`](super::Storage) says.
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
    /// A colour that has no alpha, and can't be unset.
    Rgb([u8; 3]),
    /// A path, which counts from the map's folder. It is never opened. In a world it may be a door,
    /// so a path that can't name a level is `Text`.
    File(String),
    /// The id of one of the map's objects, or `None` where it is unset.
    Object(Option<u32>),
    /// An object of any level, by that level's position and its id there.
    Reference {
        level: usize,
        id: u32,
    },
    /// A column and a row.
    Point(i32, i32),
    /// A sprite's number.
    Tile(usize),
    /// Any of the values of the enum that its property names, which needn't be declared as flags.
    Flags(Vec<String>),
    /// No value, where there might have been one of the same type as this.
    Unset(Box<Value>),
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
