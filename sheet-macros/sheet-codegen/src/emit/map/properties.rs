//! The structs of custom properties.

use proc_macro2::TokenStream;
use quote::quote;

use super::statics::Statics;
use crate::emit::tokens::{code_span, ident};
use crate::index::map::Properties;
use crate::index::map::properties::{Record, Values};

pub fn emit(properties: &Properties, facts: &mut Statics) -> TokenStream {
    let mut items = TokenStream::new();
    for (record, owner) in [
        (&properties.map, "the map"),
        (&properties.layers, "a layer"),
        (&properties.tiles, "a tile"),
        (&properties.objects, "an object"),
    ] {
        add_struct(record, &format!(" The custom properties of {owner}."), facts, &mut items);
    }
    items
}

/// Adds a struct, those of its classes, and for each the function `of`, which reads an item's.
fn add_struct(record: &Record, doc: &str, facts: &mut Statics, items: &mut TokenStream) {
    let mut declarations = Vec::new();
    let mut values = Vec::new();
    for field in &record.fields {
        let name = code_span(&field.name);
        if let Values::Class(_, members) = &field.values {
            add_struct(members, &format!(" The members of {name}."), facts, items);
        }
        let doc = format!(" {name}");
        let identifier = ident(&field.identifier);
        let (kind, value) = type_and_value(&field.values, facts);
        declarations.push(quote!(#[doc = #doc] pub #identifier: #kind));
        values.push(quote!(#identifier: #value));
    }
    let name = ident(&record.name);
    let index = ident(if values.is_empty() { "_" } else { "index" });
    items.extend(quote! {
        #[doc = #doc]
        #[derive(Clone, Copy, Debug, Default, PartialEq)]
        pub struct #name {
            #(#declarations,)*
        }

        impl #name {
            // Once it is inlined, a field that is not read costs neither time nor its column.
            #[inline(always)]
            const fn of(#index: usize) -> Self {
                Self { #(#values,)* }
            }
        }
    });
}

/// A field's type, and its value for the item at `index`.
fn type_and_value(values: &Values, facts: &mut Statics) -> (TokenStream, TokenStream) {
    let (column, kind, call) = match values {
        Values::Bool(column) => {
            let column = facts.named_column(column);
            return (quote!(bool), quote!(#column.flag(index)));
        }
        Values::Class(column, members) => {
            let column = facts.named_column(column);
            let members = ident(&members.name);
            let some = quote!(core::option::Option::Some(#members::of(index)));
            let value =
                quote!(if #column.flag(index) { #some } else { core::option::Option::None });
            return (quote!(core::option::Option<#members>), value);
        }
        Values::Int(column) => (facts.named_column(column), quote!(i32), quote!(int(index))),
        Values::Float(column) => (facts.named_column(column), quote!(f32), quote!(float(index))),
        Values::Color(column) => {
            (facts.named_column(column), quote!([u8; 4]), quote!(color(index)))
        }
        Values::Object(column) => {
            (facts.named_column(column), quote!(Object), quote!(pick(index, &OBJECTS)))
        }
        Values::Text(texts) => (facts.named_texts(texts), quote!(&'static str), quote!(get(index))),
    };
    (quote!(core::option::Option<#kind>), quote!(#column.#call))
}
