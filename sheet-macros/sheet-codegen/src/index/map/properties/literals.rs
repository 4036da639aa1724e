//! The values of a field that has no one type. They are written out in the code.

use sheet_model::map::Value;

/// A `PropertyValue`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Literal {
    Bool(bool),
    Int(i32),
    /// The bits of an `f32`.
    Float(u32),
    Text(String),
    Color(Option<[u8; 4]>),
    /// A position among all the objects.
    Object(Option<u32>),
    Point(i32, i32),
    Tile(usize),
    Unset,
    Class(Vec<(String, Self)>),
    List(Vec<Self>),
}

impl Literal {
    /// `object_in` finds what a reference refers to.
    pub(super) fn of(value: &Value, object_in: &impl Fn(&Value) -> Option<u32>) -> Self {
        let parts = value.parts().iter();
        match value {
            Value::Bool(value) => Self::Bool(*value),
            Value::Int(value) => Self::Int(*value),
            Value::Float(value) => Self::Float((*value as f32).to_bits()),
            Value::Text(text) | Value::File(text) => Self::Text(text.clone()),
            Value::Color(color) => Self::Color(*color),
            &Value::Rgb([red, green, blue]) => Self::Color(Some([red, green, blue, 255])),
            Value::Object(_) | Value::Reference { .. } => Self::Object(object_in(value)),
            Value::Point(x, y) => Self::Point(*x, *y),
            Value::Tile(sprite) => Self::Tile(*sprite),
            Value::Flags(names) => Self::List(names.iter().cloned().map(Self::Text).collect()),
            Value::Unset(_) => Self::Unset,
            Value::Class(_) => Self::Class(
                parts.map(|part| (part.name.clone(), Self::of(&part.value, object_in))).collect(),
            ),
            Value::List(_) => {
                Self::List(parts.map(|part| Self::of(&part.value, object_in)).collect())
            }
        }
    }

    /// How many values it is, with those within it.
    pub(super) fn count(&self) -> usize {
        1 + match self {
            Self::Class(members) => members.iter().map(|(_, member)| member.count()).sum(),
            Self::List(items) => items.iter().map(Self::count).sum(),
            _ => 0,
        }
    }
}
