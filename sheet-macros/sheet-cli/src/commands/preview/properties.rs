//! Custom properties, with the kinds that the dump leaves out: a door is not just text, nor a colour a list.

use serde_json::{Value, json};
use sheet_model::map::{self, Declarations, Property};

pub fn of(properties: &[Property], declarations: &Declarations) -> Value {
    properties.iter().map(|property| (&property.name, value(property, declarations))).collect()
}

fn value(property: &Property, declarations: &Declarations) -> Value {
    let own_enum = declarations.enums.iter().find(|declared| declared.name == property.type_name);
    match &property.value {
        map::Value::Bool(value) => json!(value),
        map::Value::Int(number) => match own_enum.and_then(|own| own.text_of(*number)) {
            Some(names) => json!({"choice": names}),
            None => json!(number),
        },
        map::Value::Float(number) => json!(number),
        map::Value::Text(names) if own_enum.is_some() => json!({"choice": names}),
        map::Value::Text(text) => json!(text),
        map::Value::Flags(names) => json!({"choice": names.join(",")}),
        map::Value::File(path) => json!({"file": path}),
        map::Value::Color(Some(color)) => json!({"color": color}),
        map::Value::Rgb([red, green, blue]) => json!({"color": [red, green, blue, 255]}),
        map::Value::Object(Some(id)) => json!({"id": id}),
        map::Value::Reference { level, id } => json!({"id": id, "level": level}),
        map::Value::Point(column, row) => json!({"point": [column, row]}),
        map::Value::Tile(sprite) => json!({"sprite": sprite}),
        map::Value::Class(members) => json!({"members": of(members, declarations)}),
        map::Value::List(items) => {
            json!({"items": items.iter().map(|item| value(item, declarations)).collect::<Value>()})
        }
        map::Value::Color(None) | map::Value::Object(None) | map::Value::Unset(_) => Value::Null,
    }
}
