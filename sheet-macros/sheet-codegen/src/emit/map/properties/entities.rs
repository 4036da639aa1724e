//! `Entity`.

use proc_macro2::{Literal, TokenStream};
use quote::quote;

use crate::emit::map::statics::Statics;
use crate::emit::tokens::{code_span, ident};
use crate::index::map::properties::{Class, Entities};

pub fn emit(entities: &Entities, classes: &[Class], facts: &mut Statics) -> TokenStream {
    let (kinds, rows) = (facts.named_column(&entities.classes), facts.named_column(&entities.rows));
    let mut variants = Vec::new();
    let mut arms = Vec::new();
    for (variant, position) in &entities.variants {
        let class = &classes[*position];
        let doc = format!(" {}", code_span(&class.name));
        let (variant, members) = (ident(variant), ident(&class.record.name));
        variants.push(quote!(#[doc = #doc] #variant(#members)));
        if class.is_used {
            let kind = Literal::usize_unsuffixed(position + 1);
            let row = quote!(rt::__private::saturated(#rows.number(self.index())));
            arms.push(
                quote!(#kind => core::option::Option::Some(Entity::#variant(#members::of(#row)))),
            );
        }
    }
    quote! {
        /// An object's class, with its members.
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum Entity {
            #(#variants,)*
        }

        impl Object {
            /// Returns its class with its members, if it has a class.
            // Once it is inlined, a member that is not read costs neither time nor its column.
            #[inline(always)]
            #[must_use]
            pub const fn entity(self) -> core::option::Option<Entity> {
                match #kinds.number(self.index()) {
                    #(#arms,)*
                    _ => core::option::Option::None,
                }
            }
        }
    }
}
