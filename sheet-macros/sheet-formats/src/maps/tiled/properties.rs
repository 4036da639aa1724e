//! Custom properties, as one map, layer, tile or object writes them.

use std::collections::HashMap;

use sheet_model::diagnostic::Diagnostic;
use sheet_model::map::{Property, Value};
use sheet_model::source::Span;
use sheet_model::wording::{Quoted, suggest};

use super::scalars::Type;
use crate::atlases::tiled::fields;
use crate::syntax::{Entry, Kind, Node};

/// One property, before its value is read.
struct Written<'a> {
    name: String,
    span: Span,
    declared_type: Option<Node<'a>>,
    type_name: String,
    /// `None` is the empty value of its type.
    value: Option<Node<'a>>,
}

pub fn read(owner: Entry<'_>) -> Vec<Property> {
    let Some(node) = owner.find("properties") else { return Vec::new() };
    if node.kind() == Kind::Object {
        return read_keyed(owner.enter(node), owner.find("propertytypes"));
    }
    let parent = if fields::is_xml(node) { owner.enter(node) } else { owner };
    let mut properties = Vec::new();
    for entry in fields::list(parent, "property", "properties") {
        let written = Written::named(entry);
        if written.value.is_some() {
            properties.extend(written.read(owner));
        }
    }
    merged(Vec::new(), properties)
}

/// Reads the declaration of a class's member, as a property whose value is the default.
pub fn read_member(member: Entry<'_>, class: Entry<'_>) -> Option<Property> {
    let written = Written::named(member);
    Written { value: member.find("default").or(written.value), ..written }.read(class)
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
        if values.report.check_text(&name, value.key_span()).is_err() {
            continue;
        }
        let declared_type = declared_types.get(name.as_str()).copied();
        let written =
            Written { name, span: value.key_span(), declared_type, ..Written::bare(value) };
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
    for Property { name, value, type_name, .. } in properties {
        bytes += (size_of::<Property>() + name.len() + type_name.len()) as u64;
        if let Value::Text(text) | Value::File(text) = value {
            bytes += text.len() as u64;
        }
        bytes += bytes_in(value.parts());
    }
    bytes
}

/// Visits each value that is no class or list, however deep it lies in those.
pub fn visit(properties: &mut [Property], visitor: &mut dyn FnMut(&mut Property)) {
    for property in properties {
        match &mut property.value {
            Value::Class(parts) | Value::List(parts) => visit(parts, visitor),
            _ => visitor(property),
        }
    }
}

/// What a message calls a property, or an item.
pub fn title(name: &str) -> String {
    if name.is_empty() { "an item in a list".into() } else { format!("property {}", Quoted(name)) }
}

impl<'a> Written<'a> {
    /// A JSON value that says nothing of itself.
    fn bare(value: Node<'a>) -> Self {
        Self {
            name: String::new(),
            span: value.span(),
            declared_type: None,
            type_name: String::new(),
            value: Some(value),
        }
    }

    /// An element or an object with a `value`, as an item of a list is.
    fn typed(entry: Entry<'a>) -> Self {
        // XML has text of several lines, members and items inside the element.
        let inside = fields::is_xml(entry.node).then_some(entry.node);
        // Projects and maps spell it differently.
        let type_name = entry.text("propertytype").or_else(|| entry.text("propertyType"));
        Self {
            declared_type: entry.find("type"),
            type_name: type_name.map(|(name, _)| name.into_owned()).unwrap_or_default(),
            value: entry.find("value").or(inside),
            ..Self::bare(entry.node)
        }
    }

    fn named(entry: Entry<'a>) -> Self {
        let (name, span) = entry.named("property", "").name(&["name"]);
        Self { name: name.into_owned(), span, ..Self::typed(entry) }
    }

    fn read(self, owner: Entry<'_>) -> Option<Property> {
        let wanted = self.find_type(owner)?;
        let value = match self.value {
            Some(node) => value_of(owner.enter(node), wanted),
            None => wanted.parse(""),
        };
        let Some(value) = value else {
            let message =
                format!("{} of {} doesn't suit its type", title(&self.name), owner.subject);
            let help = format!("write {}, or change its type", wanted.wanted());
            let span = self.value.map_or(self.span, Node::span);
            owner.report.error(Diagnostic::new(message).at(span).help(help));
            return None;
        };
        Some(Property { name: self.name, value, type_name: self.type_name, span: self.span })
    }

    fn find_type(&self, owner: Entry<'_>) -> Option<Type> {
        let Some(node) = self.declared_type else {
            return Some(self.value.map_or(Type::Text, implied_type));
        };
        let text = node.text();
        let known = Type::ALL.into_iter().find(|known| known.word() == text);
        if known.is_none() {
            let message = format!("{} of {} has an unknown type", title(&self.name), owner.subject);
            let help = suggest(&text, Type::ALL.map(Type::word).into_iter());
            owner.report.error(Diagnostic::new(message).at(node.span()).help(help));
        }
        known
    }
}

fn value_of(value: Entry<'_>, wanted: Type) -> Option<Value> {
    match (wanted, value.node.kind()) {
        (Type::Class, Kind::Element) => Some(Value::Class(read(value))),
        (Type::Class, Kind::Object) => Some(Value::Class(read_keyed(value, None))),
        (Type::List, Kind::Element | Kind::Array) => Some(Value::List(items(value))),
        (_, Kind::Object | Kind::Array) => None,
        (Type::Text | Type::File, _) => {
            wanted.parse(&value.as_text(value.node).unwrap_or_default())
        }
        _ => wanted.parse(&value.node.text()),
    }
}

fn items(list: Entry<'_>) -> Vec<Property> {
    let mut written = Vec::new();
    if fields::is_xml(list.node) {
        written.extend(fields::list(list, "item", "").into_iter().map(Written::typed));
    } else {
        for node in list.node.children() {
            let is_typed = node.kind() == Kind::Object;
            written.push(if is_typed {
                Written::typed(list.enter(node))
            } else {
                Written::bare(node)
            });
        }
    }
    written.into_iter().filter_map(|item| item.read(list)).collect()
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
