//! The methods that a map adds to `Sprite`.

use proc_macro2::TokenStream;
use quote::quote;

use super::objects::figure_table;
use super::statics::Statics;
use crate::index::map::tiles::Tiles;

pub fn emit(tiles: &Tiles, facts: &mut Statics) -> TokenStream {
    let classes = facts.named_texts(&tiles.classes);
    let clips = facts.named_column(&tiles.clips);
    let shapes = figure_table(&tiles.shapes, facts);
    let first_shapes = facts.named_column(&tiles.first_shapes);
    let shape_counts = facts.named_column(&tiles.shape_counts);
    quote! {
        const TILE_SHAPES: &maps::FigureTable = &#shapes;

        impl Sprite {
            /// Returns its custom properties.
            #[inline]
            #[must_use]
            pub const fn properties(self) -> TileProperties {
                TileProperties::of(self.index())
            }

            /// Returns its class, which may be empty.
            #[must_use]
            pub const fn class(self) -> &'static str {
                #classes.or_empty(self.index())
            }

            /// Returns its collision shapes, in pixels from the top left of the upright tile.
            #[must_use]
            pub const fn shapes(self) -> maps::Figures {
                TILE_SHAPES.some(#first_shapes.number(self.index()), #shape_counts.number(self.index()))
            }

            /// Returns the custom properties of the one of its `shapes` at this position.
            #[inline]
            #[must_use]
            pub const fn shape_properties(self, position: usize) -> core::option::Option<ShapeProperties> {
                if position >= #shape_counts.number(self.index()) as usize {
                    return core::option::Option::None;
                }
                let first = #first_shapes.number(self.index()) as usize;
                core::option::Option::Some(ShapeProperties::of(first + position))
            }

            /// Returns the clip that shows in its place, if it is animated.
            #[must_use]
            pub const fn animation(self) -> core::option::Option<Clip> {
                #clips.pick(self.index(), &CLIPS)
            }

            /// Returns the sprite that shows in its place `ms` after the start: a step of its
            /// animation, or else itself.
            #[must_use]
            pub const fn frame_at(self, ms: u32) -> Self {
                WORLD_TABLE.animations.frame_at(&SPRITES, self, self.index(), ms)
            }
        }
    }
}
