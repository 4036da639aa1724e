//! The items that a map has besides a sheet's. Among them, `maps` is the runtime's hidden module.

mod groups;
mod layers;
mod objects;
mod properties;
mod stances;
mod statics;
mod tiles;
mod values;

use proc_macro2::TokenStream;
use quote::quote;
use sheet_model::map::{Layout, Orientation, RenderOrder, World};
use sheet_model::options::EnumOptions;
use sheet_model::sheet::Sheet;

use self::statics::Statics;
use super::section::Section;
use super::tokens::ident;
use super::{background, stand_ins};
use crate::index::Map;
use crate::index::map::Tables;
use crate::index::map::layers::{Uses, parallax_origin};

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
    let layout = &world.levels[0].layout;
    // What drawing reads goes with the pixels. The rest stays wherever constants are.
    let mut drawn = Statics::new("MAP_CELLS", section.clone());
    let mut facts = Statics::new("MAP_FACTS", Section::default());

    let map = map_table(tables, layout, &mut drawn);
    let layers = layers::emit(tables, layout, sheet, options, &mut drawn, &mut facts);
    let groups = groups::emit(world, options, &mut facts);
    let tiles = tiles::emit(&tables.tiles, &mut facts);
    let objects = objects::emit(&tables.objects, world, options, &mut facts);
    let stances = stances::emit(&tables.stances, &mut facts);
    let properties = properties::emit(&tables.properties, &mut facts);
    let drawn = drawn.items;
    let facts = facts.items;
    quote! {
        use self::rt::map::__private as maps;

        /// The map, to draw and to measure.
        pub const MAP: maps::Map<Layer> = maps::new_map();
        /// A tile of this map, and how it is turned.
        pub type Cell = maps::Cell<Sprite>;

        #map #layers #groups #tiles #objects #stances #properties #drawn #facts
    }
}

fn map_table(tables: &Tables, layout: &Layout, drawn: &mut Statics) -> TokenStream {
    let order = ident(match layout.orientation {
        Orientation::Orthogonal(RenderOrder::RightDown) => "RightDown",
        Orientation::Orthogonal(RenderOrder::RightUp) => "RightUp",
        Orientation::Orthogonal(RenderOrder::LeftDown) => "LeftDown",
        Orientation::Orthogonal(RenderOrder::LeftUp) => "LeftUp",
        Orientation::Isometric => "Isometric",
    });
    let cell_size = values::pair((layout.cell_size.0 as i32, layout.cell_size.1 as i32));
    let area = values::area(layout.area);
    let background = values::color(layout.background);
    let parallax_origin = values::pair(parallax_origin(layout));
    let class = &layout.class;
    let Uses { animation, flips, swapped_axes, opacity, tint, parallax, images } = tables.uses;
    let starts = drawn.column(&tables.tiles.animation_starts);
    let records = drawn.bytes(&tables.tiles.animations);
    let across = drawn.column(&tables.tiles.across);
    let down = drawn.column(&tables.tiles.down);
    let down_if_swapped = drawn.column(&tables.tiles.down_if_swapped);
    quote! {
        const MAP_TABLE: maps::MapTable = maps::MapTable {
            order: maps::Order::#order,
            cell_size: #cell_size,
            area: #area,
            background: #background,
            parallax_origin: #parallax_origin,
            class: #class,
            uses: maps::Uses {
                animation: #animation,
                flips: #flips,
                swapped_axes: #swapped_axes,
                opacity: #opacity,
                tint: #tint,
                parallax: #parallax,
                images: #images,
            },
            animations: maps::Animations { starts: #starts, records: #records },
            shifts: maps::Shifts { across: #across, down: #down, down_if_swapped: #down_if_swapped },
        };
    }
}
