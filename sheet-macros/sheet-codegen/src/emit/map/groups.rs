//! `LayerGroup` and `Tileset`, and the ways to them from a layer and a sprite.

use std::collections::HashMap;
use std::ops::Range;

use proc_macro2::TokenStream;
use quote::quote;
use sheet_model::map::{Scope, World};
use sheet_model::names;
use sheet_model::options::EnumOptions;

use super::numbered;
use super::statics::Statics;
use crate::emit::enums::Enum;
use crate::emit::tokens::{ident, word_table};
use crate::index::map::column::{Column, Texts};

pub fn emit(world: &World, options: &EnumOptions, facts: &mut Statics) -> TokenStream {
    let groups = layer_groups(world, options, facts);
    let tilesets = tilesets(world, options, facts);
    quote!(#groups #tilesets)
}

fn layer_groups(world: &World, options: &EnumOptions, facts: &mut Statics) -> TokenStream {
    let [mut names, mut classes] = <[Texts; 2]>::default();
    let mut parents = Column::default();
    let mut layers: Vec<Range<usize>> = Vec::new();
    let mut first_layer = 0;
    for level in &world.levels {
        let first_group = layers.len();
        for group in &level.layout.groups {
            names.set_unless_empty(layers.len(), &group.name);
            classes.set_unless_empty(layers.len(), &group.class);
            if let Some(parent) = group.parent {
                parents.set(layers.len(), (first_group + parent) as u32);
            }
            layers.push(first_layer + group.layers.start..first_layer + group.layers.end);
        }
        first_layer += level.layout.layers.len();
    }
    let doc = " A group of layers. Each comes before those that are in it.";
    let common = match world.scope {
        Scope::Map => {
            let groups = &world.levels[0].layout.groups;
            enum_of("LayerGroup", doc, groups.iter().map(|it| &*it.name).collect(), options)
        }
        Scope::World => {
            let names = facts.named_texts(&names);
            numbered::emit("LayerGroup", doc, layers.len(), &quote!(#names.or_empty(self.index())))
        }
    };
    let edges: Vec<u32> = layers.iter().flat_map(|it| [it.start as u32, it.end as u32]).collect();
    let classes = facts.named_texts(&classes);
    let parents = facts.named_column(&parents);
    let edges = word_table(&ident("LAYERGROUP_LAYERS"), &edges);
    let homes = facts.column(&homes(layers.iter(), first_layer));
    quote! {
        #common
        #edges
        const LAYER_GROUPS: maps::Column = #homes;

        impl LayerGroup {
            /// Returns its own custom properties, which its layers don't inherit.
            #[inline]
            #[must_use]
            pub const fn properties(self) -> GroupProperties {
                GroupProperties::of(self.index())
            }

            /// Returns its class, which may be empty.
            #[must_use]
            pub const fn class(self) -> &'static str {
                #classes.or_empty(self.index())
            }

            /// Returns the group that it is in.
            #[must_use]
            pub const fn parent(self) -> core::option::Option<Self> {
                #parents.pick(self.index(), &LAYERGROUPS)
            }

            /// Returns its layers, with those of the groups in it, from back to front.
            #[must_use]
            pub const fn layers(self) -> &'static [Layer] {
                rt::__private::part(NAMES_OF_LAYERS, &LAYERGROUP_LAYERS, 2 * self.index(), 1)
            }
        }
    }
}

fn tilesets(world: &World, options: &EnumOptions, facts: &mut Statics) -> TokenStream {
    let tilesets = &world.tilesets;
    let names = tilesets.iter().map(|it| &*it.name).collect();
    let common = enum_of("Tileset", " A tileset of this map.", names, options);
    let mut classes = Texts::default();
    for (index, tileset) in tilesets.iter().enumerate() {
        classes.set_unless_empty(index, &tileset.class);
    }
    let classes = facts.named_texts(&classes);
    let homes =
        facts.named_column(&homes(tilesets.iter().map(|it| &it.sprites), world.tiles.len()));
    quote! {
        #common

        impl Tileset {
            /// Returns its own custom properties, which its tiles don't inherit.
            #[inline]
            #[must_use]
            pub const fn properties(self) -> TilesetProperties {
                TilesetProperties::of(self.index())
            }

            /// Returns its class, which may be empty.
            #[must_use]
            pub const fn class(self) -> &'static str {
                #classes.or_empty(self.index())
            }
        }

        impl Sprite {
            /// Returns the tileset that it is from. An image layer's picture has none.
            #[must_use]
            pub const fn tileset(self) -> core::option::Option<Tileset> {
                #homes.pick(self.index(), &TILESETS)
            }
        }
    }
}

fn enum_of(
    name: &'static str,
    doc: &'static str,
    names: Vec<&str>,
    options: &EnumOptions,
) -> TokenStream {
    let variants = names::assign(&names, &HashMap::new()).variants;
    let mut common = Enum::new(name, doc);
    for (variant, name) in variants.iter().zip(names) {
        common.add(variant, name, None);
    }
    common.emit(options)
}

/// For each of `count` items, the last of some ranges that holds it.
fn homes<'a>(ranges: impl Iterator<Item = &'a Range<usize>>, count: usize) -> Column {
    let mut homes = vec![None; count];
    for (home, range) in ranges.enumerate() {
        homes[range.clone()].fill(Some(home as u32));
    }
    let mut column = Column::default();
    for (item, home) in homes.into_iter().enumerate() {
        if let Some(home) = home {
            column.set(item, home);
        }
    }
    column
}
