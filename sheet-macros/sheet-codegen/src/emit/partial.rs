//! The items of a module that has an error, so that the code which uses it adds no more.

use proc_macro2::TokenStream;
use quote::quote;
use sheet_model::kind::Kind;
use sheet_model::options::Options;

use super::byte_order::ByteOrder;
use super::common::{declare_core, preamble, sheet_items};
use super::section::Section;
use super::{external, icons, images, pages, stand_ins};
use crate::module::{Part, Parts};

/// The items of a module that could not be read, each of the type `failure`.
pub fn unread_items(options: &Options, failure: &TokenStream) -> TokenStream {
    let mut items = declare_core();
    items.extend(stand_ins::all(options.read.kind, failure));
    items.extend(icons::stand_ins(&options.read, failure));
    items
}

/// Like [`items`](super::items), with the type `failure` standing in for what is missing.
pub fn partial_items(
    parts: &Parts,
    options: &Options,
    runtime: &TokenStream,
    order: Option<ByteOrder>,
    failure: &TokenStream,
) -> TokenStream {
    let section = Section::of(&options.store, &options.module_name());
    let preamble = preamble(runtime, &section);
    let pages = if parts.embedded.has_failed() {
        stand_ins::pages(failure)
    } else {
        pages::emit(&parts.sheet.atlas, parts.embedded.made(), &options.read)
    };
    let sprites = || {
        let mut items = sheet_items(&parts.sheet, parts.embedded.made(), options, &pages);
        items.extend(match &parts.pixels {
            Part::Made(pixels) => images::emit(pixels, order, &section),
            Part::Failed => stand_ins::images(&options.store, failure),
            Part::NotAskedFor => TokenStream::new(),
        });
        items
    };
    let items = match parts.kind() {
        Kind::Sheet => vec![sprites()],
        Kind::Map | Kind::World => vec![sprites(), map_items(parts, options, &section, failure)],
        // No name in a font's module comes from its file, so none has to be real.
        Kind::Font => vec![
            pages,
            stand_ins::glyph_pixels(failure),
            stand_ins::font(failure),
            icons::stand_ins(&options.read, failure),
        ],
    };
    let live = options.store.live.then(|| quote!(pub type Live = #failure;));
    let bundle = match parts.pixels.made() {
        Some(pixels) => external::emit(pixels, &section),
        None => options.store.external.then(|| stand_ins::external(failure)),
    };
    quote!(#preamble #(#items)* #live #bundle)
}

#[cfg_attr(not(feature = "maps"), expect(unused_variables))]
fn map_items(
    parts: &Parts,
    options: &Options,
    section: &Section,
    failure: &TokenStream,
) -> TokenStream {
    #[cfg(feature = "maps")]
    if let Ok(crate::index::Contents::Map(map)) = &parts.contents {
        let mut items = super::map::emit(map, &parts.sheet, &options.enums, section);
        let is_tiles = options.store.encoding == Some(sheet_model::encoding::Encoding::Tiles);
        if is_tiles && map.background.is_none() {
            items.extend(stand_ins::background(parts.kind(), failure));
        }
        return super::map::behind_feature(&items);
    }
    stand_ins::map_of_sheet(failure)
}
