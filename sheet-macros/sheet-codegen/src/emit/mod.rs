//! A checked sheet to Rust. It cannot fail.
//!
//! The items go inside a module in which `rt` is the runtime, and `core` is declared. Users' text
//! only ever becomes a literal or a code span, and tables are bytes, which compile fastest.

#[cfg(feature = "maps")]
mod background;
mod bulk;
mod byte_order;
mod clips;
mod common;
mod enums;
mod external;
#[cfg(feature = "fonts")]
mod font;
mod groups;
mod icons;
mod images;
mod keys;
mod layout;
mod live;
mod lookup;
#[cfg(feature = "maps")]
mod map;
mod pages;
mod partial;
mod paths;
mod pixel_types;
mod section;
mod slices;
mod sprites;
mod stand_ins;
mod tile_ids;
mod tokens;

use proc_macro2::TokenStream;
use quote::quote;
use sheet_model::diagnostic::Caller;
use sheet_model::kind::Kind;
use sheet_model::options::Options;
use sheet_model::wording::list;

pub use self::bulk::{Bulk, bulk_item};
pub use self::byte_order::ByteOrder;
use self::common::{preamble, sheet_items};
#[cfg(feature = "fonts")]
pub use self::font::glyph_pixels;
#[cfg(feature = "maps")]
pub use self::map::field_type;
pub use self::partial::{partial_items, unread_items};
use self::section::Section;
use self::tokens::{code_span, ident};
use crate::index::Contents;
use crate::module::Module;

/// The doc comment of the module.
pub fn module_doc(options: &Options) -> String {
    let mut names = Vec::new();
    for input in &options.read.inputs {
        if let Some(name) = input.path.file_name() {
            names.push(code_span(&name.to_string_lossy()));
        }
    }
    let what = match options.read.kind {
        Kind::Sheet => "sprites",
        Kind::Map => "map",
        Kind::World => "levels",
        Kind::Font => "font",
    };
    format!(" The {what} of {}.", list(names))
}

/// The module's items. `runtime` is the path of the runtime crate. With no `order`, they suit every
/// target.
pub fn items(
    module: &Module,
    options: &Options,
    runtime: &TokenStream,
    order: Option<ByteOrder>,
    bulk: &Bulk,
) -> TokenStream {
    let Module { sheet, embedded, pixels, contents, origin } = module;
    let section = Section::of(&options.store, &options.module_name()).with_bulk(bulk);
    let preamble = preamble(runtime, &section);
    let pages = pages::emit(&sheet.atlas, embedded.as_ref(), &options.read);
    let sprites = || {
        let mut items = sheet_items(sheet, embedded.as_ref(), options, &pages);
        items.extend(pixels.as_ref().map(|pixels| images::emit(pixels, order, &section)));
        items
    };
    let items = match contents {
        Contents::Sheet => vec![sprites()],
        #[cfg(feature = "maps")]
        Contents::Map(made) => {
            let mut own = map::emit(made, sheet, &options.enums, &section);
            own.extend(origin.is_some().then(|| map::live::emit(made, sheet)));
            vec![sprites(), map::behind_feature(&own)]
        }
        // Glyphs are found by their characters, so they need no enum and no table of names.
        #[cfg(feature = "fonts")]
        Contents::Font(made) => {
            vec![
                pages,
                icons::emit(&made.face.icons),
                font::emit(&made.tables, pixels.as_ref(), order, origin.is_some(), &section),
            ]
        }
    };
    let live = origin.as_ref().map(|origin| live::emit(module, origin));
    let bundle = pixels.as_ref().and_then(|pixels| external::emit(pixels, &section));
    quote!(#preamble #(#items)* #live #bundle)
}

/// The name of the file that a standalone module's bulk goes in, beside the module's own.
pub fn bulk_file_name(module_name: &str) -> String {
    format!("{module_name}.rs.bytes")
}

/// The whole module, for a run with no errors.
///
/// The compiler spares a macro's output most lints, but not a file that is included.
pub fn standalone_module(
    module: &Module,
    options: &Options,
    runtime: &TokenStream,
    bulk: &Bulk,
) -> TokenStream {
    let order = match options.read.caller.outermost() {
        Caller::BuildScript => ByteOrder::of_cargos_target(),
        Caller::Macro | Caller::Command | Caller::Recipe(_) => None,
    };
    let doc = module_doc(options);
    let mut items = items(module, options, runtime, order, bulk);
    if !bulk.is_empty() {
        let file = bulk_file_name(&options.module_name());
        items.extend(bulk_item(&quote!(core::include_bytes!(#file))));
    }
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
