//! The items of a map or a font, whichever the module has.

use proc_macro2::TokenStream;
use sheet_model::kind::Kind;
use sheet_model::options::Options;

use super::byte_order::ByteOrder;
use crate::index::Tables;
use crate::module::Module;

#[cfg_attr(not(feature = "fonts"), expect(unused_variables))]
pub fn emit(
    module: &Module,
    options: &Options,
    order: Option<ByteOrder>,
    failure: &TokenStream,
) -> TokenStream {
    match &module.tables {
        Ok(Tables::None) => TokenStream::new(),
        #[cfg(feature = "maps")]
        Ok(Tables::Map(tables, background)) => {
            let mut items = super::map::emit(tables, module, options);
            items.extend(super::background::emit(background.as_ref(), options, failure));
            let without_feature = map_stand_ins(&quote::quote!(MapsAreOff));
            quote::quote! {
                self::rt::__private::with_maps! { { #items } MapsAreOff { #without_feature } }
            }
        }
        #[cfg(feature = "fonts")]
        Ok(Tables::Font(tables)) => super::font::emit(tables, module, options, order, failure),
        #[cfg(feature = "maps")]
        Err(_) if options.kind == Kind::Map => map_stand_ins(failure),
        Err(_) => stand_ins(options.kind, failure),
    }
}

/// For a map whose sheet was made, and whose own items can't be.
#[cfg(feature = "maps")]
fn map_stand_ins(failure: &TokenStream) -> TokenStream {
    let mut items = stand_ins(Kind::Map, failure);
    items.extend(super::map::sprite_stand_ins(failure));
    items
}

pub fn stand_ins(kind: Kind, failure: &TokenStream) -> TokenStream {
    match kind {
        Kind::Sheet => TokenStream::new(),
        #[cfg(feature = "maps")]
        Kind::Map => {
            let mut items = super::map::stand_ins(failure);
            items.extend(super::background::stand_ins(failure));
            items
        }
        #[cfg(feature = "fonts")]
        Kind::Font => super::font::stand_ins(failure),
        #[cfg(not(feature = "maps"))]
        Kind::Map => quote::quote! {
            pub type Layer = #failure;
            pub const MAP: #failure = core::panic!();
        },
        #[cfg(not(feature = "fonts"))]
        Kind::Font => quote::quote! {
            pub type Font = #failure;
            pub const FONT: #failure = core::panic!();
            pub const TEXTURE_FONT: #failure = core::panic!();
        },
    }
}
