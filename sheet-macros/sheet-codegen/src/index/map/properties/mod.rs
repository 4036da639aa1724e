//! Custom properties, as the fields of structs. Each field is a column.
//!
//! A field's type is the one that suits all its values. In a world, the defaults that its project
//! declares count among those, so the type is the same with no values at all.

mod budget;
mod classes;
mod doors;
mod entities;
mod enums;
mod int_grids;
mod kind;
mod literals;
mod names;
mod owners;
mod records;
mod values;

use sheet_model::diagnostic::{Report, Stop};
use sheet_model::map::{Declarations, Scope, World};

use self::classes::Classes;
pub use self::entities::Entities;
pub use self::enums::Enum;
use self::enums::Enums;
pub use self::int_grids::IntGrid;
pub use self::literals::Literal;
use self::names::TypeNames;
use self::owners::Owners;
pub use self::records::Record;
use self::records::Records;
pub use self::values::{Choice, Lists, Store, Values};

/// The types of one module.
pub struct Properties {
    /// One for each kind of thing that has properties, with what docs call one such thing.
    pub owners: Vec<(Record, &'static str)>,
    pub classes: Vec<Class>,
    pub enums: Vec<Enum>,
    pub int_grids: Vec<IntGrid>,
    /// Only a world has them.
    pub entities: Option<Entities>,
}

pub struct Class {
    /// In the editor.
    pub name: String,
    /// Whether any level has a value of it.
    pub is_used: bool,
    pub record: Record,
}

impl Properties {
    pub fn make(world: &World, report: &Report) -> Result<Self, Stop> {
        let is_world = world.scope == Scope::World;
        // A map by itself takes only defaults from its project, and the reader has given it those.
        let nothing = Declarations::default();
        let declarations = if is_world { &world.declarations } else { &nothing };

        let all = Owners::all(world);
        let mut names = TypeNames::new();
        let mut classes = Classes::new(declarations, &all, &mut names, report)?;
        let enums = Enums::new(declarations, &mut names, report)?;
        let int_grids = int_grids::make(declarations, world, &mut names, report)?;
        let entities = is_world.then(|| Entities::make(world, &mut classes, &mut names));

        let mut records = Records::new(world, &classes, enums, names, report);
        let mut made = Vec::new();
        for class in &classes.all {
            let (name, is_used) = (class.name.to_owned(), !class.rows.is_empty());
            made.push(Class { name, is_used, record: records.of_class(class)? });
        }
        let mut owners = Vec::new();
        for kind in &all {
            owners.push((records.of_owners(kind, declarations)?, kind.title));
        }
        Ok(Self { owners, classes: made, enums: records.enums.all, int_grids, entities })
    }
}
