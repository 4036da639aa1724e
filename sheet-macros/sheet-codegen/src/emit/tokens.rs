//! The small pieces that the generated items are made of.

use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::quote;
use sheet_model::wording::shortened;

use super::section::Section;
use crate::columns::put_numbers;

pub fn ident(name: &str) -> Ident {
    Ident::new(name, Span::call_site())
}

pub fn number(value: usize) -> Literal {
    Literal::usize_unsuffixed(value)
}

/// A `static` array of bytes, wherever constants are.
pub fn byte_table(name: &Ident, bytes: &[u8]) -> TokenStream {
    byte_table_in(name, bytes, &Section::default())
}

pub fn byte_table_in(name: &Ident, bytes: &[u8], section: &Section) -> TokenStream {
    let attribute = section.attribute(name);
    let len = number(bytes.len());
    let bytes = section.bulk.array(bytes);
    quote!(#attribute static #name: [u8; #len] = #bytes;)
}

/// A `static` whose field `0` is the bytes, at a multiple of 4.
pub fn aligned_static(name: &Ident, bytes: &[u8], section: &Section) -> TokenStream {
    let attribute = section.attribute(name);
    let len = number(bytes.len());
    let bytes = section.bulk.array(bytes);
    quote!(#attribute static #name: rt::__private::Aligned<#len> = rt::__private::Aligned(#bytes);)
}

/// A `static` array of `u32`.
pub fn word_table(name: &Ident, words: &[u32]) -> TokenStream {
    let mut bytes = Vec::new();
    put_numbers(&mut bytes, words, 4);
    let len = number(words.len());
    let bytes = Literal::byte_string(&bytes);
    quote!(static #name: [u32; #len] = rt::__private::words(#bytes);)
}

/// The columns of one of the runtime's tables.
pub struct Columns {
    /// A `static` for each column.
    pub statics: TokenStream,
    /// The table's fields, which point at them.
    pub fields: TokenStream,
}

impl Columns {
    /// Each `static` is named after `table` and its field.
    pub fn new(table: &str, columns: &[(&str, Vec<u8>)]) -> Self {
        Self::in_section(table, columns, &Section::default())
    }

    pub fn in_section(table: &str, columns: &[(&str, Vec<u8>)], section: &Section) -> Self {
        let mut statics = TokenStream::new();
        let mut fields = Vec::new();
        for (field, bytes) in columns {
            let name = ident(&format!("{table}_{}", field.to_uppercase()));
            let field = ident(field);
            // A Cortex-M0 loads each byte of a number on its own, unless it is known to be aligned.
            // That is asked for only where it takes no padding.
            if !bytes.is_empty() && bytes.len().is_multiple_of(4) {
                statics.extend(aligned_static(&name, bytes, section));
                fields.push(quote!(#field: &#name.0));
            } else {
                statics.extend(byte_table_in(&name, bytes, section));
                fields.push(quote!(#field: &#name));
            }
        }
        Self { statics, fields: quote!(#(#fields),*) }
    }
}

/// Text for a doc comment, in which it can be no link, markup or test.
pub fn code_span(text: &str) -> String {
    let is_plain = text.len() < 60
        && text.bytes().all(|byte| byte.is_ascii_graphic() && !matches!(byte, b'`' | b'"' | b'\\'));
    if is_plain {
        // This is what the other branch would give, and much faster.
        return ["`\"", text, "\"`"].concat();
    }
    let escaped = format!("{:?}", shortened(text)).replace('`', "\\u{60}");
    format!("`{escaped}`")
}
