//! The custom properties of a map's parts, as facts.

use std::collections::HashMap;

use sheet_model::map::{Object, Property, Value, World};
use sheet_model::wording::{list, string_literal};

use super::facts::{Facts, Worded, color};
use super::version::Version;

/// Words what the values of one version refer to.
pub struct Referents<'a> {
    pub version: &'a Version,
    pub world: &'a World,
    levels_by_path: HashMap<&'a str, usize>,
    /// By their levels and their ids.
    objects: HashMap<(usize, u32), &'a Object>,
}

/// One that has no name goes by its id.
pub fn name_of(object: &Object) -> String {
    if object.name.is_empty() { format!("#{}", object.id) } else { object.name.clone() }
}

impl<'a> Referents<'a> {
    /// `None` unless it is a map or a world.
    pub fn of(version: &'a Version) -> Option<Self> {
        let world = version.world()?;
        let paths = world.named_levels().iter().map(|level| level.path.as_str());
        let objects = world.objects().into_iter();
        Some(Self {
            version,
            world,
            levels_by_path: paths.zip(0..).filter(|(path, _)| !path.is_empty()).collect(),
            objects: objects.map(|it| ((it.level, it.object.id), it.object)).collect(),
        })
    }

    /// `owner` is the path of what has them, as `properties` is.
    pub fn add(&self, facts: &mut Facts, owner: &str, properties: &[Property]) {
        for property in properties {
            // Otherwise `a.b` would be taken for the member `b` of `a`.
            let path = if property.name.contains(['.', '[', '"']) {
                format!("{owner}.{}", string_literal(&property.name))
            } else {
                format!("{owner}.{}", property.name)
            };
            self.add_one(facts, path, property);
        }
    }

    fn add_one(&self, facts: &mut Facts, path: String, property: &Property) {
        let text = match &property.value {
            Value::Class(members) if members.is_empty() => "{}".into(),
            Value::Class(members) => return self.add(facts, &path, members),
            Value::List(items) if items.is_empty() => "[]".into(),
            Value::List(items) => {
                for (at, item) in items.iter().enumerate() {
                    self.add_one(facts, format!("{path}[{at}]"), item);
                }
                return;
            }
            Value::File(file) => match self.levels_by_path.get(file.as_str()) {
                Some(&level) => return facts.add(path, self.leading_to(level, "")),
                None => string_literal(file),
            },
            &Value::Reference { level, id } => {
                let object = self.objects.get(&(level, id));
                let name = object.map_or(format!("#{id}"), |object| name_of(object));
                return facts.add(path, self.leading_to(level, &format!("{name} in ")));
            }
            Value::Text(text) if property.type_name.is_empty() || text.is_empty() => {
                string_literal(text)
            }
            Value::Text(variant) => variant.clone(),
            Value::Bool(value) => value.to_string(),
            Value::Int(value) => value.to_string(),
            Value::Float(value) => format!("{value:?}"),
            Value::Color(Some(rgba)) => color(rgba),
            Value::Rgb(rgb) => color(rgb),
            Value::Object(Some(id)) => format!("object #{id}"),
            Value::Point(column, row) => format!("({column}, {row})"),
            Value::Tile(sprite) => self.version.atlas.sprites[*sprite].name.clone(),
            Value::Flags(names) => format!("[{}]", list(names)),
            Value::Color(None) | Value::Object(None) | Value::Unset(_) => "unset".into(),
        };
        facts.add(path, text);
    }

    fn leading_to(&self, level: usize, lead_in: &str) -> Worded {
        let text = format!("{lead_in}level {}", self.world.levels[level].name);
        Worded { text, level: Some(level) }
    }
}
