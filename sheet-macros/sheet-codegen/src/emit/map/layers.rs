//! `Layer`, by which the runtime finds all else.

use proc_macro2::TokenStream;
use quote::quote;
use sheet_model::map::{Content, Scope, World};
use sheet_model::options::EnumOptions;
use sheet_model::sheet::Sheet;

use super::statics::Statics;
use crate::emit::enums::Enum;
use crate::emit::tokens::{ident, number};
use crate::index::map::Tables;

pub fn emit(
    tables: &Tables,
    world: &World,
    sheet: &Sheet,
    options: &EnumOptions,
    facts: &mut Statics,
) -> TokenStream {
    let doc = match world.scope {
        Scope::Map => " A layer of this map. They are in order from back to front.",
        Scope::World => " The name of a layer, which any level may have.",
    };
    let names = world.layer_names();
    let mut common = Enum::new("Layer", doc);
    for (layer, variant) in names.firsts.iter().zip(&sheet.variants.layers) {
        let description = match layer.content {
            Content::Tiles(_) => "tiles",
            Content::Image { .. } => "an image",
            Content::Objects(_) => "objects",
        };
        common.add(variant, &layer.name, Some(description));
    }
    common.set_aliases(&sheet.aliases.layers);
    let common = common.emit(options);
    let count = number(names.of_layers.len());
    let of_layers = names.of_layers.iter().map(|name| ident(&sheet.variants.layers[*name]));
    let later_levels = (1..world.levels.len()).map(number);
    let classes = facts.texts(&tables.layer_classes);
    let drawn = facts.named_column(&tables.objects.drawn);
    let drawn_starts = facts.named_column(&tables.objects.drawn_starts);
    quote! {
        #common
        const NAMES_OF_LAYERS: &[Layer; #count] = &[#(Layer::#of_layers),*];
        const LAYER_CLASSES: maps::Texts = #classes;

        impl maps::LayerName for Layer {
            type Sprite = Sprite;
            type Object = Object;
            type Group = LayerGroup;
            type MapProperties = MapProperties;
            type LayerProperties = LayerProperties;
            const ALL: &'static [Self] = &LAYERS;
            const WORLD: &'static maps::WorldTable = &WORLD_TABLE;
            #[allow(long_running_const_eval)]
            const MAP_PROPERTIES: (MapProperties, &'static [MapProperties]) =
                (MapProperties::of(0), &[#(MapProperties::of(#later_levels)),*]);
            const TABLES: &'static [&'static maps::LayerTable] = LAYER_TABLES;
            const NAMES: &'static [Self] = NAMES_OF_LAYERS;
            const SOLIDS: &'static maps::SolidTable = SOLID_TABLE;

            #[inline]
            fn index(self) -> usize {
                Self::index(self)
            }

            #[inline]
            fn name(self) -> &'static str {
                Self::name(self)
            }

            #[inline]
            fn from_name(name: &str) -> core::option::Option<Self> {
                Self::from_name(name)
            }

            #[inline]
            fn class_of(layer: usize) -> &'static str {
                LAYER_CLASSES.or_empty(layer)
            }

            #[inline]
            fn properties_of(layer: usize) -> LayerProperties {
                LayerProperties::of(layer)
            }

            #[inline]
            fn group_of(layer: usize) -> core::option::Option<LayerGroup> {
                LAYER_GROUPS.pick(layer, &LAYERGROUPS)
            }

            #[inline]
            fn objects_of(layer: usize) -> &'static [Object] {
                rt::__private::part(&OBJECTS, &OBJECT_STARTS, layer, 1)
            }

            #[inline]
            fn drawn_object(layer: usize, place: usize) -> core::option::Option<Object> {
                let at = #drawn_starts.number(layer) as usize + place;
                if at < #drawn_starts.number(layer + 1) as usize {
                    #drawn.pick(at, &OBJECTS)
                } else {
                    core::option::Option::None
                }
            }

            #[inline]
            fn tile_of(object: Object, x: i32, y: i32, now_ms: u32) -> core::option::Option<maps::Tile<Sprite>> {
                object.tile_at(x, y, now_ms)
            }
        }
    }
}
