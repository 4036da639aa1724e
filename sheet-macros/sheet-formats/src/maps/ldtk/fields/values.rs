//! The values of an entity's or a level's fields.

use std::collections::HashMap;

use sheet_model::diagnostic::Stop;
use sheet_model::map::{Property, Value};
use sheet_model::wording::Quoted;

use super::types::{Field, Type};
use crate::maps::ldtk::definitions::Definitions;
use crate::maps::ldtk::keys::{self, SAVE_AGAIN};
use crate::maps::ldtk::reading::Reading;
use crate::syntax::{Entry, Kind, Node, parse_number};

/// Gives a property for each of `fields`, in their order, and then one for any other that the
/// owner has.
pub fn read(
    owner: Entry<'_>,
    fields: &[Field],
    definitions: &Definitions,
    reading: &mut Reading<'_>,
) -> Result<Vec<Property>, Stop> {
    let instances = keys::objects(owner, "fieldInstances");
    let mut unread = HashMap::new();
    for instance in &instances {
        unread.insert(instance.name(&["__identifier"]).0, *instance);
    }
    let mut values = Values { definitions, reading };
    let mut properties = Vec::new();
    for field in fields {
        let property = match unread.remove(field.name.as_str()) {
            Some(instance) => values.of_instance(instance, field)?,
            None => field.property(default_of(field), owner.node.span()),
        };
        values.count(&property)?;
        properties.push(property);
    }
    for instance in instances {
        if !unread.is_empty()
            && unread.remove(keys::text(instance, "__identifier").as_str()).is_some()
            && let Some(field) = Field::read(instance, "__identifier", &definitions.enums)
        {
            let property = values.of_instance(instance, &field)?;
            values.count(&property)?;
            properties.push(property);
        }
    }
    Ok(properties)
}

fn default_of(field: &Field) -> Value {
    if field.is_list {
        Value::List(Vec::new())
    } else {
        field.default.clone().unwrap_or_else(|| field.null())
    }
}

struct Values<'a, 'b> {
    definitions: &'a Definitions,
    reading: &'a mut Reading<'b>,
}

impl Values<'_, '_> {
    fn count(&mut self, property: &Property) -> Result<(), Stop> {
        let value =
            if let Value::Unset(example) = &property.value { example } else { &property.value };
        let text = if let Value::Text(text) = value { text.len() } else { 0 };
        let bytes = size_of::<Property>() + property.name.len() + property.type_name.len() + text;
        self.reading.field_bytes.spend(bytes as u64, property.span)
    }

    fn of_instance(&mut self, instance: Entry<'_>, field: &Field) -> Result<Property, Stop> {
        let instance = instance.named("field", &field.name);
        let Some(node) = instance.find("__value") else {
            let value = if field.is_list { Value::List(Vec::new()) } else { field.null() };
            return Ok(field.property(value, instance.node.span()));
        };
        if !field.is_list {
            return Ok(field.property(self.one(instance, node, field)?, node.span()));
        }
        let mut items = Vec::new();
        for node in instance.items("__value") {
            let item = field.item(self.one(instance, node, field)?, node.span());
            self.count(&item)?;
            items.push(item);
        }
        Ok(field.property(Value::List(items), node.span()))
    }

    /// A value that is faulty is reported, and counts as `null`.
    fn one(&mut self, entry: Entry<'_>, node: Node<'_>, field: &Field) -> Result<Value, Stop> {
        self.reading.reader.check_error_limit()?;
        if node.kind() == Kind::Null {
            return Ok(field.null());
        }
        let entry = entry.enter(node);
        let refuse = |wanted: &str| entry.refuse(node, wanted, SAVE_AGAIN);
        let value = match &field.kind {
            Type::Int => parse_number(node.raw())
                .filter(|number| f64::from(*number as i32) == *number)
                .map(|number| Value::Int(number as i32))
                .or_else(|| refuse("a whole number of 32 bits")),
            Type::Float => {
                parse_number(node.raw()).map(Value::Float).or_else(|| refuse("a number"))
            }
            Type::Bool => {
                node.raw().parse().ok().map(Value::Bool).or_else(|| refuse("true or false"))
            }
            Type::Text => entry.as_text(node).map(|text| Value::Text(text.into_owned())),
            Type::Color => keys::as_color(entry, node).map(Value::Rgb),
            Type::Enum { name, .. } if self.definitions.enums.has_value(name, &node.text()) => {
                Some(Value::Text(node.text().into_owned()))
            }
            Type::Enum { name, .. } => refuse(&format!("a value of the enum {}", Quoted(name))),
            Type::Point | Type::Tile | Type::Reference if node.kind() != Kind::Object => {
                refuse("an object")
            }
            Type::Point => point_of(entry),
            Type::Tile => match self.definitions.tilesets.part(entry) {
                Some(part) => Some(Value::Tile(self.reading.sprites.of_part(part, entry)?)),
                None => None,
            },
            Type::Reference => Some(self.reading.references.to(&entry.name(&["entityIid"]).0)),
        };
        Ok(value.unwrap_or_else(|| field.null()))
    }
}

fn point_of(entry: Entry<'_>) -> Option<Value> {
    let cells = |key| keys::as_number(entry, entry.require(&[key])?);
    let (column, row) = cells("cx").zip(cells("cy"))?;
    Some(Value::Point(column as i32, row as i32))
}
