//! The bytes that a map's tables point at.

use proc_macro2::{Ident, Literal, TokenStream};
use quote::quote;

use crate::emit::section::Section;
use crate::emit::tokens::{byte_table_in, ident, number, word_table};
use crate::index::map::column::{Column, Stored, Texts};

/// Gathers a `static` for each string of bytes, so that the linker can drop those that are not read.
pub struct Statics {
    pub items: TokenStream,
    prefix: &'static str,
    section: Section,
    count: usize,
}

impl Statics {
    /// Each is named `prefix` and a number.
    pub fn new(prefix: &'static str, section: Section) -> Self {
        Self { items: TokenStream::new(), prefix, section, count: 0 }
    }

    fn next_name(&mut self) -> Ident {
        self.count += 1;
        ident(&format!("{}_{}", self.prefix, self.count))
    }

    /// A `&'static [u8]`.
    pub fn bytes(&mut self, bytes: &[u8]) -> TokenStream {
        if bytes.is_empty() {
            return quote!(&[]);
        }
        let name = self.next_name();
        self.items.extend(byte_table_in(&name, bytes, &self.section));
        quote!(&#name)
    }

    /// The runtime's `Column`.
    pub fn column(&mut self, column: &Column) -> TokenStream {
        let Some(Stored { first, width, absent, bytes }) = column.stored() else {
            return quote!(maps::Column::EMPTY);
        };
        let first = number(first);
        let width = number(width);
        let absent = Literal::u32_unsuffixed(absent);
        let bytes = self.bytes(&bytes);
        quote!(maps::Column { first: #first, width: #width, absent: #absent, bytes: #bytes })
    }

    /// The runtime's `Texts`.
    pub fn texts(&mut self, texts: &Texts) -> TokenStream {
        if texts.column.is_empty() {
            return quote!(maps::Texts::EMPTY);
        }
        let column = self.column(&texts.column);
        let mut text = String::new();
        let mut ends = vec![0];
        for string in &texts.strings {
            text += string;
            ends.push(text.len() as u32);
        }
        let edges = self.next_name();
        self.items.extend(word_table(&edges, &ends));
        let strings = quote!(rt::__private::Names { text: #text, edges: &#edges });
        quote!(maps::Texts { column: #column, strings: #strings })
    }

    /// The name of a `static` array of `u32`.
    pub fn named_words(&mut self, words: &[u32]) -> Ident {
        let name = self.next_name();
        self.items.extend(word_table(&name, words));
        name
    }

    /// The name of a `static` array of some expressions.
    pub fn named_array(&mut self, item: &TokenStream, values: &[TokenStream]) -> Ident {
        let name = self.next_name();
        let len = number(values.len());
        self.items.extend(quote! {
            #[allow(long_running_const_eval)]
            static #name: [#item; #len] = [#(#values),*];
        });
        name
    }

    /// The name of a constant that is a `Column`.
    pub fn named_column(&mut self, column: &Column) -> Ident {
        let value = self.column(column);
        let name = self.next_name();
        self.items.extend(quote!(const #name: maps::Column = #value;));
        name
    }

    /// The name of a constant that is a `Texts`.
    pub fn named_texts(&mut self, texts: &Texts) -> Ident {
        let value = self.texts(texts);
        let name = self.next_name();
        self.items.extend(quote!(const #name: maps::Texts = #value;));
        name
    }
}
