//! What all the generated enums have: variants, names, and the standard traits.

use proc_macro2::{Ident, Literal, TokenStream};
use quote::quote;
use sheet_model::options::EnumOptions;
use sheet_model::sheet::Alias;

use super::keys::Keys;
use super::lookup;
use super::tokens::{code_span, ident, number, word_table};

pub struct Enum<'a> {
    name: &'a str,
    doc: &'a str,
    /// It starts the names of its tables.
    stem: String,
    variants: Vec<&'a str>,
    /// Each value's name in the atlas.
    names: Vec<&'a str>,
    variant_docs: Vec<String>,
    aliases: &'a [Alias],
    /// Of a map's objects.
    ids: Option<Vec<u32>>,
}

impl<'a> Enum<'a> {
    pub fn new(name: &'a str, doc: &'a str) -> Self {
        Self {
            name,
            doc,
            stem: name.to_uppercase(),
            variants: Vec::new(),
            names: Vec::new(),
            variant_docs: Vec::new(),
            aliases: &[],
            ids: None,
        }
    }

    /// Gives the old names that `from_name` also finds.
    pub fn set_aliases(&mut self, aliases: &'a [Alias]) {
        self.aliases = aliases;
    }

    /// Names its tables, which can't go by a name that a user chose: `Page` would have `PAGES`.
    #[cfg(feature = "maps")]
    pub fn set_stem(&mut self, stem: String) {
        self.stem = stem;
    }

    /// Gives each value's id, by which those of one name are told apart when they are saved.
    #[cfg(feature = "maps")]
    pub fn set_ids(&mut self, ids: Vec<u32>) {
        self.ids = Some(ids);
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
        ident(&[&self.stem, suffix].concat())
    }

    /// The enum, and a `static` of all its values: `SPRITES` for `Sprite`.
    pub fn emit(&self, options: &EnumOptions) -> TokenStream {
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

        let by_name = quote!(Self::from_index(#names.position(&#slots, name)));
        let (alias_tables, from_name) = self.find_among("_ALIAS", self.aliases, by_name);
        let derives = more_derives(options);
        let by_key = self.serde_and_defmt(options);

        // A derived `Debug` is a `match`, which takes minutes to compile with many variants.
        quote! {
            #[doc = #doc]
            #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
            #derives
            #repr
            pub enum #name {
                #(#[doc = #docs] #variants,)*
            }

            static #all: [#name; #count] = [#(#name::#variants),*];
            static #slots: [u16; #slot_count] = rt::__private::halves(#slot_bytes);
            #name_table
            #variant_table
            #alias_tables
            #by_key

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
                    #from_name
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

    /// Returns tables of more names, and an expression that looks for `name` in them and then
    /// falls back on `otherwise`. None of them is a value's own name.
    fn find_among(
        &self,
        table: &str,
        aliases: &[Alias],
        otherwise: TokenStream,
    ) -> (TokenStream, TokenStream) {
        if aliases.is_empty() {
            return (TokenStream::new(), otherwise);
        }
        let name = ident(self.name);
        let mut texts = Vec::new();
        let mut variants = Vec::new();
        for alias in aliases {
            texts.push(alias.name.as_str());
            variants.push(ident(self.variants[alias.index]));
        }
        let [names, edges, slots, values] = ["_NAMES", "_EDGES", "_SLOTS", "_VALUES"]
            .map(|suffix| self.table(&[table, suffix].concat()));
        let name_table = strings(&names, &edges, &texts);
        let count = number(aliases.len());
        let slot_bytes = lookup::slots(&texts);
        let slot_count = number(slot_bytes.len() / 2);
        let slot_bytes = Literal::byte_string(&slot_bytes);
        let tables = quote! {
            #name_table
            static #slots: [u16; #slot_count] = rt::__private::halves(#slot_bytes);
            static #values: [#name; #count] = [#(#name::#variants),*];
        };
        let find = quote! {
            match rt::__private::get(&#values, #names.position(&#slots, name)) {
                core::option::Option::None => #otherwise,
                found => found,
            }
        };
        (tables, find)
    }

    /// The impls that `serde` and `defmt` ask for. The runtime's macros write them.
    fn serde_and_defmt(&self, options: &EnumOptions) -> TokenStream {
        if !options.serde && !options.defmt {
            return TokenStream::new();
        }
        let name = ident(self.name);
        let keys = Keys::of(&self.names, self.ids.as_deref());
        let key_of = ident(&format!("key_of_{}", self.stem.to_lowercase()));
        let mut items = TokenStream::new();
        let key = if keys.saved == self.names {
            quote!(value.name())
        } else {
            let table = self.table("_KEYS");
            items.extend(strings(&table, &self.table("_KEY_EDGES"), &keys.saved));
            quote!(#table.get(value.index()))
        };
        items.extend(quote! {
            const fn #key_of(value: #name) -> &'static str {
                #key
            }
        });
        if options.serde {
            let with_key = ident(&format!("{}_with_key", self.stem.to_lowercase()));
            let by_name = quote!(#name::from_name(name));
            let (tables, find) = self.find_among("_NUMBERED", &keys.numbered, by_name);
            items.extend(quote! {
                #tables
                const fn #with_key(name: &str) -> core::option::Option<#name> {
                    #find
                }
                self::rt::__private::impl_serde!(#name, #key_of, #with_key);
            });
        }
        if options.defmt {
            items.extend(quote!(self::rt::__private::impl_defmt!(#name, #key_of);));
        }
        items
    }
}

/// What fails, once for the module, if the runtime lacks a feature that the enums need.
pub fn required_features(options: &EnumOptions) -> TokenStream {
    let serde = options.serde.then(|| quote!(self::rt::__private::require_serde!();));
    let defmt = options.defmt.then(|| quote!(self::rt::__private::require_defmt!();));
    quote!(#serde #defmt)
}

/// The attribute that `derive` asks for, if it adds anything.
fn more_derives(options: &EnumOptions) -> Option<TokenStream> {
    let mut paths = Vec::new();
    for path in options.derives() {
        let root = path.is_global.then(|| quote!(::));
        let segments = path.segments.into_iter().map(ident);
        paths.push(quote!(#root #(#segments)::*));
    }
    (!paths.is_empty()).then(|| quote!(#[derive(#(#paths),*)]))
}

/// The runtime's `Names`, called `table`, and the `static` of its `edges`.
fn strings(table: &Ident, edges: &Ident, strings: &[impl AsRef<str>]) -> TokenStream {
    let mut text = String::new();
    let mut ends = vec![0];
    for string in strings {
        text += string.as_ref();
        ends.push(text.len() as u32);
    }
    let ends = word_table(edges, &ends);
    quote! {
        #ends
        const #table: rt::__private::Names = rt::__private::Names { text: #text, edges: &#edges };
    }
}
