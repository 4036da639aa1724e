//! A world's `Level`.

use proc_macro2::TokenStream;
use quote::quote;
use sheet_model::map::World;
use sheet_model::options::EnumOptions;
use sheet_model::sheet::Sheet;

use super::statics::Statics;
use crate::emit::enums::Enum;
use crate::emit::tokens::{ident, number, word_table};
use crate::index::map::column::{Column, Texts, folded};

pub fn emit(
    world: &World,
    sheet: &Sheet,
    options: &EnumOptions,
    facts: &mut Statics,
) -> TokenStream {
    let variants = &sheet.variants.levels;
    let mut common = Enum::new("Level", " A level of this world.");
    for (variant, level) in variants.iter().zip(&world.levels) {
        common.add(variant, &level.name, None);
    }
    common.set_aliases(&sheet.aliases.levels);
    let common = common.emit(options);

    let [mut x, mut y, mut depths] = <[Column; 3]>::default();
    let mut worlds = Texts::default();
    let (mut layer_starts, mut neighbor_starts) = (vec![0], vec![0]);
    let mut neighbors = Vec::new();
    for (index, level) in world.levels.iter().enumerate() {
        x.set_unless_zero(index, folded(level.place.corner.0));
        y.set_unless_zero(index, folded(level.place.corner.1));
        depths.set_unless_zero(index, folded(level.place.depth));
        worlds.set_unless_empty(index, &level.place.world);
        for neighbor in &level.neighbors {
            let (side, other) =
                (ident(&format!("{:?}", neighbor.side)), ident(&variants[neighbor.level]));
            neighbors.push(quote!((maps::Side::#side, Level::#other)));
        }
        neighbor_starts.push(neighbors.len() as u32);
        layer_starts.push(layer_starts[index] + level.layout.layers.len() as u32);
    }
    let [x, y, depths] = [x, y, depths].map(|column| facts.named_column(&column));
    let worlds = facts.named_texts(&worlds);
    let layer_starts = word_table(&ident("LEVEL_LAYERS"), &layer_starts);
    let neighbor_starts = facts.named_words(&neighbor_starts);
    let neighbor_count = number(neighbors.len());
    quote! {
        #common
        #layer_starts
        static LEVEL_NEIGHBORS: [(maps::Side, Level); #neighbor_count] = [#(#neighbors),*];

        impl Level {
            /// Returns its map, to draw and to measure.
            #[inline]
            #[must_use]
            pub const fn map(self) -> maps::Map<Layer> {
                maps::new_map(MAP_TABLES[self.index()])
            }

            /// Returns its layer of that name, if it has one.
            #[inline]
            #[must_use]
            pub const fn layer(self, name: Layer) -> core::option::Option<maps::MapLayer<Layer>> {
                let mut names = self.map().layers();
                while let [earlier @ .., last] = names {
                    if last.index() == name.index() {
                        return self.map().layer_at(earlier.len());
                    }
                    names = earlier;
                }
                core::option::Option::None
            }

            /// Iterates over its layers, from back to front.
            #[inline]
            pub fn layers(self) -> impl core::iter::DoubleEndedIterator<Item = maps::MapLayer<Layer>> + core::clone::Clone {
                self.map().each_layer()
            }

            /// Returns the objects of all its layers, in file order.
            #[inline]
            #[must_use]
            pub const fn objects(self) -> &'static [Object] {
                let first = LEVEL_LAYERS[self.index()] as usize;
                let end = LEVEL_LAYERS[self.index() + 1] as usize;
                rt::__private::part(&OBJECTS, &[
                    rt::__private::get_or(&OBJECT_STARTS, first, 0),
                    rt::__private::get_or(&OBJECT_STARTS, end, 0),
                ], 0, 1)
            }

            /// Returns where its picture is in its world, in pixels.
            #[must_use]
            pub const fn bounds(self) -> rt::Rect {
                let (w, h) = self.map().size_in_pixels();
                rt::Rect { x: #x.signed(self.index()), y: #y.signed(self.index()), w, h }
            }

            /// Returns its storey in LDtk, where a greater one is above, and else 0.
            #[must_use]
            pub const fn depth(self) -> i32 {
                #depths.signed(self.index())
            }

            /// Returns which of an LDtk project's several worlds it is in, and else nothing.
            #[must_use]
            pub const fn world(self) -> &'static str {
                #worlds.or_empty(self.index())
            }

            /// Returns the levels that touch or overlap it, each with the side that it is on.
            #[must_use]
            pub const fn neighbors(self) -> &'static [(maps::Side, Self)] {
                rt::__private::part(&LEVEL_NEIGHBORS, &#neighbor_starts, self.index(), 1)
            }

            /// Returns its custom properties.
            #[inline]
            #[must_use]
            pub const fn properties(self) -> MapProperties {
                MapProperties::of(self.index())
            }
        }

        impl Object {
            /// Returns the level that it is in.
            #[must_use]
            pub const fn level(self) -> Level {
                let layer = rt::__private::part_of(&OBJECT_STARTS, self.index());
                rt::__private::get_or(&LEVELS, rt::__private::part_of(&LEVEL_LAYERS, layer), LEVELS[0])
            }
        }
    }
}
