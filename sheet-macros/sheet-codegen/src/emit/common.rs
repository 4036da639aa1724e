//! The items that modules of every kind share, whole or not.

use proc_macro2::TokenStream;
use quote::quote;
use sheet_model::options::Options;
use sheet_model::pages::Embedding;
use sheet_model::sheet::Sheet;

use super::section::Section;
use super::{clips, enums, groups, layout, slices, sprites, tile_ids};

/// What the other items rely on. `runtime` is the path of the runtime crate.
pub fn preamble(runtime: &TokenStream, section: &Section) -> TokenStream {
    let core = declare_core();
    let layout_check = layout::check();
    let section_check = section.check();
    quote! {
        #core
        use #runtime::__private::root as rt;
        #layout_check
        #section_check
    }
}

/// A sheet's enums and tables, with its `pages` among them.
pub fn sheet_items(
    sheet: &Sheet,
    embedding: Option<&Embedding>,
    options: &Options,
    pages: &TokenStream,
) -> TokenStream {
    let features = enums::required_features(&options.enums);
    let sprites = sprites::emit(sheet, embedding, &options.enums);
    let clips = clips::emit(sheet, options.read.fps(), &options.enums);
    let groups = groups::emit(sheet, &options.enums);
    let slices = slices::emit(sheet, &options.enums);
    let ids = tile_ids::emit(sheet);
    quote!(#features #sprites #clips #pages #groups #slices #ids)
}

/// No path reaches `core` from every crate: `::core` fails in edition 2015, and a plain `core`
/// under `no_implicit_prelude`. The doc comment also keeps `unused_extern_crates` quiet.
pub fn declare_core() -> TokenStream {
    quote! {
        /// Declared here, so that it has the same path in every edition.
        extern crate core;
    }
}
