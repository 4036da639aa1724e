//! `PAGES`, and the files that `embed` puts in it.

use proc_macro2::{Ident, Literal, TokenStream};
use quote::quote;
use sheet_model::atlas::{Atlas, Page};
use sheet_model::options::ReadOptions;
use sheet_model::pages::{Embedded, Embedding};

use super::paths;
use super::tokens::{byte_table, ident, number};

/// The constant `PAGES`: those that are embedded, or else the atlas's.
pub fn emit(atlas: &Atlas, embedding: Option<&Embedding>, options: &ReadOptions) -> TokenStream {
    match embedding {
        Some(Embedding { atlas, files }) => embedded(&atlas.pages, files, options),
        None => described(&atlas.pages),
    }
}

/// Pages that only describe their images.
fn described(pages: &[Page]) -> TokenStream {
    let mut values = Vec::new();
    for page in pages {
        values.push(value(page, &quote!(())));
    }
    table(&quote!(rt::Page), &values)
}

/// Pages that hold their images. `files` has one for each page.
fn embedded(pages: &[Page], files: &[Embedded], options: &ReadOptions) -> TokenStream {
    let mut statics = TokenStream::new();
    let mut values = Vec::new();
    for (index, (page, file)) in pages.iter().zip(files).enumerate() {
        // Two pages may be one file with two colour keys.
        let first = files.iter().position(|other| other == file).unwrap_or(index);
        let name = ident(&format!("PAGE_{first}"));
        if first == index {
            statics.extend(file_static(&name, file, options));
        }
        values.push(value(page, &quote!(#name.as_slice())));
    }
    let table = table(&quote!(rt::Page<&'static [u8]>), &values);
    quote!(#table #statics)
}

fn table(page_type: &TokenStream, values: &[TokenStream]) -> TokenStream {
    let count = number(values.len());
    quote! {
        /// The images that the sprites lie on. `sprite.frame().page()` is a position in it.
        pub const PAGES: &[#page_type; #count] = &PAGE_TABLE;
        static PAGE_TABLE: [#page_type; #count] = [#(#values),*];
    }
}

fn value(page: &Page, bytes: &TokenStream) -> TokenStream {
    let file = optional(page.found().map(|found| &found.name).map(|name| quote!(#name)));
    let size = optional(page.size().map(|(width, height)| quote!((#width, #height))));
    let is_premultiplied = page.is_premultiplied;
    let color_key = optional(page.color_key.map(|channels| quote!([#(#channels),*])));
    quote!(rt::__private::new_page(#file, #size, #is_premultiplied, #color_key, #bytes))
}

fn optional(value: Option<TokenStream>) -> TokenStream {
    match value {
        Some(value) => quote!(core::option::Option::Some(#value)),
        None => quote!(core::option::Option::None),
    }
}

fn file_static(name: &Ident, file: &Embedded, options: &ReadOptions) -> TokenStream {
    match file {
        Embedded::File { path, len } => {
            let path = paths::include_argument(path, options);
            let len = Literal::u64_unsuffixed(*len);
            quote!(static #name: [u8; #len] = *core::include_bytes!(#path);)
        }
        Embedded::Bytes(bytes) => byte_table(name, bytes),
    }
}
