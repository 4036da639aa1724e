//! Comparing the types that a map's classes and properties become.
//!
//! They are read from the generated code, so that they are what a program sees.

use std::collections::BTreeMap;

use quote::{ToTokens, quote};
use sheet_codegen::emit;
use sheet_codegen::module::Parts;
use sheet_model::options::Options;
use syn::Visibility;

use super::change::{Change, How, Item};

/// Their variants are compared as the items that they stand for.
const ENUMS_OF_ITEMS: [&str; 7] = ["Sprite", "Clip", "Slice", "Group", "Level", "Layer", "Object"];

/// The public variants and fields, by their paths.
#[derive(Default)]
pub struct Types(BTreeMap<String, Member>);

#[derive(PartialEq)]
enum Member {
    Variant,
    /// With its type.
    Field(String),
}

impl Member {
    fn item(&self) -> Item {
        match self {
            Self::Variant => Item::Variant,
            Self::Field(_) => Item::Field,
        }
    }

    fn type_name(&self) -> Option<String> {
        match self {
            Self::Variant => None,
            Self::Field(name) => Some(name.clone()),
        }
    }
}

impl Types {
    pub fn of(parts: &Parts, options: &Options) -> Self {
        let code = emit::partial_items(parts, options, &quote!(::sheet_runtime), None, &quote!(()));
        let file: syn::File = syn::parse2(code).expect("generated code parses");
        let mut types = Self::default();
        file.items.iter().for_each(|item| types.add(item));
        types
    }

    fn add(&mut self, item: &syn::Item) {
        let is_public = |visibility: &Visibility| matches!(visibility, Visibility::Public(_));
        match item {
            syn::Item::Enum(item)
                if is_public(&item.vis)
                    && !ENUMS_OF_ITEMS.iter().any(|name| item.ident == name) =>
            {
                for variant in &item.variants {
                    self.0.insert(format!("{}::{}", item.ident, variant.ident), Member::Variant);
                }
            }
            syn::Item::Struct(item) if is_public(&item.vis) => {
                for field in item.fields.iter().filter(|field| is_public(&field.vis)) {
                    let path = format!("{}::{}", item.ident, field.ident.to_token_stream());
                    self.0.insert(path, Member::Field(type_name(&field.ty)));
                }
            }
            // A map's own items are the first block of the macro that tests for the feature.
            syn::Item::Macro(call) => {
                let first = call.mac.tokens.clone().into_iter().next().into_token_stream();
                let Ok(block) = syn::parse2::<syn::Block>(first) else { return };
                for statement in &block.stmts {
                    if let syn::Stmt::Item(item) = statement {
                        self.add(item);
                    }
                }
            }
            _ => {}
        }
    }
}

/// A type as a person would write it.
fn type_name(kind: &syn::Type) -> String {
    let name = kind.to_token_stream().to_string().replace(' ', "");
    name.replace("core::option::", "").replace("'static", "").replace(';', "; ")
}

pub fn compare(Types(old): &Types, Types(new): &Types) -> Vec<Change> {
    let mut changes = Vec::new();
    for (path, was) in old {
        let (how, detail) = match new.get(path) {
            Some(is) if is == was => continue,
            Some(is) => {
                let types = was.type_name().zip(is.type_name());
                (How::Edited, types.map(|(was, is)| format!("{was} -> {is}")))
            }
            None => (How::Removed, None),
        };
        let change = Change::named(was.item(), path, how, detail);
        changes.push(Change { broken_path: Some(path.clone()), ..change });
    }
    for (path, is) in new.iter().filter(|(path, _)| !old.contains_key(*path)) {
        changes.push(Change::named(is.item(), path, How::Added, is.type_name()));
    }
    changes
}
