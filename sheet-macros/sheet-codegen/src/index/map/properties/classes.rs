//! The classes that have a struct of their own. Each value of one, wherever it is, is a row of that.

use std::collections::HashMap;

use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::limits;
use sheet_model::map::{self, Declarations, Property, Use, Value};
use sheet_model::wording::{Quoted, thousands};

use super::names::TypeNames;
use super::owners::{Owners, Row};

pub struct Class<'a> {
    pub name: &'a str,
    pub type_name: String,
    /// `None` if it is only a name that some objects have.
    pub declared: Option<&'a map::Class>,
    pub rows: Vec<Row<'a>>,
}

#[derive(Default)]
pub struct Classes<'a> {
    pub all: Vec<Class<'a>>,
    positions: HashMap<(&'a str, Use), usize>,
    /// By a value's address, since it may be a field both of an entity and of `ObjectProperties`.
    rows: HashMap<*const Property, u32>,
}

impl<'a> Classes<'a> {
    pub fn new(
        declarations: &'a Declarations,
        owners: &[Owners<'a>],
        names: &mut TypeNames,
        report: &Report,
    ) -> Result<Self, Stop> {
        let mut classes = Self::default();
        for class in declarations.classes.iter().filter(|class| !class.name.is_empty()) {
            // Of namesakes, Tiled takes the first.
            let mut uses = vec![Use::Object, Use::Property];
            uses.retain(|used| {
                class.uses.contains(used) && classes.find(&class.name, *used).is_none()
            });
            if !uses.is_empty() {
                classes.add(&class.name, &uses, Some(class), names);
            }
        }
        classes.check_sizes(report)?;
        for row in owners.iter().flat_map(|kind| &kind.rows) {
            classes.add_values_in(*row);
        }
        Ok(classes)
    }

    pub fn add(
        &mut self,
        name: &'a str,
        uses: &[Use],
        declared: Option<&'a map::Class>,
        names: &mut TypeNames,
    ) -> usize {
        let position = self.all.len();
        self.positions.extend(uses.iter().map(|used| ((name, *used), position)));
        let type_name = names.of(name, "Class");
        self.all.push(Class { name, type_name, declared, rows: Vec::new() });
        position
    }

    pub fn find(&self, name: &str, used: Use) -> Option<usize> {
        self.positions.get(&(name, used)).copied()
    }

    /// Returns its number among its class's.
    pub fn add_row(&mut self, class: usize, row: Row<'a>) -> u32 {
        let rows = &mut self.all[class].rows;
        rows.push(row);
        rows.len() as u32 - 1
    }

    pub fn row_of(&self, property: &Property) -> Option<u32> {
        self.rows.get(&std::ptr::from_ref(property)).copied()
    }

    fn of_value(&self, property: &Property) -> Option<usize> {
        let is_class = matches!(property.value, Value::Class(_));
        self.find(&property.type_name, Use::Property).filter(|_| is_class)
    }

    fn add_values_in(&mut self, row: Row<'a>) {
        for property in row.properties {
            let parts = Row { properties: property.value.parts(), ..row };
            if let Some(class) = self.of_value(property) {
                let number = self.add_row(class, parts);
                self.rows.insert(property, number);
            }
            self.add_values_in(parts);
        }
    }

    /// A struct can't hold itself, and a few classes that each hold many of the next are vast.
    fn check_sizes(&self, report: &Report) -> Result<(), Stop> {
        let declared = || self.all.iter().filter_map(|class| class.declared);
        let mut sizes = vec![None; self.all.len()];
        for _ in 0..=limits::NESTING {
            sizes = declared().map(|class| self.size_of(&class.members, &sizes)).collect();
        }
        let fits = |size: Option<usize>| size.is_some_and(|size| size <= limits::PROPERTY_NAMES);
        let Some((class, size)) = declared().zip(sizes).find(|(_, size)| !fits(*size)) else {
            return Ok(());
        };
        let name = Quoted(&class.name);
        let diagnostic = if size.is_some() {
            let limit = thousands(limits::PROPERTY_NAMES);
            Diagnostic::new(format!("class {name} has over {limit} members, with its classes'"))
                .at(class.span)
                .help("give it fewer, or put some in a list")
        } else {
            class.too_deep()
        };
        Err(report.fatal(diagnostic))
    }

    /// How many values some members come to, if the sizes of their classes are known.
    fn size_of(&self, members: &[Property], sizes: &[Option<usize>]) -> Option<usize> {
        members.iter().try_fold(0, |sum: usize, member| {
            let size = match (self.of_value(member), &member.value) {
                (Some(class), _) => sizes[class]?,
                (None, Value::Class(members)) => self.size_of(members, sizes)?,
                (None, _) => 0,
            };
            Some(sum.saturating_add(size.max(1)))
        })
    }
}
