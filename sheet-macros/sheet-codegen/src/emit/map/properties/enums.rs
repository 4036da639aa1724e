//! The enums that a project declares.

use proc_macro2::TokenStream;
use sheet_model::options::EnumOptions;

use crate::emit::enums;
use crate::index::map::properties::Enum;

/// `stem` starts the names of its tables.
pub fn emit(made: &Enum, doc: &str, stem: String, options: &EnumOptions) -> TokenStream {
    let mut common = enums::Enum::new(&made.type_name, doc);
    common.set_stem(stem);
    for (variant, name) in made.variants.iter().zip(&made.names) {
        common.add(variant, name, None);
    }
    common.emit(options)
}
