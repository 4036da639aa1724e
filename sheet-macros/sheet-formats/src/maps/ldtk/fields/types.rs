//! The definition of a field.

use std::collections::HashSet;

use sheet_model::map::{Property, Value};
use sheet_model::source::Span;

use super::enums::Enums;
use crate::maps::ldtk::keys::{self, SAVE_AGAIN};
use crate::syntax::{Entry, parse_number};

pub struct Field {
    pub name: String,
    /// Of its value, or of each item.
    pub kind: Type,
    pub is_list: bool,
    /// Of a list, it is the items that may be.
    pub may_be_null: bool,
    /// For a level whose file was saved before the field was added.
    pub default: Option<Value>,
    pub span: Span,
}

pub enum Type {
    Int,
    Float,
    Bool,
    /// A path is text too, since it never names a level.
    Text,
    Color,
    Enum {
        name: String,
        first: String,
    },
    Point,
    Tile,
    Reference,
}

impl Field {
    pub fn read_all(owner: Entry<'_>, key: &str, enums: &Enums) -> Vec<Self> {
        let mut names = HashSet::new();
        let mut fields = Vec::new();
        for entry in keys::objects(owner, key) {
            let field = Self::read(entry, "identifier", enums);
            fields.extend(field.filter(|field| names.insert(field.name.clone())));
        }
        fields
    }

    /// Reads a definition, or an instance that has none. They differ in the key of their name.
    pub fn read(entry: Entry<'_>, name_key: &str, enums: &Enums) -> Option<Self> {
        let (name, span) = entry.name(&[name_key]);
        let entry = entry.named("field", &name);
        let node = entry.require(&["__type"])?;
        let written = node.text();
        let item = written.strip_prefix("Array<").and_then(|rest| rest.strip_suffix('>'));
        let Some(kind) = Type::parse(item.unwrap_or(&written), enums) else {
            return entry.refuse(node, "a type of LDtk 1.5 or an enum of the project", SAVE_AGAIN);
        };
        Some(Self {
            name: name.to_string(),
            is_list: item.is_some(),
            may_be_null: entry.is_set("canBeNull"),
            default: default_of(entry, &kind, enums),
            kind,
            span,
        })
    }

    /// It as a member of a class, whose value only shows its type.
    pub fn member(&self) -> Property {
        let item = if self.may_be_null { self.kind.unset() } else { self.kind.example() };
        let value = if self.is_list { Value::List(vec![self.item(item, self.span)]) } else { item };
        self.property(value, self.span)
    }

    pub fn property(&self, value: Value, span: Span) -> Property {
        let type_name = if self.is_list { "" } else { self.kind.name() };
        Property { name: self.name.clone(), value, type_name: type_name.to_owned(), span }
    }

    pub fn item(&self, value: Value, span: Span) -> Property {
        Property { name: String::new(), value, type_name: self.kind.name().to_owned(), span }
    }

    /// What stands for `null`. Some types have it even where the definition forbids it.
    pub fn null(&self) -> Value {
        match self.kind {
            Type::Int | Type::Float | Type::Bool | Type::Text | Type::Color
                if !self.may_be_null =>
            {
                self.kind.example()
            }
            _ => self.kind.unset(),
        }
    }
}

fn default_of(definition: Entry<'_>, kind: &Type, enums: &Enums) -> Option<Value> {
    let node = definition.find("defaultOverride")?.get("params")?.children().next()?;
    let text = node.text();
    Some(match kind {
        Type::Int => Value::Int(parse_number(&text)? as i32),
        Type::Float => Value::Float(parse_number(&text)?),
        Type::Bool => Value::Bool(text.parse().ok()?),
        Type::Color => {
            let [_, rgb @ ..] = (parse_number(&text)? as u32).to_be_bytes();
            Value::Rgb(rgb)
        }
        Type::Enum { name, .. } if !enums.has_value(name, &text) => return None,
        Type::Text | Type::Enum { .. } => Value::Text(text.into_owned()),
        Type::Point | Type::Tile | Type::Reference => return None,
    })
}

impl Type {
    fn parse(word: &str, enums: &Enums) -> Option<Self> {
        Some(match word {
            "Int" => Self::Int,
            "Float" => Self::Float,
            "Bool" => Self::Bool,
            "String" | "Multilines" | "FilePath" => Self::Text,
            "Color" => Self::Color,
            "Point" => Self::Point,
            "Tile" => Self::Tile,
            "EntityRef" => Self::Reference,
            _ => {
                let name = word.strip_prefix("LocalEnum.").or(word.strip_prefix("ExternEnum."))?;
                Self::Enum { name: name.to_owned(), first: enums.first_of(name)?.to_owned() }
            }
        })
    }

    /// That of its enum. Other types have none.
    pub fn name(&self) -> &str {
        if let Self::Enum { name, .. } = self { name } else { "" }
    }

    fn example(&self) -> Value {
        match self {
            Self::Int => Value::Int(0),
            Self::Float => Value::Float(0.0),
            Self::Bool => Value::Bool(false),
            Self::Text => Value::Text(String::new()),
            Self::Color => Value::Rgb([0; 3]),
            Self::Enum { first, .. } => Value::Text(first.clone()),
            Self::Point => Value::Point(0, 0),
            Self::Tile => Value::Tile(0),
            Self::Reference => Value::Reference { level: 0, id: 0 },
        }
    }

    fn unset(&self) -> Value {
        Value::Unset(Box::new(self.example()))
    }
}
