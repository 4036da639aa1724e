//! Custom properties, as the fields of structs. Each field is a column.
//!
//! The reader has checked that each field has one name.

mod lists;

use std::collections::{BTreeMap, HashMap, HashSet};

use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::limits;
use sheet_model::map::{Placed, Property, Value, World};
use sheet_model::names::{module_of, variant_of};
use sheet_model::wording::thousands;

pub use self::lists::{Items, Lists};
use super::column::{Column, Texts, folded};
use super::objects;

/// The structs of one module.
pub struct Properties {
    pub map: Record,
    pub layers: Record,
    pub groups: Record,
    pub tilesets: Record,
    pub tiles: Record,
    pub shapes: Record,
    pub objects: Record,
    /// By id, for the values that are written out. It is empty if there are none of those.
    pub object_variants: HashMap<u32, String>,
}

impl Properties {
    pub fn make(world: &World, report: &Report) -> Result<Self, Stop> {
        let layouts = || world.levels.iter().map(|level| &level.layout);
        let levels: Vec<_> = layouts().map(|layout| &layout.properties[..]).collect();
        let layers: Vec<_> =
            world.layers().iter().map(|(_, layer)| &layer.properties[..]).collect();
        let tiles: Vec<_> = world.tiles.iter().map(|tile| &tile.properties[..]).collect();
        let groups = layouts().flat_map(|layout| &layout.groups);
        let groups: Vec<_> = groups.map(|group| &group.properties[..]).collect();
        let tilesets: Vec<_> = world.tilesets.iter().map(|set| &set.properties[..]).collect();
        let shapes = world.tiles.iter().flat_map(|tile| &tile.shapes);
        let shapes: Vec<_> = shapes.map(|shape| &shape.properties[..]).collect();
        let all = world.objects();
        let objects: Vec<_> = all.iter().map(|placed| &placed.object.properties[..]).collect();
        let mut records = Records::new(world, report);
        Ok(Self {
            map: records.make("Map", &levels)?,
            layers: records.make("Layer", &layers)?,
            groups: records.make("Group", &groups)?,
            tilesets: records.make("Tileset", &tilesets)?,
            tiles: records.make("Tile", &tiles)?,
            shapes: records.make("Shape", &shapes)?,
            objects: records.make("Object", &objects)?,
            object_variants: if records.items > 0 { variants_by_id(&all) } else { HashMap::new() },
        })
    }
}

fn variants_by_id(objects: &[Placed<'_>]) -> HashMap<u32, String> {
    let mut variants = HashMap::new();
    for (Placed { object, .. }, variant) in objects.iter().zip(objects::variants(objects)) {
        variants.entry(object.id).or_insert(variant);
    }
    variants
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
    /// Positions among the lists.
    List(Column, Lists),
    /// Positions among values that are of several types.
    Mixed(Column, Vec<Value>),
}

/// The type that some values have in Rust.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Bool,
    Int,
    Float,
    Color,
    Object,
    Text,
    Class,
    List,
    Mixed,
}

impl Kind {
    fn of(value: &Value) -> Self {
        match value {
            Value::Bool(_) => Self::Bool,
            Value::Int(_) => Self::Int,
            Value::Float(_) => Self::Float,
            Value::Color(_) => Self::Color,
            Value::Object(_) => Self::Object,
            Value::Text(_) | Value::File(_) => Self::Text,
            Value::Class(_) => Self::Class,
            Value::List(_) => Self::List,
            _ => Self::Mixed,
        }
    }

    /// Whole numbers among floats are floats, if an `f32` holds them exactly.
    fn of_all(properties: &[&Property]) -> Self {
        let Some(first) = properties.first().map(|first| Self::of(&first.value)) else {
            return Self::Mixed;
        };
        let is_float = |property: &&Property| match property.value {
            Value::Int(whole) => f64::from(whole as f32) == f64::from(whole),
            ref value => Self::of(value) == Self::Float,
        };
        if properties.iter().all(|property| Self::of(&property.value) == first) {
            first
        } else if properties.iter().all(is_float) {
            Self::Float
        } else {
            Self::Mixed
        }
    }
}

