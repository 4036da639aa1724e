//! The items that a map has besides a sheet's. Among them, `maps` is the runtime's hidden module.

mod groups;
mod layers;
mod levels;
pub mod live;
mod numbered;
mod objects;
mod one_map;
mod properties;
mod stances;
mod statics;
mod tables;
mod tiles;
mod values;

use proc_macro2::TokenStream;
use quote::quote;
use sheet_model::map::{Scope, World};
use sheet_model::options::EnumOptions;
use sheet_model::sheet::Sheet;

pub use self::properties::field_type;
use self::statics::Statics;
use super::section::Section;
use super::{background, stand_ins};
use crate::index::Map;
use crate::index::map::Tables;

pub fn emit(map: &Map, sheet: &Sheet, options: &EnumOptions, section: &Section) -> TokenStream {
    let mut items = items(&map.tables, &map.world, sheet, options, section);
    items.extend(map.background.as_ref().map(|made| background::emit(made, section)));
    items
}

/// Puts a map's items inside the macro that tests for the runtime's feature.
pub fn behind_feature(items: &TokenStream) -> TokenStream {
    let without_feature = stand_ins::map_of_sheet(&quote!(MapsAreOff));
    quote! {
        self::rt::__private::with_maps! { { #items } MapsAreOff { #without_feature } }
    }
}

fn items(
    tables: &Tables,
    world: &World,
    sheet: &Sheet,
    options: &EnumOptions,
    section: &Section,
) -> TokenStream {
    // What drawing reads goes with the pixels. The rest stays wherever constants are.
    let mut drawn = Statics::new("MAP_CELLS", section.clone());
    let mut facts = Statics::new("MAP_FACTS", Section::default());

    let shared = tables::emit(tables, world, &mut drawn, &mut facts);
    let layers = layers::emit(tables, world, sheet, options, &mut facts);
    let levels = match world.scope {
        Scope::Map => one_map::emit(),
        Scope::World => levels::emit(world, sheet, options, &mut facts),
    };
    let groups = groups::emit(world, options, &mut facts);
    let tiles = tiles::emit(&tables.tiles, &mut facts);
    let objects = objects::emit(&tables.objects, world, options, &mut facts);
    let stances = stances::emit(&tables.stances, &mut facts);
    let properties = properties::emit(&tables.properties, options, &mut facts);
    let drawn = drawn.items;
    let facts = facts.items;
    quote! {
        use self::rt::map::__private as maps;

        /// A tile of this map, and how it is turned.
        pub type Cell = maps::Cell<Sprite>;

        #shared #layers #levels #groups #tiles #objects #stances #properties #drawn #facts
    }
}
