//! The lists that one field holds.

use sheet_model::diagnostic::Stop;
use sheet_model::map::{Property, Value};

use super::{Kind, Record, Records};

pub struct Lists {
    /// Each list's first item, and then the number of items.
    pub starts: Vec<u32>,
    pub items: Items,
}

/// The items of all the lists, one list after another.
pub enum Items {
    /// They are written out in the code.
    Literal(Kind, Vec<Value>),
    /// How many there are, and their members.
    Class(usize, Record),
    List(Box<Lists>),
}

impl Records<'_> {
    /// `stem` starts the name of the items' struct, if they are classes.
    pub(super) fn lists(&mut self, stem: &str, lists: &[&Property]) -> Result<Lists, Stop> {
        let mut starts = vec![0];
        let mut items = Vec::new();
        for list in lists {
            items.extend(list.value.parts());
            starts.push(items.len() as u32);
            self.count_items(list.value.parts().len(), list)?;
        }
        let items = match Kind::of_all(&items) {
            Kind::Class => {
                let members: Vec<_> = items.iter().map(|item| item.value.parts()).collect();
                Items::Class(items.len(), self.make(stem, &members)?)
            }
            Kind::List => Items::List(Box::new(self.lists(stem, &items)?)),
            kind => Items::Literal(kind, self.literals(&items)?),
        };
        Ok(Lists { starts, items })
    }

    /// Values to write out. What lies within them counts as items.
    pub(super) fn literals(&mut self, properties: &[&Property]) -> Result<Vec<Value>, Stop> {
        for property in properties {
            self.count_items(count_parts(property), property)?;
        }
        Ok(properties.iter().map(|property| property.value.clone()).collect())
    }
}

fn count_parts(property: &Property) -> usize {
    property.value.parts().iter().map(|part| 1 + count_parts(part)).sum()
}
