//! Custom properties, as the fields of structs. Each field is a column.
//!
//! The reader has checked that each field has one name and one type.

use std::collections::{BTreeMap, HashMap, HashSet};

use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::limits;
use sheet_model::map::{Layout, Property, Value};
use sheet_model::names::{module_of, variant_of};
use sheet_model::wording::thousands;

use super::column::{Column, Texts, folded};
use super::objects;

/// The structs of one module.
pub struct Properties {
    pub map: Record,
    pub layers: Record,
    pub tiles: Record,
    pub objects: Record,
}

impl Properties {
    pub fn make(layout: &Layout, report: &Report) -> Result<Self, Stop> {
        let layers: Vec<_> = layout.layers.iter().map(|layer| &layer.properties[..]).collect();
        let tiles: Vec<_> = layout.tiles.iter().map(|tile| &tile.properties[..]).collect();
        let objects: Vec<_> =
            objects::all(layout).iter().map(|(_, object)| &object.properties[..]).collect();
        let mut records = Records::new(layout, report);
        Ok(Self {
            map: records.make("Map", &[&layout.properties])?,
            layers: records.make("Layer", &layers)?,
            tiles: records.make("Tile", &tiles)?,
            objects: records.make("Object", &objects)?,
        })
    }
}

/// A struct of properties.
pub struct Record {
    pub name: String,
    pub fields: Vec<Field>,
}

pub struct Field {
    pub identifier: String,
    /// Its name in the map.
    pub name: String,
    pub values: Values,
}

pub enum Values {
    /// Only the items for which it is true have a number.
    Bool(Column),
    Int(Column),
    Float(Column),
    Color(Column),
    /// Positions among all the objects.
    Object(Column),
    Text(Texts),
    /// Which items have it, and its members.
    Class(Column, Record),
}

/// The properties of some items, each with the number of its item, in the order of those.
type Owned<'a> = Vec<(usize, &'a Property)>;

/// Makes the structs of one module.
pub struct Records<'a> {
    report: &'a Report,
    objects_by_id: HashMap<u32, u32>,
    struct_names: HashSet<String>,
    fields: usize,
}

impl<'a> Records<'a> {
    pub fn new(layout: &Layout, report: &'a Report) -> Self {
        let mut objects_by_id = HashMap::new();
        for (index, (_, object)) in objects::all(layout).into_iter().enumerate() {
            objects_by_id.entry(object.id).or_insert(index as u32);
        }
        Self { report, objects_by_id, struct_names: HashSet::new(), fields: 0 }
    }

    /// The struct for the properties of each of some items, such as `TileProperties` for "Tile".
    pub fn make(&mut self, owner: &str, items: &[&[Property]]) -> Result<Record, Stop> {
        let mut owned = Vec::new();
        for (item, properties) in items.iter().enumerate() {
            for property in *properties {
                owned.push((item, property));
            }
        }
        self.record(owner, owned)
    }

    fn record(&mut self, stem: &str, owned: Owned<'_>) -> Result<Record, Stop> {
        let name = unused(format!("{stem}Properties"), &mut self.struct_names);
        let mut by_name: BTreeMap<&str, Owned<'_>> = BTreeMap::new();
        for (item, property) in owned {
            by_name.entry(&property.name).or_default().push((item, property));
        }
        let mut fields = Vec::new();
        for (name, owned) in by_name {
            let values = self.values(stem, &owned)?;
            fields.push(Field { identifier: module_of(name), name: name.to_owned(), values });
        }
        Ok(Record { name, fields })
    }

    /// The column of some properties that have one name. There is at least one.
    fn values(&mut self, stem: &str, owned: &Owned<'_>) -> Result<Values, Stop> {
        let (_, first) = owned[0];
        self.count_field(first)?;
        let mut column = Column::default();
        let mut texts = Texts::default();
        let mut members = Vec::new();
        for &(item, property) in owned {
            let number = match &property.value {
                Value::Bool(value) => value.then_some(1),
                Value::Int(value) => Some(folded(*value)),
                Value::Float(value) => Some((*value as f32).to_bits()),
                Value::Color(color) => color.map(u32::from_le_bytes),
                Value::Object(id) => id.and_then(|id| self.objects_by_id.get(&id).copied()),
                Value::Text(text) | Value::File(text) => {
                    texts.set(item, text);
                    None
                }
                Value::Class(properties) => {
                    members.extend(properties.iter().map(|member| (item, member)));
                    Some(1)
                }
            };
            if let Some(number) = number {
                column.set(item, number);
            }
        }
        Ok(match first.value {
            Value::Bool(_) => Values::Bool(column),
            Value::Int(_) => Values::Int(column),
            Value::Float(_) => Values::Float(column),
            Value::Color(_) => Values::Color(column),
            Value::Object(_) => Values::Object(column),
            Value::Text(_) | Value::File(_) => Values::Text(texts),
            Value::Class(_) => {
                let stem = format!("{stem}{}", variant_of(&first.name));
                Values::Class(column, self.record(&stem, members)?)
            }
        })
    }

    fn count_field(&mut self, property: &Property) -> Result<(), Stop> {
        self.fields += 1;
        if self.fields <= limits::PROPERTY_NAMES {
            return Ok(());
        }
        let limit = thousands(limits::PROPERTY_NAMES);
        let message = format!("the map's properties have over {limit} different names");
        let help = "each name is a field of a struct, so put what differs in the values";
        Err(self.report.fatal(Diagnostic::new(message).at(property.span).help(help)))
    }
}

/// Takes `wanted`, with a number after it if it is taken already.
fn unused(wanted: String, taken: &mut HashSet<String>) -> String {
    let mut name = wanted.clone();
    let mut number = 1;
    while !taken.insert(name.clone()) {
        number += 1;
        name = format!("{wanted}_{number}");
    }
    name
}
