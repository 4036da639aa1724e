//! The values that are written out in the code: the items of lists, and values of mixed types.

use std::collections::HashMap;

use proc_macro2::{Literal, TokenStream};
use quote::quote;
use sheet_model::map::Value;

use crate::emit::map::values;
use crate::emit::tokens::ident;
use crate::index::map::properties::Kind;

pub struct Literals<'a> {
    /// By id.
    object_variants: &'a HashMap<u32, String>,
    has_mixed: bool,
}

impl<'a> Literals<'a> {
    pub fn new(object_variants: &'a HashMap<u32, String>) -> Self {
        Self { object_variants, has_mixed: false }
    }

    /// The type that some values of one kind have, and each of them.
    pub fn of(&mut self, kind: Kind, values: &[Value]) -> (TokenStream, Vec<TokenStream>) {
        let rust_type = match kind {
            Kind::Bool => quote!(bool),
            Kind::Int => quote!(i32),
            Kind::Float => quote!(f32),
            Kind::Text => quote!(&'static str),
            Kind::Color => quote!(core::option::Option<[u8; 4]>),
            Kind::Object => quote!(core::option::Option<Object>),
            Kind::Class | Kind::List | Kind::Mixed => {
                self.has_mixed = true;
                return (quote!(PropertyValue), values.iter().map(|it| self.tagged(it)).collect());
            }
        };
        let literal = |value: &Value| match (kind, value) {
            (Kind::Float, Value::Int(whole)) => float((*whole).into()),
            _ => self.bare(value),
        };
        (rust_type, values.iter().map(literal).collect())
    }

    /// A `PropertyValue`.
    fn tagged(&self, value: &Value) -> TokenStream {
        let variant = ident(match value {
            Value::Bool(_) => "Bool",
            Value::Int(_) => "Int",
            Value::Float(_) => "Float",
            Value::Text(_) | Value::File(_) => "Text",
            Value::Color(_) => "Color",
            Value::Class(_) => "Class",
            Value::List(_) => "List",
            _ => "Object",
        });
        let value = self.bare(value);
        quote!(PropertyValue::#variant(#value))
    }

    /// What a `PropertyValue` would hold.
    fn bare(&self, value: &Value) -> TokenStream {
        match value {
            Value::Bool(value) => quote!(#value),
            Value::Int(value) => {
                let value = Literal::i32_unsuffixed(*value);
                quote!(#value)
            }
            Value::Float(value) => float(*value),
            Value::Text(text) | Value::File(text) => quote!(#text),
            Value::Color(color) => values::color(*color),
            Value::Object(id) => match id.and_then(|id| self.object_variants.get(&id)) {
                Some(variant) => {
                    let variant = ident(variant);
                    quote!(core::option::Option::Some(Object::#variant))
                }
                None => quote!(core::option::Option::None),
            },
            Value::Class(members) => {
                let names = members.iter().map(|member| &member.name);
                let values = members.iter().map(|member| self.tagged(&member.value));
                quote!(&[#((#names, #values)),*])
            }
            Value::List(items) => {
                let items = items.iter().map(|item| self.tagged(&item.value));
                quote!(&[#(#items),*])
            }
            _ => quote!(core::option::Option::None),
        }
    }

    /// `PropertyValue`, if any value has been one.
    pub fn declaration(&self) -> Option<TokenStream> {
        self.has_mixed.then(|| {
            quote! {
                /// A value whose type is not the same throughout its list, or in all that have it.
                #[derive(Clone, Copy, Debug, PartialEq)]
                pub enum PropertyValue {
                    /// A `bool`.
                    Bool(bool),
                    /// An `int`.
                    Int(i32),
                    /// A `float`.
                    Float(f32),
                    /// A `string` or a `file`.
                    Text(&'static str),
                    /// Red, green, blue and alpha, unless it is unset.
                    Color(core::option::Option<[u8; 4]>),
                    /// An object of this map, unless it is unset.
                    Object(core::option::Option<Object>),
                    /// Each member, after its name.
                    Class(&'static [(&'static str, Self)]),
                    /// Its items.
                    List(&'static [Self]),
                }
            }
        })
    }
}

fn float(value: f64) -> TokenStream {
    match value as f32 {
        f32::INFINITY => quote!(f32::INFINITY),
        f32::NEG_INFINITY => quote!(f32::NEG_INFINITY),
        finite => {
            let finite = Literal::f32_suffixed(finite);
            quote!(#finite)
        }
    }
}
