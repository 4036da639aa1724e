//! Sorting properties into the fields of structs.

use std::collections::{BTreeMap, HashMap, HashSet};

use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::map::{Declarations, Placed, Property, Scope, Value, World};
use sheet_model::names::{module_of, variant_of};
use sheet_model::source::{SourceId, Span};

use super::budget::Budget;
use super::classes::{Class, Classes};
use super::doors::Doors;
use super::enums::Enums;
use super::names::{TypeNames, unused};
use super::owners::{Owners, Row};
use super::values::Values;

/// A struct of properties.
pub struct Record {
    pub name: String,
    pub fields: Vec<Field>,
}

pub struct Field {
    pub identifier: String,
    /// Its name in the editor.
    pub name: String,
    pub values: Values,
}

/// A property, and whose it is.
#[derive(Clone, Copy)]
pub(super) struct Held<'a> {
    pub item: usize,
    pub level: usize,
    pub property: &'a Property,
}

/// All that there is to say what one field is.
#[derive(Default)]
pub(super) struct Evidence<'a> {
    /// In the order of their items.
    pub held: Vec<Held<'a>>,
    /// They have a say in its type, and are not stored.
    pub defaults: Vec<&'a Property>,
    /// The number of items, if each is meant to have a value.
    pub required: Option<usize>,
}

impl<'a> Evidence<'a> {
    /// The defaults come first.
    pub fn properties(&self) -> Vec<&'a Property> {
        let held = self.held.iter().map(|held| held.property);
        self.defaults.iter().copied().chain(held).collect()
    }
}

/// By their names.
#[derive(Default)]
pub(super) struct Fields<'a>(BTreeMap<&'a str, Evidence<'a>>);

impl<'a> Fields<'a> {
    fn of_rows(rows: &[Row<'a>]) -> Self {
        let mut fields = Self::default();
        for (item, row) in rows.iter().enumerate() {
            fields.add(item, *row);
        }
        fields
    }

    pub fn add(&mut self, item: usize, Row { level, properties }: Row<'a>) {
        for property in properties {
            self.0.entry(&property.name).or_default().held.push(Held { item, level, property });
        }
    }

    pub fn declare(&mut self, members: &'a [Property], required: Option<usize>) {
        for member in members {
            let evidence = self.0.entry(&member.name).or_default();
            evidence.defaults.push(member);
            evidence.required = evidence.required.or(required);
        }
    }
}

/// Makes the structs of one module.
pub(super) struct Records<'a> {
    pub classes: &'a Classes<'a>,
    pub enums: Enums<'a>,
    pub names: TypeNames,
    /// A map by itself has none.
    pub doors: Option<Doors<'a>>,
    pub budget: Budget<'a>,
    /// By level and id.
    objects: HashMap<(usize, u32), u32>,
    /// Many objects may inherit one faulty value, which is one mistake.
    reported: HashSet<(SourceId, u32)>,
    report: &'a Report,
}

impl<'a> Records<'a> {
    pub fn new(
        world: &'a World,
        classes: &'a Classes<'a>,
        enums: Enums<'a>,
        names: TypeNames,
        report: &'a Report,
    ) -> Self {
        let mut objects = HashMap::new();
        for (index, Placed { level, object, .. }) in world.objects().into_iter().enumerate() {
            objects.entry((level, object.id)).or_insert(index as u32);
        }
        let doors = (world.scope == Scope::World).then(|| Doors::new(world));
        let budget = Budget::new(report);
        Self { classes, enums, names, doors, budget, objects, reported: HashSet::new(), report }
    }

    /// A class that is declared has its members and no others, whatever its objects add.
    pub fn of_class(&mut self, class: &Class<'a>) -> Result<Record, Stop> {
        let mut fields = Fields::of_rows(&class.rows);
        if let Some(declared) = class.declared {
            fields.declare(&declared.members, Some(class.rows.len()));
            fields.0.retain(|_, evidence| !evidence.defaults.is_empty());
        }
        self.record(class.type_name.clone(), &class.type_name, fields)
    }

    /// The struct for the properties of one kind of thing, such as `TileProperties`.
    pub fn of_owners(
        &mut self,
        owners: &Owners<'a>,
        declarations: &'a Declarations,
    ) -> Result<Record, Stop> {
        let mut fields = Fields::of_rows(&owners.rows);
        for class in declarations.classes.iter().filter(|class| owners.take_fields_from(class)) {
            fields.declare(&class.members, owners.all_have(class).then_some(owners.rows.len()));
        }
        self.record(format!("{}Properties", owners.stem), owners.stem, fields)
    }

    /// `stem` starts the names of the structs that its fields need.
    pub fn record(&mut self, name: String, stem: &str, all: Fields<'a>) -> Result<Record, Stop> {
        let mut identifiers = HashSet::new();
        let mut fields = Vec::new();
        for (name, evidence) in all.0 {
            let first = evidence.properties()[0];
            self.budget.count_field(first)?;
            if let Some((first, last)) = evidence.held.first().zip(evidence.held.last()) {
                self.budget.count_values(last.item - first.item + 1, first.property)?;
            }
            let values = self.values(&format!("{stem}{}", variant_of(name)), &evidence)?;
            let identifier = unused(module_of(name), &mut identifiers);
            fields.push(Field { identifier, name: name.to_owned(), values });
        }
        Ok(Record { name, fields })
    }

    /// The position among all the objects of the one that a value in some level refers to.
    pub fn object_in(&self, value: &Value, level: usize) -> Option<u32> {
        match *value {
            Value::Object(id) => self.objects.get(&(level, id?)).copied(),
            Value::Reference { level, id } => self.objects.get(&(level, id)).copied(),
            _ => None,
        }
    }

    /// Reports a fault of the value at `span`, unless that has been done.
    pub fn refuse(&mut self, span: Span, diagnostic: Diagnostic) {
        if self.reported.insert((span.source, span.start)) {
            self.report.error(diagnostic.at(span));
        }
    }
}
