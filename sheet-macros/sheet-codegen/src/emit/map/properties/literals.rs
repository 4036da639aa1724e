//! `PropertyValue`, for the fields that have no one type.

use proc_macro2::TokenStream;
use quote::quote;

use crate::emit::map::values;
use crate::emit::tokens::number;
use crate::index::map::properties::Literal;

pub fn value(literal: &Literal) -> TokenStream {
    let variant = match literal {
        Literal::Bool(value) => quote!(Bool(#value)),
        Literal::Int(value) => quote!(Int(#value)),
        Literal::Float(bits) => quote!(Float(f32::from_bits(#bits))),
        Literal::Text(text) => quote!(Text(#text)),
        Literal::Color(color) => {
            let color = values::color(*color);
            quote!(Color(#color))
        }
        Literal::Object(None) => quote!(Object(core::option::Option::None)),
        Literal::Object(Some(index)) => {
            let index = number(*index as usize);
            quote!(Object(core::option::Option::Some(OBJECTS[#index])))
        }
        Literal::Point(column, row) => quote!(Point(#column, #row)),
        Literal::Tile(sprite) => {
            let sprite = number(*sprite);
            quote!(Tile(SPRITES[#sprite]))
        }
        Literal::Unset => quote!(Unset),
        Literal::Class(members) => {
            let names = members.iter().map(|(name, _)| name);
            let values = members.iter().map(|(_, member)| value(member));
            quote!(Class(&[#((#names, #values)),*]))
        }
        Literal::List(items) => {
            let items = items.iter().map(value);
            quote!(List(&[#(#items),*]))
        }
    };
    quote!(PropertyValue::#variant)
}

pub fn declaration(is_world: bool) -> TokenStream {
    let of_worlds = is_world.then(|| {
        quote! {
            /// A column and a row.
            Point(i32, i32),
            /// A tile.
            Tile(Sprite),
            /// A field that was left empty.
            Unset,
        }
    });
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
            /// An object, unless it is unset.
            Object(core::option::Option<Object>),
            /// Each member, after its name.
            Class(&'static [(&'static str, Self)]),
            /// Its items.
            List(&'static [Self]),
            #of_worlds
        }
    }
}
