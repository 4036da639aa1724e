//! The structs of custom properties.

mod literals;

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use self::literals::Literals;
use super::statics::Statics;
use crate::emit::tokens::{code_span, ident, number};
use crate::index::map::properties::{Items, Kind, Lists, Properties, Record, Values};

pub fn emit(properties: &Properties, facts: &mut Statics) -> TokenStream {
    let literals = Literals::new(&properties.object_variants);
    let mut structs = Structs { items: TokenStream::new(), literals, facts };
    for (record, owner) in [
        (&properties.map, "the map"),
        (&properties.layers, "a layer"),
        (&properties.groups, "a group of layers"),
        (&properties.tilesets, "a tileset"),
        (&properties.tiles, "a tile"),
        (&properties.shapes, "a collision shape"),
        (&properties.objects, "an object"),
    ] {
        structs.add(record, &format!(" The custom properties of {owner}."));
    }
    structs.items.extend(structs.literals.declaration());
    structs.items
}

struct Structs<'a> {
    items: TokenStream,
    literals: Literals<'a>,
    facts: &'a mut Statics,
}

impl Structs<'_> {
    /// Adds a struct, those of its classes, and for each the function `of`, which reads an item's.
    fn add(&mut self, record: &Record, doc: &str) -> Ident {
        let mut declarations = Vec::new();
        let mut values = Vec::new();
        for field in &record.fields {
            let name = code_span(&field.name);
            let doc = format!(" {name}");
            let identifier = ident(&field.identifier);
            let (kind, value) = self.type_and_value(&field.values, &name);
            declarations.push(quote!(#[doc = #doc] pub #identifier: #kind));
            values.push(quote!(#identifier: #value));
        }
        let name = ident(&record.name);
        let index = ident(if values.is_empty() { "_" } else { "index" });
        self.items.extend(quote! {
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
        name
    }

    /// The type of the field that docs call `name`, and its value for the item at `index`.
    fn type_and_value(&mut self, values: &Values, name: &str) -> (TokenStream, TokenStream) {
        let (column, kind, call) = match values {
            Values::Bool(column) => {
                let column = self.facts.named_column(column);
                return (quote!(bool), quote!(#column.flag(index)));
            }
            Values::Class(column, members) => {
                let members = self.add(members, &format!(" The members of {name}."));
                let column = self.facts.named_column(column);
                let some = quote!(core::option::Option::Some(#members::of(index)));
                let value =
                    quote!(if #column.flag(index) { #some } else { core::option::Option::None });
                return (quote!(core::option::Option<#members>), value);
            }
            Values::List(column, lists) => {
                let (kind, all) = self.lists(lists, name);
                let column = self.facts.named_column(column);
                let value = quote! {
                    match #column.pick(index, &#all) {
                        core::option::Option::Some(list) => list,
                        core::option::Option::None => &[],
                    }
                };
                return (kind, value);
            }
            Values::Text(texts) => {
                let texts = self.facts.named_texts(texts);
                return (quote!(core::option::Option<&'static str>), quote!(#texts.get(index)));
            }
            Values::Mixed(column, values) => {
                let (kind, values) = self.literals.of(Kind::Mixed, values);
                let all = self.facts.named_array(&kind, &values);
                (column, kind, quote!(pick(index, &#all)))
            }
            Values::Int(column) => (column, quote!(i32), quote!(int(index))),
            Values::Float(column) => (column, quote!(f32), quote!(float(index))),
            Values::Color(column) => (column, quote!([u8; 4]), quote!(color(index))),
            Values::Object(column) => (column, quote!(Object), quote!(pick(index, &OBJECTS))),
        };
        let column = self.facts.named_column(column);
        (quote!(core::option::Option<#kind>), quote!(#column.#call))
    }

    /// The type of one list, and the name of an array of them all.
    fn lists(&mut self, lists: &Lists, name: &str) -> (TokenStream, Ident) {
        let (item, items) = match &lists.items {
            Items::Literal(kind, values) => {
                let (item, values) = self.literals.of(*kind, values);
                let items = self.facts.named_array(&item, &values);
                (item, items)
            }
            Items::Class(count, members) => {
                let item = self.add(members, &format!(" The members of an item of {name}."));
                let values: Vec<_> =
                    (0..*count).map(number).map(|at| quote!(#item::of(#at))).collect();
                (quote!(#item), self.facts.named_array(&quote!(#item), &values))
            }
            Items::List(inner) => self.lists(inner, name),
        };
        let starts = self.facts.named_words(&lists.starts);
        let positions = (0..lists.starts.len() - 1).map(number);
        let slices: Vec<_> =
            positions.map(|at| quote!(rt::__private::part(&#items, &#starts, #at, 1))).collect();
        let list = quote!(&'static [#item]);
        let all = self.facts.named_array(&list, &slices);
        (list, all)
    }
}
