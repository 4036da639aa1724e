//! The types of properties, and the values that are written as one word or text.

use sheet_model::map::Value;

use crate::atlases::tiled::fields;
use crate::syntax::parse_number;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Type {
    Text,
    Int,
    Float,
    Bool,
    Color,
    File,
    Object,
    Class,
    List,
}

impl Type {
    pub const ALL: [Self; 9] = [
        Self::Text,
        Self::Int,
        Self::Float,
        Self::Bool,
        Self::Color,
        Self::File,
        Self::Object,
        Self::Class,
        Self::List,
    ];

    pub fn of(value: &Value) -> Self {
        match value {
            Value::Bool(_) => Self::Bool,
            Value::Int(_) => Self::Int,
            Value::Float(_) => Self::Float,
            Value::Text(_) | Value::Flags(_) => Self::Text,
            Value::Color(_) | Value::Rgb(_) => Self::Color,
            Value::File(_) => Self::File,
            Value::Object(_) | Value::Reference { .. } | Value::Tile(_) => Self::Object,
            Value::Class(_) | Value::Point(..) => Self::Class,
            Value::List(_) => Self::List,
            Value::Unset(value) => Self::of(value),
        }
    }

    /// As Tiled calls it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Text => "string",
            Self::Int => "int",
            Self::Float => "float",
            Self::Bool => "bool",
            Self::Color => "color",
            Self::File => "file",
            Self::Object => "object",
            Self::Class => "class",
            Self::List => "list",
        }
    }

    /// What a help asks for.
    pub fn wanted(self) -> &'static str {
        match self {
            Self::Text | Self::File => "text in quotes",
            Self::Int => "a whole number that fits an `i32`",
            Self::Float => "a number, such as `1.5`",
            Self::Bool => "`true` or `false`",
            Self::Color => "`#AARRGGBB` or `#RRGGBB`",
            Self::Object => "an object's id, or 0",
            Self::Class => "its members",
            Self::List => "its items",
        }
    }

    /// No text at all is a value of every type: 0, false, unset or empty.
    pub fn parse(self, text: &str) -> Option<Value> {
        let word = text.trim();
        match self {
            Self::Text => Some(Value::Text(text.to_owned())),
            Self::File => Some(Value::File(text.to_owned())),
            Self::Int => int(word).map(Value::Int),
            Self::Float => float(word).map(Value::Float),
            Self::Bool => flag(word).map(Value::Bool),
            Self::Color => color(word).map(Value::Color),
            Self::Object => object(word).map(Value::Object),
            Self::Class => word.is_empty().then(|| Value::Class(Vec::new())),
            Self::List => word.is_empty().then(|| Value::List(Vec::new())),
        }
    }
}

/// A value as it would have been read, had it been given another type.
pub fn convert(value: &Value, wanted: Type) -> Option<Value> {
    wanted.parse(&match value {
        Value::Bool(value) => value.to_string(),
        Value::Int(value) => value.to_string(),
        Value::Float(value) => value.to_string(),
        Value::Text(text) | Value::File(text) => text.clone(),
        Value::Color(Some([red, green, blue, alpha])) => {
            format!("#{alpha:02x}{red:02x}{green:02x}{blue:02x}")
        }
        Value::Color(None) => String::new(),
        Value::Object(id) => id.unwrap_or(0).to_string(),
        _ => return None,
    })
}

/// As in Tiled, an empty number is 0.
fn float(word: &str) -> Option<f64> {
    if word.is_empty() { Some(0.0) } else { parse_number(word) }
}

fn int(word: &str) -> Option<i32> {
    let value = float(word)?;
    (f64::from(value as i32) == value).then_some(value as i32)
}

fn flag(word: &str) -> Option<bool> {
    match word.to_ascii_lowercase().as_str() {
        "true" | "1" => Some(true),
        "false" | "0" | "" => Some(false),
        _ => None,
    }
}

fn color(word: &str) -> Option<Option<[u8; 4]>> {
    if word.is_empty() { Some(None) } else { fields::parse_color(word).map(Some) }
}

fn object(word: &str) -> Option<Option<u32>> {
    let id = u32::try_from(int(word)?).ok()?;
    Some((id != 0).then_some(id))
}
