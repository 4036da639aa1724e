//! Which type suits some values.

use sheet_model::map::{Property, Use, Value};

use super::classes::Classes;
use super::enums::Enums;

/// A type in Rust. The numbers are positions among the enums or the classes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Bool,
    Int,
    Float,
    Color,
    Point,
    Object,
    Tile,
    Text,
    /// A door, or else text.
    File,
    Enum(usize),
    Set(usize),
    Class(usize),
    /// A class that isn't declared, or several classes.
    Members,
    List,
    Mixed,
}

impl Kind {
    fn of(value: &Value, type_name: &str, classes: &Classes<'_>, enums: &Enums<'_>) -> Self {
        match (value, enums.find(type_name)) {
            (Value::Unset(value), _) => Self::of(value, type_name, classes, enums),
            (Value::Flags(_), Some(at)) => Self::Set(at),
            (Value::Text(_) | Value::Int(_), Some(at)) if enums.is_flags(at) => Self::Set(at),
            (Value::Text(_) | Value::Int(_), Some(at)) => Self::Enum(at),
            (Value::Flags(_), None) => Self::Mixed,
            (Value::Bool(_), _) => Self::Bool,
            (Value::Int(_), _) => Self::Int,
            (Value::Float(_), _) => Self::Float,
            (Value::Color(_) | Value::Rgb(_), _) => Self::Color,
            (Value::Point(..), _) => Self::Point,
            (Value::Object(_) | Value::Reference { .. }, _) => Self::Object,
            (Value::Tile(_), _) => Self::Tile,
            (Value::Text(_), _) => Self::Text,
            (Value::File(_), _) => Self::File,
            (Value::Class(_), _) => {
                classes.find(type_name, Use::Property).map_or(Self::Members, Self::Class)
            }
            (Value::List(_), _) => Self::List,
        }
    }

    pub fn of_all(properties: &[&Property], classes: &Classes<'_>, enums: &Enums<'_>) -> Self {
        let kinds = properties.iter().map(|it| Self::of(&it.value, &it.type_name, classes, enums));
        let kind = kinds.reduce(Self::with).unwrap_or(Self::Mixed);
        // Whole numbers among floats are floats, if an `f32` holds them exactly.
        let is_rounded = |property: &&Property| matches!(property.value, Value::Int(whole) if f64::from(whole as f32) != f64::from(whole));
        if kind == Self::Float && properties.iter().any(is_rounded) { Self::Mixed } else { kind }
    }

    fn with(self, other: Self) -> Self {
        match (self, other) {
            _ if self == other => self,
            (Self::Int | Self::Float, Self::Int | Self::Float) => Self::Float,
            (Self::Text | Self::File, Self::Text | Self::File) => Self::Text,
            (Self::Class(_) | Self::Members, Self::Class(_) | Self::Members) => Self::Members,
            _ => Self::Mixed,
        }
    }
}