/// The properties of some items, each with the number of its item, in the order of those.
type Owned<'a> = Vec<(usize, &'a Property)>;

/// Makes the structs of one module.
struct Records<'a> {
    report: &'a Report,
    objects_by_id: HashMap<u32, u32>,
    struct_names: HashSet<String>,
    fields: usize,
    values: usize,
    items: usize,
}

impl<'a> Records<'a> {
    fn new(world: &World, report: &'a Report) -> Self {
        let mut objects_by_id = HashMap::new();
        for (index, Placed { object, .. }) in world.objects().into_iter().enumerate() {
            objects_by_id.entry(object.id).or_insert(index as u32);
        }
        Self { report, objects_by_id, struct_names: HashSet::new(), fields: 0, values: 0, items: 0 }
    }

    /// The struct for the properties of each of some items, such as `TileProperties` for "Tile".
    fn make(&mut self, owner: &str, items: &[&[Property]]) -> Result<Record, Stop> {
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
        let (first_item, first) = owned[0];
        let (last_item, _) = owned[owned.len() - 1];
        self.count_field(first)?;
        self.count_values(last_item - first_item + 1, first)?;
        let properties: Vec<_> = owned.iter().map(|(_, property)| *property).collect();
        let kind = Kind::of_all(&properties);
        let mut column = Column::default();
        let mut texts = Texts::default();
        let mut members = Vec::new();
        for (position, &(item, property)) in owned.iter().enumerate() {
            let number = match (kind, &property.value) {
                (Kind::Mixed, _) | (_, Value::List(_)) => Some(position as u32),
                (_, Value::Bool(value)) => value.then_some(1),
                (Kind::Float, Value::Int(value)) => Some((*value as f32).to_bits()),
                (_, Value::Int(value)) => Some(folded(*value)),
                (_, Value::Float(value)) => Some((*value as f32).to_bits()),
                (_, Value::Color(color)) => color.map(u32::from_le_bytes),
                (_, Value::Object(id)) => id.and_then(|id| self.objects_by_id.get(&id).copied()),
                (_, Value::Text(text) | Value::File(text)) => {
                    texts.set(item, text);
                    None
                }
                (_, Value::Class(properties)) => {
                    members.extend(properties.iter().map(|member| (item, member)));
                    Some(1)
                }
                _ => None,
            };
            if let Some(number) = number {
                column.set(item, number);
            }
        }
        let stem = format!("{stem}{}", variant_of(&first.name));
        Ok(match kind {
            Kind::Bool => Values::Bool(column),
            Kind::Int => Values::Int(column),
            Kind::Float => Values::Float(column),
            Kind::Color => Values::Color(column),
            Kind::Object => Values::Object(column),
            Kind::Text => Values::Text(texts),
            Kind::Class => Values::Class(column, self.record(&stem, members)?),
            Kind::List => Values::List(column, self.lists(&stem, &properties)?),
            Kind::Mixed => {
                self.count_items(properties.len(), first)?;
                Values::Mixed(column, self.literals(&properties)?)
            }
        })
    }

    fn count_values(&mut self, count: usize, property: &Property) -> Result<(), Stop> {
        self.values += count;
        if self.values <= limits::PROPERTY_VALUES {
            return Ok(());
        }
        let limit = thousands(limits::PROPERTY_VALUES);
        let message =
            format!("the tables of the map's properties are past the limit of {limit} values");
        let diagnostic = Diagnostic::new(message)
            .at(property.span)
            .note("a name takes a value for each object or tile from the first that has it to the last")
            .help("use fewer names and put what differs in the values, or split the map");
        Err(self.report.fatal(diagnostic))
    }

    fn count_items(&mut self, count: usize, property: &Property) -> Result<(), Stop> {
        self.items += count;
        if self.items <= limits::LIST_ITEMS {
            return Ok(());
        }
        let limit = thousands(limits::LIST_ITEMS);
        let message =
            format!("the map's lists and mixed values are past the limit of {limit} items");
        let help = "shorten its lists, or split the map";
        Err(self.report.fatal(Diagnostic::new(message).at(property.span).help(help)))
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
