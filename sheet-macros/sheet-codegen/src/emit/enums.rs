//! What all the generated enums have: variants, names, and the standard traits.

use proc_macro2::{Ident, Literal, TokenStream};
use quote::quote;

use super::lookup;
use super::tokens::{code_span, ident, number, word_table};

pub struct Enum<'a> {
    name: &'static str,
    doc: &'static str,
    variants: Vec<&'a str>,
    /// Each value's name in the atlas.
    names: Vec<&'a str>,
    variant_docs: Vec<String>,
}

impl<'a> Enum<'a> {
    pub fn new(name: &'static str, doc: &'static str) -> Self {
        Self { name, doc, variants: Vec::new(), names: Vec::new(), variant_docs: Vec::new() }
    }

    /// Adds a value. Its doc comment has its name in the atlas, and then any `description`.
    pub fn add(&mut self, variant: &'a str, name: &'a str, description: Option<&str>) {
        self.variants.push(variant);
        self.names.push(name);
        self.variant_docs.push(match description {
            Some(description) => [" ", &code_span(name), ": ", description].concat(),
            None => [" ", &code_span(name)].concat(),
        });
    }

    /// The name of one of its tables, such as `SPRITE_NAMES`.
    fn table(&self, suffix: &str) -> Ident {
        ident(&(self.name.to_uppercase() + suffix))
    }

    /// The enum, and a `static` of all its values: `SPRITES` for `Sprite`.
    pub fn emit(&self) -> TokenStream {
        let name = ident(self.name);
        let doc = self.doc;
        let count = number(self.variants.len());
        let repr = match self.variants.len() {
            0 => quote!(),
            1..=256 => quote!(#[repr(u8)]),
            257.. => quote!(#[repr(u16)]),
        };
        let index =
            if self.variants.is_empty() { quote!(match self {}) } else { quote!(self as usize) };
        let docs = &self.variant_docs;
        let mut variants = Vec::new();
        for variant in &self.variants {
            variants.push(ident(variant));
        }

        let all = self.table("S");
        let names = self.table("_NAMES");
        let name_table = strings(&names, &self.table("_EDGES"), &self.names);
        let variant_names = self.table("_VARIANTS");
        let variant_table = strings(&variant_names, &self.table("_VARIANT_EDGES"), &self.variants);
        let slots = self.table("_SLOTS");
        let slot_bytes = lookup::slots(&self.names);
        let slot_count = number(slot_bytes.len() / 2);
        let slot_bytes = Literal::byte_string(&slot_bytes);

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

/// The runtime's `Names`, called `table`, and the `static` of its `edges`.
fn strings(table: &Ident, edges: &Ident, strings: &[&str]) -> TokenStream {
    let mut text = String::new();
    let mut ends = vec![0];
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
