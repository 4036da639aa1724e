//! The values of one field, as columns.

use std::collections::HashMap;

use sheet_model::diagnostic::Stop;
use sheet_model::map::{Property, Value};

use super::kind::Kind;
use super::literals::Literal;
use super::owners::Row;
use super::records::{Evidence, Fields, Held, Record, Records};
use crate::index::map::column::{Column, Texts, folded};

pub struct Values {
    /// Whether its type is an `Option`. One that isn't has a value for every item.
    pub is_optional: bool,
    pub store: Store,
}

pub enum Store {
    /// Only the items for which it is true have a number.
    Bool(Column),
    Int(Column),
    Float(Column),
    Color(Column),
    Point(Column, Column),
    Text(Texts),
    /// Positions among all the values of a type.
    Choice(Choice, Column),
    /// A set's type, and a column for each 32 of its bits.
    Set(String, Vec<Column>),
    /// A class's type, and positions among its rows.
    Class(String, Column),
    /// Which items have it, and its members.
    Members(Column, Record),
    List(Box<Lists>),
    /// Positions among values that are of several types.
    Mixed(Column, Vec<Literal>),
}

pub enum Choice {
    Object,
    Level,
    Tile,
    /// With its type.
    Enum(String),
}

pub struct Lists {
    /// Each list's first item, and its length.
    pub starts: Column,
    pub lengths: Column,
    /// The items of all the lists, one list after another.
    pub items: Values,
    pub count: usize,
}

/// What an item holds in a column, if anything.
fn column_of<'a>(held: &[Held<'a>], mut number: impl FnMut(Held<'a>) -> Option<u32>) -> Column {
    let mut column = Column::default();
    for held in held {
        if let Some(number) = number(*held) {
            column.set(held.item, number);
        }
    }
    column
}

/// The number that a value is stored as, where that takes nothing else to tell.
fn number_of(value: &Value, kind: Kind) -> Option<u32> {
    match *value {
        Value::Bool(value) => value.then_some(1),
        Value::Int(value) if kind == Kind::Float => Some((value as f32).to_bits()),
        Value::Int(value) | Value::Point(value, _) => Some(folded(value)),
        Value::Float(value) => Some((value as f32).to_bits()),
        Value::Color(color) => color.map(u32::from_le_bytes),
        Value::Rgb([red, green, blue]) => Some(u32::from_le_bytes([red, green, blue, 255])),
        Value::Tile(sprite) => Some(sprite as u32),
        Value::Class(_) => Some(1),
        _ => None,
    }
}

fn text_of(property: &Property) -> Option<&str> {
    match &property.value {
        Value::Text(text) | Value::File(text) => Some(text),
        _ => None,
    }
}

