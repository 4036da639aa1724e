//! What the generated code calls the parts of a map or a world.

use serde_json::{Value, json};
use sheet_codegen::emit::field_type;
use sheet_codegen::index::Map;
use sheet_codegen::index::map::properties::{IntGrid, Record};
use sheet_model::sheet::Variants;

pub fn of(Map { tables, .. }: &Map, variants: &Variants) -> Value {
    let properties = &tables.properties;
    let mut classes = Vec::new();
    for class in &tables.objects.classes {
        let path = format!("Class::{}", class.variant);
        classes.push(json!({"name": class.name, "path": path, "fields": []}));
    }
    for (variant, position) in properties.entities.iter().flat_map(|all| &all.variants) {
        let class = &properties.classes[*position];
        let path = format!("Entity::{variant}");
        classes.push(json!({"name": class.name, "path": path, "fields": fields(&class.record)}));
    }
    let structs = properties.owners.iter().map(|(record, _)| (&record.name, fields(record)));
    json!({
        "levels": variants.levels,
        "layers": variants.layers,
        "objects": tables.objects.variants,
        "classes": classes,
        "structs": structs.collect::<Value>(),
        "int_grids": properties.int_grids.iter().map(int_grid).collect::<Value>(),
    })
}

fn fields(record: &Record) -> Value {
    let mut fields = Vec::new();
    for field in &record.fields {
        let kind = field_type(&field.values);
        fields.push(json!({"name": field.name, "ident": field.identifier, "type": kind}));
    }
    fields.into()
}

fn int_grid(IntGrid { values, numbers, .. }: &IntGrid) -> Value {
    let paths = values.variants.iter().map(|variant| format!("{}::{variant}", values.type_name));
    json!({"name": values.name, "numbers": numbers, "paths": paths.collect::<Value>()})
}
