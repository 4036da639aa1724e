//! The types of custom properties: structs, and in a world also enums and `Entity`.

mod entities;
mod enums;
mod int_grids;
mod literals;
mod sets;
mod structs;

use proc_macro2::TokenStream;
use sheet_model::options::EnumOptions;

use self::structs::Structs;
pub use self::structs::field_type;
use super::statics::Statics;
use crate::emit::tokens::code_span;
use crate::index::map::properties::Properties;

pub fn emit(properties: &Properties, options: &EnumOptions, facts: &mut Statics) -> TokenStream {
    let Properties { owners, classes, entities, .. } = properties;
    let mut structs = Structs::new(entities.is_some(), facts);
    for (record, owner) in owners {
        structs.declare(record, &format!(" The custom properties of {owner}."));
        structs.add_reader(record);
    }
    for class in classes {
        structs.declare(&class.record, &format!(" The members of {}.", code_span(&class.name)));
        // With no values, it may have a field whose type has none either.
        if class.is_used {
            structs.add_reader(&class.record);
        }
    }
    let mut items = structs.finish();
    items.extend(entities.as_ref().map(|made| entities::emit(made, classes, facts)));
    for (position, made) in properties.enums.iter().enumerate() {
        let doc = format!(" A value of {}.", code_span(&made.name));
        items.extend(enums::emit(made, &doc, format!("ENUM_{position}"), options));
        items.extend(sets::emit(made));
    }
    for (position, grid) in properties.int_grids.iter().enumerate() {
        let doc = format!(" A value of the IntGrid {}.", code_span(&grid.values.name));
        items.extend(enums::emit(&grid.values, &doc, format!("INT_GRID_{position}"), options));
        items.extend(int_grids::emit(grid, facts));
    }
    items
}