fn texts_of(held: &[Held<'_>]) -> Texts {
    let mut texts = Texts::default();
    for held in held {
        if let Some(text) = text_of(held.property) {
            texts.set(held.item, text);
        }
    }
    texts
}

impl Store {
    /// Which items have a value. `None` for a type that has one to stand for nothing.
    fn presence(&self) -> Option<&Column> {
        match self {
            Self::Bool(_) | Self::Set(..) | Self::List(_) => None,
            Self::Text(texts) => Some(&texts.column),
            Self::Int(column)
            | Self::Float(column)
            | Self::Color(column)
            | Self::Point(column, _)
            | Self::Choice(_, column)
            | Self::Class(_, column)
            | Self::Members(column, _)
            | Self::Mixed(column, _) => Some(column),
        }
    }
}

impl<'a> Records<'a> {
    /// `stem` starts the name of any struct that they need.
    pub fn values(&mut self, stem: &str, evidence: &Evidence<'a>) -> Result<Values, Stop> {
        let properties = evidence.properties();
        let kind = Kind::of_all(&properties, self.classes, &self.enums);
        let store = self.store(kind, stem, evidence)?;
        let can_be_unset = |property: &&Property| {
            matches!(property.value, Value::Unset(_) | Value::Color(_) | Value::Object(_))
        };
        let may_be_unset = matches!(store, Store::Choice(Choice::Level, _))
            || (kind != Kind::Mixed && properties.iter().any(can_be_unset));
        let is_optional = store
            .presence()
            .is_some_and(|column| may_be_unset || evidence.required != Some(column.count()));
        Ok(Values { is_optional, store })
    }

    fn store(&mut self, kind: Kind, stem: &str, evidence: &Evidence<'a>) -> Result<Store, Stop> {
        let held = &evidence.held[..];
        let numbers = || column_of(held, |held| number_of(&held.property.value, kind));
        Ok(match kind {
            Kind::Bool => Store::Bool(numbers()),
            Kind::Int => Store::Int(numbers()),
            Kind::Float => Store::Float(numbers()),
            Kind::Color => Store::Color(numbers()),
            Kind::Tile => Store::Choice(Choice::Tile, numbers()),
            Kind::Text => Store::Text(texts_of(held)),
            Kind::Point => {
                let rows = column_of(held, |held| match held.property.value {
                    Value::Point(_, row) => Some(folded(row)),
                    _ => None,
                });
                Store::Point(numbers(), rows)
            }
            Kind::Object => {
                let objects =
                    column_of(held, |held| self.object_in(&held.property.value, held.level));
                Store::Choice(Choice::Object, objects)
            }
            Kind::File => match self.levels(evidence) {
                Some(levels) => Store::Choice(Choice::Level, levels),
                None => Store::Text(texts_of(held)),
            },
            Kind::Enum(position) => {
                let values =
                    column_of(held, |held| Some(*self.chosen(position, held).first()? as u32));
                Store::Choice(Choice::Enum(self.enums.all[position].type_name.clone()), values)
            }
            Kind::Set(position) => {
                Store::Set(self.enums.set_of(position, &mut self.names), self.sets(position, held))
            }
            Kind::Class(position) => {
                let rows = column_of(held, |held| self.classes.row_of(held.property));
                Store::Class(self.classes.all[position].type_name.clone(), rows)
            }
            Kind::Members => Store::Members(numbers(), self.members(stem, evidence)?),
            Kind::List => Store::List(Box::new(self.lists(stem, evidence)?)),
            Kind::Mixed => self.mixed(held)?,
        })
    }

    /// Where some paths lead, if they are doors.
    fn levels(&mut self, evidence: &Evidence<'a>) -> Option<Column> {
        let doors = self.doors.as_ref()?;
        let paths: Vec<&str> = evidence.properties().into_iter().filter_map(text_of).collect();
        if !doors.are_maps(&paths) {
            return None;
        }
        let mut faults = Vec::new();
        let levels = column_of(&evidence.held, |Held { property, .. }| {
            let path = text_of(property).filter(|path| !path.is_empty())?;
            let level = doors.level_at(path);
            if level.is_none() {
                faults.push((property.span, doors.leads_nowhere(path)));
            }
            Some(level? as u32)
        });
        for (span, fault) in faults {
            self.refuse(span, fault);
        }
        Some(levels)
    }

    /// The values of an enum that a property holds.
    fn chosen(&mut self, position: usize, Held { property, .. }: Held<'_>) -> Vec<usize> {
        self.enums.values_in(position, property).unwrap_or_else(|fault| {
            self.refuse(property.span, *fault);
            // The field keeps its type, so that the code which reads it adds no errors.
            if self.enums.all[position].names.is_empty() { Vec::new() } else { vec![0] }
        })
    }

    fn sets(&mut self, position: usize, held: &[Held<'_>]) -> Vec<Column> {
        let mut columns = Vec::new();
        columns.resize_with(self.enums.all[position].words(), Column::default);
        for held in held {
            let mut words = vec![0; columns.len()];
            for value in self.chosen(position, *held) {
                words[value / 32] |= 1 << (value % 32);
            }
            for (column, word) in columns.iter_mut().zip(words) {
                column.set_unless_zero(held.item, word);
            }
        }
        columns
    }

    fn members(&mut self, stem: &str, evidence: &Evidence<'a>) -> Result<Record, Stop> {
        let mut fields = Fields::default();
        for &Held { item, level, property } in &evidence.held {
            fields.add(item, Row { level, properties: property.value.parts() });
        }
        for default in &evidence.defaults {
            fields.declare(default.value.parts(), None);
        }
        let name = self.names.take(format!("{stem}Properties"));
        self.record(name, stem, fields)
    }

    fn lists(&mut self, stem: &str, lists: &Evidence<'a>) -> Result<Lists, Stop> {
        let (mut starts, mut lengths) = (Column::default(), Column::default());
        let mut held = Vec::new();
        for list in &lists.held {
            let parts = list.property.value.parts();
            self.budget.count_items(parts.len(), list.property)?;
            starts.set_unless_zero(list.item, held.len() as u32);
            lengths.set_unless_zero(list.item, parts.len() as u32);
            for property in parts {
                held.push(Held { item: held.len(), level: list.level, property });
            }
        }
        let count = held.len();
        let defaults = lists.defaults.iter().flat_map(|list| list.value.parts()).collect();
        let items = self.values(stem, &Evidence { held, defaults, required: Some(count) })?;
        Ok(Lists { starts, lengths, items, count })
    }

    /// Equal values are written once.
    fn mixed(&mut self, held: &[Held<'_>]) -> Result<Store, Stop> {
        let mut column = Column::default();
        let mut literals = Vec::new();
        let mut positions = HashMap::new();
        for &Held { item, level, property } in held {
            let literal = Literal::of(&property.value, &|value| self.object_in(value, level));
            let next = literals.len() as u32;
            let position = *positions.entry(literal.clone()).or_insert(next);
            if position == next {
                self.budget.count_items(literal.count(), property)?;
                literals.push(literal);
            }
            column.set(item, position);
        }
        Ok(Store::Mixed(column, literals))
    }
}
