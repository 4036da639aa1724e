//! The constants of a font's icons.

use proc_macro2::TokenStream;
use quote::quote;
use sheet_model::names::icon_constant_of;
use sheet_model::options::ReadOptions;

use super::tokens::ident;

#[cfg(feature = "fonts")]
pub fn emit(icons: &[sheet_model::font::Icon]) -> TokenStream {
    let mut items = TokenStream::new();
    for icon in icons {
        let constant = ident(&icon_constant_of(&icon.name));
        let name = super::tokens::code_span(&icon.name);
        let doc =
            format!(" The text that draws the glyph {name}, U+{:04X}.", u32::from(icon.character));
        let text = icon.character.to_string();
        items.extend(quote!(#[doc = #doc] pub const #constant: &str = #text;));
    }
    items
}

/// For a font that could not be made. `failure` is as for the other stand-ins.
pub fn stand_ins(options: &ReadOptions, failure: &TokenStream) -> TokenStream {
    let mut names: Vec<String> =
        options.icons.iter().flatten().map(|name| icon_constant_of(name)).collect();
    // The fault may be that two have one name.
    names.sort();
    names.dedup();
    let constants = names.iter().map(|name| ident(name));
    quote!(#(pub const #constants: #failure = core::panic!();)*)
}
