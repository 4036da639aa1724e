//! What all the generated enums have: variants, names, and the standard traits.

use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::{code_span, ident, lookup, number, word_table};

pub struct Enum<'a> {
    pub name: &'static str,
    pub doc: &'static str,
    pub variants: &'a [String],
    pub names: Vec<&'a str>,
}

impl Enum<'_> {
    /// The enum, and a `static` of all its values: `SPRITES` for `Sprite`.
    ///
    /// `describe` gives what a variant's doc comment says after its name.
    pub fn emit(&self, describe: impl Fn(usize) -> String) -> TokenStream {
        let (name, doc, count) = (ident(self.name), self.doc, number(self.variants.len()));
        let [all, edges, slots, names, variant_edges, variant_names] =
            ["S", "_EDGES", "_SLOTS", "_NAMES", "_VARIANT_EDGES", "_VARIANTS"]
                .map(|suffix| ident(&(self.name.to_uppercase() + suffix)));
        let (repr, index) = match self.variants.len() {
            0 => (quote!(), quote!(match self {})),
            1..=256 => (quote!(#[repr(u8)]), quote!(self as usize)),
            _ => (quote!(#[repr(u16)]), quote!(self as usize)),
        };
        let variants: Vec<_> = self.variants.iter().map(|variant| ident(variant)).collect();
        let docs = self
            .names
            .iter()
            .enumerate()
            .map(|(index, name)| [" ", &code_span(name), &describe(index)].concat());
        let name_table = strings(&names, &edges, &self.names);
        let variant_table = strings(
            &variant_names,
            &variant_edges,
            &self.variants.iter().map(String::as_str).collect::<Vec<_>>(),
        );
        let slot_bytes = lookup::slots(&self.names);
        let (slot_count, slot_bytes) =
            (number(slot_bytes.len() / 2), Literal::byte_string(&slot_bytes));

        // A derived `Debug` is a `match`, which takes minutes to compile with many variants.
        quote! {
            #[doc = #doc]
            #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
            #repr
            pub enum #name {
                #(#[doc = #docs] #variants,)*
            }

            static #all: [#name; #count] = [#(#name::#variants),*];
            static #slots: [u16; #slot_count] = rt::__private::halves(#slot_bytes);
            #name_table
            #variant_table

            impl #name {
                /// Every value, in order.
                pub const ALL: &'static [Self; #count] = &#all;
                /// The number of values.
                pub const COUNT: usize = #count;

                /// Returns its position in `ALL`. That changes when the atlas is exported again,
                /// so save names, not indices.
                #[inline]
                #[must_use]
                pub const fn index(self) -> usize {
                    #index
                }

                /// Returns the value at a position in `ALL`.
                #[inline]
                #[must_use]
                pub const fn from_index(index: usize) -> core::option::Option<Self> {
                    rt::__private::get(&#all, index)
                }

                /// Returns its name in the atlas.
                #[must_use]
                pub const fn name(self) -> &'static str {
                    #names.get(self.index())
                }

                /// Finds the first value with exactly this name.
                #[must_use]
                pub const fn from_name(name: &str) -> core::option::Option<Self> {
                    Self::from_index(#names.position(&#slots, name))
                }
            }

            impl core::fmt::Debug for #name {
                fn fmt(&self, formatter: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                    formatter.pad(#variant_names.get(self.index()))
                }
            }

            impl core::fmt::Display for #name {
                fn fmt(&self, formatter: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                    formatter.pad(self.name())
                }
            }

            impl core::str::FromStr for #name {
                type Err = rt::UnknownName;

                fn from_str(name: &str) -> core::result::Result<Self, rt::UnknownName> {
                    Self::from_name(name).ok_or(rt::__private::UNKNOWN_NAME)
                }
            }
        }
    }
}

fn strings(
    table: &proc_macro2::Ident,
    edges: &proc_macro2::Ident,
    strings: &[&str],
) -> TokenStream {
    let (mut text, mut ends) = (String::new(), vec![0]);
    for string in strings {
        text += string;
        ends.push(text.len() as u32);
    }
    let ends = word_table(edges, &ends);
    quote! {
        #ends
        const #table: rt::__private::Names = rt::__private::Names { text: #text, edges: &#edges };
    }
}
