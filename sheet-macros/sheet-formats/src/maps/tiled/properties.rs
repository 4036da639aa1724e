//! Custom properties, as one map, layer, tile or object writes them.

use std::collections::HashMap;

use sheet_model::diagnostic::Diagnostic;
use sheet_model::map::{Property, Value};
use sheet_model::source::Span;
use sheet_model::wording::{Quoted, suggest};

use crate::atlases::tiled::fields;
use crate::syntax::{Entry, Kind, Node, parse_number};

#[derive(Clone, Copy)]
enum Type {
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

const TYPES: [(&str, Type); 9] = [
    ("string", Type::Text),
    ("int", Type::Int),
    ("float", Type::Float),
    ("bool", Type::Bool),
    ("color", Type::Color),
    ("file", Type::File),
    ("object", Type::Object),
    ("class", Type::Class),
    ("list", Type::List),
];

/// One property, before its value is read.
struct Written<'a> {
    name: String,
    span: Span,
    declared_type: Option<Node<'a>>,
    value: Node<'a>,
}

pub fn read(owner: Entry<'_>) -> Vec<Property> {
    let Some(node) = owner.find("properties") else { return Vec::new() };
    if node.kind() == Kind::Object {
        return read_keyed(owner.enter(node), owner.find("propertytypes"));
    }
    let parent = if fields::is_xml(node) { owner.enter(node) } else { owner };
    let mut properties = Vec::new();
    for entry in fields::list(parent, "property", "properties") {
        let (name, span) = entry.named("property", "").name(&["name"]);
        // XML has text of several lines, and the members of a class, inside the element.
        let inside = fields::is_xml(entry.node).then_some(entry.node);
        let Some(value) = entry.find("value").or(inside) else { continue };
        let declared_type = entry.find("type");
        let written = Written { name: name.into_owned(), span, declared_type, value };
        properties.extend(written.read(owner));
    }
    merged(Vec::new(), properties)
}

/// Reads JSON that has names as keys: the members of a class, and all properties before Tiled 1.2.
pub fn read_keyed(values: Entry<'_>, types: Option<Node<'_>>) -> Vec<Property> {
    let mut declared_types = HashMap::new();
    for node in types.into_iter().flat_map(Node::children) {
        declared_types.insert(node.key(), node);
    }
    let mut properties = Vec::new();
    for value in values.node.children().filter(|value| value.kind() != Kind::Null) {
        let name = value.key().into_owned();
        let declared_type = declared_types.get(name.as_str()).copied();
        let written = Written { name, span: value.key_span(), declared_type, value };
        properties.extend(written.read(values));
    }
    merged(Vec::new(), properties)
}

/// Both lists as one. Of two properties with one name, the later counts.
pub fn merged(inherited: Vec<Property>, own: Vec<Property>) -> Vec<Property> {
    let mut places = HashMap::new();
    let mut all = Vec::new();
    for property in inherited.into_iter().chain(own) {
        let place = *places.entry(property.name.clone()).or_insert(all.len());
        if place == all.len() {
            all.push(property);
        } else {
            all[place] = property;
        }
    }
    all
}

/// What a copy of them takes in memory.
pub fn bytes_in(properties: &[Property]) -> u64 {
    let mut bytes = 0;
    for Property { name, value, .. } in properties {
        bytes += (size_of::<Property>() + name.len()) as u64;
        if let Value::Text(text) | Value::File(text) = value {
            bytes += text.len() as u64;
        } else if let Value::Class(members) = value {
            bytes += bytes_in(members);
        }
    }
    bytes
}

/// Visits each value that is no class, however deep it lies in classes.
pub fn visit(properties: &mut [Property], visitor: &mut dyn FnMut(&mut Property)) {
    for property in properties {
        match &mut property.value {
            Value::Class(members) => visit(members, visitor),
            _ => visitor(property),
        }
    }
}

impl Written<'_> {
    fn read(self, owner: Entry<'_>) -> Option<Property> {
        let text = self.value.text();
        let word = text.trim();
        let value = match self.find_type(owner)? {
            Type::Text | Type::File if self.value.is_container() => Err("text in quotes"),
            Type::Text => Ok(Value::Text(text.to_string())),
            Type::File => Ok(Value::File(text.to_string())),
            Type::Int => int(word).map(Value::Int).ok_or("a whole number that fits an `i32`"),
            Type::Float => float(word).map(Value::Float).ok_or("a number, such as `1.5`"),
            Type::Bool => flag(word).map(Value::Bool).ok_or("`true` or `false`"),
            Type::Color => color(word).map(Value::Color).ok_or("`#AARRGGBB` or `#RRGGBB`"),
            Type::Object => object(word).map(Value::Object).ok_or("an object's id, or 0"),
            Type::Class => members(owner.enter(self.value)).map(Value::Class).ok_or("its members"),
            // A list has no field, so a program that asks for one fails to compile.
            Type::List => return None,
        };
        match value {
            Ok(value) => Some(Property { name: self.name, value, span: self.span }),
            Err(wanted) => {
                let name = Quoted(&self.name);
                let message = format!("property {name} of {} doesn't suit its type", owner.subject);
                let help = format!("write {wanted}, or change its type");
                owner.report.error(Diagnostic::new(message).at(self.value.span()).help(help));
                None
            }
        }
    }

    fn find_type(&self, owner: Entry<'_>) -> Option<Type> {
        let Some(node) = self.declared_type else { return Some(implied_type(self.value)) };
        let text = node.text();
        let known = TYPES.iter().find(|(word, _)| *word == text);
        if known.is_none() {
            let name = Quoted(&self.name);
            let message = format!("property {name} of {} has an unknown type", owner.subject);
            let help = suggest(&text, TYPES.iter().map(|(word, _)| *word));
            owner.report.error(Diagnostic::new(message).at(node.span()).help(help));
        }
        known.map(|(_, known)| *known)
    }
}

/// The type of a value that is given none. In XML that is always text.
fn implied_type(value: Node<'_>) -> Type {
    match value.kind() {
        Kind::Object => Type::Class,
        Kind::Array => Type::List,
        Kind::Element | Kind::Stray | Kind::Null => Type::Text,
        Kind::Scalar if value.is_quoted() => Type::Text,
        Kind::Scalar if matches!(value.raw(), "true" | "false") => Type::Bool,
        Kind::Scalar if value.raw().parse::<i32>().is_ok() => Type::Int,
        Kind::Scalar => Type::Float,
    }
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

fn members(class: Entry<'_>) -> Option<Vec<Property>> {
    match class.node.kind() {
        Kind::Element => Some(read(class)),
        Kind::Object => Some(read_keyed(class, None)),
        Kind::Scalar if class.node.raw().is_empty() => Some(Vec::new()),
        Kind::Scalar | Kind::Array | Kind::Stray | Kind::Null => None,
    }
}
