//! What a map or a world tells its `Live`.

use proc_macro2::{Literal, TokenStream};
use quote::quote;
use sheet_model::map::Scope;
use sheet_model::sheet::Sheet;

use crate::emit::tokens::ident;
use crate::index::Map;
use crate::index::map::properties::{Entities, IntGrid};
use crate::index::map::stamps::{Stamp, Stamps};

pub fn emit(map: &Map, sheet: &Sheet) -> TokenStream {
    let Stamps { levels, layers, objects, tiles, shared } = Stamps::make(&map.world, sheet);
    let [levels, layers, objects, tiles, shared] =
        [levels, layers, objects, tiles, shared].map(|stamps| bytes_of(&stamps));
    let scope = match map.world.scope {
        Scope::Map => quote! {
            impl rt::live::HasMap for LiveArt {
                const MAP: maps::Map<Layer> = MAP;
            }
        },
        Scope::World => quote! {
            impl rt::live::HasLevels for LiveArt {
                type Level = Level;

                #[inline]
                fn built_map(level: Level) -> maps::Map<Layer> {
                    level.map()
                }
            }
        },
    };
    let give_fields = give_fields(map.tables.properties.entities.as_ref());
    let int_grids = map.tables.properties.int_grids.iter().map(int_grid);
    quote! {
        impl rt::live::HasMaps for LiveArt {
            type Layer = Layer;

            rt::__private::if_live! {
                const BUILT_MAPS: rt::live::__private::BuiltMaps = rt::live::__private::BuiltMaps {
                    maps: MAP_TABLES,
                    levels: #levels,
                    layers: #layers,
                    objects: #objects,
                    tiles: #tiles,
                    shared: #shared,
                };
            }

            #[inline]
            fn object_index(object: Object) -> usize {
                object.index()
            }

            #[inline]
            fn built_figure(object: Object) -> maps::Figure {
                OBJECT_FIGURES.get(object.index())
            }

            #[inline]
            fn was_visible(object: Object) -> bool {
                object.is_visible()
            }

            #[inline]
            fn object_name(object: Object) -> &'static str {
                object.name()
            }

            fn give_fields(object: Object, taker: &mut impl rt::live::__private::TakeFields) {
                #give_fields
            }
        }

        #scope
        #(#int_grids)*
    }
}

/// Only a world has `entities`.
fn give_fields(entities: Option<&Entities>) -> TokenStream {
    let Some(Entities { variants, .. }) = entities else {
        return quote!(taker.take(object.properties()););
    };
    if variants.is_empty() {
        return quote!(let _ = (object, taker););
    }
    let variants = variants.iter().map(|(variant, _)| ident(variant));
    quote! {
        match object.entity() {
            #(core::option::Option::Some(Entity::#variants(fields)) => taker.take(fields),)*
            core::option::Option::None => {}
        }
    }
}

fn bytes_of(stamps: &[Stamp]) -> Literal {
    let mut bytes = Vec::new();
    for stamp in stamps {
        bytes.extend(stamp.key.to_le_bytes());
        bytes.extend(stamp.facts.to_le_bytes());
    }
    Literal::byte_string(&bytes)
}

fn int_grid(grid: &IntGrid) -> TokenStream {
    let (own, name) = (ident(&grid.values.type_name), &grid.values.name);
    quote! {
        impl rt::live::IntGrid for #own {
            type Level = Level;
            const NAME: &'static str = #name;

            #[inline]
            fn built_at(level: Level, column: i32, row: i32) -> core::option::Option<Self> {
                Self::at(level, column, row)
            }

            fn numbered(number: u32) -> core::option::Option<Self> {
                let mut all = Self::ALL.iter();
                core::iter::Iterator::find(&mut all, |value| value.number() == number).copied()
            }
        }
    }
}
