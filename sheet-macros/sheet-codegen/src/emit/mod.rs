//! A checked sheet to Rust. It cannot fail.
//!
//! The items go inside a module in which `rt` is the runtime, and `core` is declared. Users' text
//! only ever becomes a literal or a code span, and tables are byte strings, which compile fastest.

#[cfg(feature = "maps")]
mod background;
mod byte_order;
mod clips;
mod enums;
#[cfg(feature = "fonts")]
mod font;
mod groups;
mod images;
mod index;
mod keys;
mod layout;
mod lookup;
#[cfg(feature = "maps")]
mod map;
mod pages;
mod paths;
mod pixel_types;
mod section;
mod slices;
mod sprites;
mod tile_ids;
mod tokens;

use proc_macro2::TokenStream;
use quote::quote;
use sheet_model::diagnostic::Caller;
use sheet_model::kind::Kind;
use sheet_model::options::Options;
use sheet_model::wording::list;

pub use self::byte_order::ByteOrder;
use self::section::Section;
use self::tokens::{code_span, ident};
use crate::module::{Module, Part};

/// The doc comment of the module.
pub fn module_doc(options: &Options) -> String {
    let mut names = Vec::new();
    for input in &options.inputs {
        if let Some(name) = input.path.file_name() {
            names.push(code_span(&name.to_string_lossy()));
        }
    }
    let what = match options.kind {
        Kind::Sheet => "sprites",
        Kind::Map => "map",
        Kind::Font => "font",
    };
    format!(" The {what} of {}.", list(names))
}

/// The module's items, as far as they can be made. `runtime` is the path of the runtime crate.
/// With no `order`, they suit every target.
///
/// `failure` is a type that has already been reported as an error. It stands in for what is
/// missing, since the compiler says nothing more about the uses of such a type.
pub fn items(
    module: &Module,
    options: &Options,
    runtime: &TokenStream,
    order: Option<ByteOrder>,
    failure: &TokenStream,
) -> TokenStream {
    let Module { sheet, embedded, .. } = module;
    let layout_check = layout::check();
    let section_check = Section::of(options).check();
    let pages = match embedded {
        Part::Made(files) => pages::embedded(&sheet.atlas.pages, files, options),
        Part::Failed => pages::stand_in(failure),
        Part::NotAskedFor => pages::described(&sheet.atlas.pages),
    };
    let sprite_items = match options.kind {
        Kind::Sheet | Kind::Map => sprite_items(module, options, pages, order, failure),
        // Glyphs are found by their characters, so they need no enum and no table of names.
        Kind::Font => pages,
    };
    let index = index::emit(module, options, order, failure);
    let core = declare_core();
    quote! {
        #core
        use #runtime::__private::root as rt;
        #layout_check
        #section_check
        #sprite_items #index
    }
}

/// A sheet's items, with its `pages` among them.
fn sprite_items(
    Module { sheet, pixels, .. }: &Module,
    options: &Options,
    pages: TokenStream,
    order: Option<ByteOrder>,
    failure: &TokenStream,
) -> TokenStream {
    let sprites = sprites::emit(sheet, options);
    let clips = clips::emit(sheet, options);
    let groups = groups::emit(sheet, options);
    let slices = slices::emit(sheet, options);
    let ids = tile_ids::emit(sheet);
    let images = match pixels {
        Part::Made(pixels) => images::emit(pixels, order, &Section::of(options)),
        Part::Failed => images::stand_ins(options, failure),
        Part::NotAskedFor => TokenStream::new(),
    };
    let features = enums::required_features(options);
    quote!(#features #sprites #clips #pages #groups #slices #ids #images)
}

/// The whole module, for a run with no errors.
///
/// The compiler spares a macro's output most lints, but not a file that is included.
pub fn standalone_module(module: &Module, options: &Options, runtime: &TokenStream) -> TokenStream {
    let order = match options.caller.outermost() {
        Caller::BuildScript => ByteOrder::of_cargos_target(),
        Caller::Macro | Caller::Command | Caller::Recipe(_) => None,
    };
    let doc = module_doc(options);
    let items = items(module, options, runtime, order, &quote!(()));
    let name = ident(&options.module_name());
    quote! {
        #[doc = #doc]
        #[allow(dead_code, unreachable_pub, non_camel_case_types, non_snake_case, unused_qualifications)]
        #[allow(clippy::all, clippy::pedantic, clippy::nursery, clippy::restriction)]
        pub mod #name {
            #items
        }
    }
}

/// Every item that a module may have, each of the type `failure`.
pub fn stand_ins(kind: Kind, failure: &TokenStream) -> TokenStream {
    let types = ["Sprite", "Clip", "Group", "Slice", "Image", "Color"].map(ident);
    let constants = ["RECTS", "PAGES", "PALETTE", "TRANSPARENT_INDEX", "BACKGROUND_LEN"].map(ident);
    let index = index::stand_ins(kind, failure);
    let core = declare_core();
    quote! {
        #core
        #index
        #(pub type #types = #failure;)*
        #(pub const #constants: #failure = core::panic!();)*
    }
}

/// No path reaches `core` from every crate: `::core` fails in edition 2015, and a plain `core`
/// under `no_implicit_prelude`. The doc comment also keeps `unused_extern_crates` quiet.
fn declare_core() -> TokenStream {
    quote! {
        /// Declared here, so that it has the same path in every edition.
        extern crate core;
    }
}
