//! What a module with one map has in place of `Level`: `MAP`, and a `Layer` that is the layer itself.

use proc_macro2::TokenStream;
use quote::quote;

pub fn emit() -> TokenStream {
    quote! {
        /// The map, to draw and to measure.
        pub const MAP: maps::Map<Layer> = maps::new_map(MAP_TABLES[0]);

        impl maps::LayerId for Layer {
            #[inline]
            fn in_map(self) -> maps::MapLayer<Self> {
                Self::in_map(self)
            }
        }

        impl Layer {
            #[inline]
            const fn in_map(self) -> maps::MapLayer<Self> {
                maps::new_layer(LAYER_TABLES[self.index()], self)
            }

            /// Iterates over its solid cells, merged into few rects. See `MapLayer::solids`.
            pub fn solids(self) -> impl core::iter::ExactSizeIterator<Item = maps::Solid> + core::clone::Clone {
                self.in_map().solids()
            }

            /// Returns the innermost group that it is in.
            #[must_use]
            pub const fn group(self) -> core::option::Option<LayerGroup> {
                LAYER_GROUPS.pick(self.index(), &LAYERGROUPS)
            }

            /// Returns what is in a cell, or `None` if that is empty or outside, or the layer has
            /// no cells.
            #[inline]
            #[must_use]
            pub const fn cell(self, x: i32, y: i32) -> core::option::Option<Cell> {
                self.in_map().cell(x, y)
            }

            /// Iterates, row by row, over the filled cells that a rect of the map's pixels touches,
            /// each with its own rect.
            #[inline]
            pub fn cells_in(
                self,
                rect: rt::Rect,
            ) -> impl core::iter::Iterator<Item = (rt::Rect, Cell)> + core::clone::Clone {
                self.in_map().cells_in(rect)
            }

            /// Returns what to draw in `view`, a rect of the screen, with the map at (`x`, `y`), in
            /// the order to draw it in.
            #[inline]
            #[must_use]
            pub fn tiles_in_view(self, x: i32, y: i32, view: rt::Rect, now_ms: u32) -> maps::Tiles<Self> {
                self.in_map().tiles_in_view(x, y, view, now_ms)
            }

            /// Returns its objects, in file order.
            #[inline]
            #[must_use]
            pub const fn objects(self) -> &'static [Object] {
                rt::__private::part(&OBJECTS, &OBJECT_STARTS, self.index(), 1)
            }

            /// Returns its custom properties.
            #[inline]
            #[must_use]
            pub const fn properties(self) -> LayerProperties {
                LayerProperties::of(self.index())
            }

            /// Returns its class, which may be empty.
            #[must_use]
            pub const fn class(self) -> &'static str {
                LAYER_CLASSES.or_empty(self.index())
            }

            /// Returns what it holds.
            #[inline]
            #[must_use]
            pub const fn kind(self) -> maps::LayerKind {
                self.in_map().kind()
            }

            /// Tells whether it, and every group that it is in, is shown.
            #[inline]
            #[must_use]
            pub const fn is_visible(self) -> bool {
                self.in_map().is_visible()
            }

            /// Returns its opacity, from 0 to 255, which includes its groups' and its tint's alpha.
            #[inline]
            #[must_use]
            pub const fn opacity(self) -> u8 {
                self.in_map().opacity()
            }

            /// Returns the red, green and blue that its pixels are multiplied by, unless that is
            /// white.
            #[inline]
            #[must_use]
            pub const fn tint(self) -> core::option::Option<[u8; 3]> {
                self.in_map().tint()
            }

            /// Returns how its colours are to be combined with those under it.
            #[inline]
            #[must_use]
            pub const fn blend_mode(self) -> maps::BlendMode {
                self.in_map().blend_mode()
            }

            /// Returns where its parallax takes a map that is at (`x`, `y`), seen in `view`, a rect
            /// of the screen. Give that to the `tile_at` of its objects.
            #[inline]
            #[must_use]
            pub const fn map_position(self, x: i32, y: i32, view: rt::Rect) -> (i32, i32) {
                self.in_map().map_position(x, y, view)
            }

            /// Returns how far it is moved, to the nearest pixel.
            #[inline]
            #[must_use]
            pub const fn offset(self) -> (i32, i32) {
                self.in_map().offset()
            }

            /// Returns how far it moves as the map moves by 1.
            #[inline]
            #[must_use]
            pub const fn parallax(self) -> (f32, f32) {
                self.in_map().parallax()
            }
        }
    }
}
