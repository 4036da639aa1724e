//! The items of a map or a world whose encoding is `tiles`.

use proc_macro2::TokenStream;
use quote::quote;
use sheet_model::map::Scope;

use super::section::Section;
use super::tokens::{aligned_static, ident};
use crate::index::background::Background;

pub fn emit(background: &Background, section: &Section) -> TokenStream {
    let tiles = ident("BACKGROUND_TILES");
    let mut statics = aligned_static(&tiles, &background.tiles, section);
    let mut layers = Vec::new();
    for (index, entries) in background.layers.iter().enumerate() {
        if entries.is_empty() {
            layers.push(quote!(&[]));
        } else {
            let name = ident(&format!("BACKGROUND_ENTRIES_{index}"));
            statics.extend(aligned_static(&name, entries, section));
            layers.push(quote!(&#name.0));
        }
    }
    let sizes: Vec<_> =
        background.sizes.iter().map(|(across, down)| quote!((#across, #down))).collect();
    let access = match background.scope {
        Scope::Map => of_map(&sizes[0]),
        Scope::World => of_world(&sizes),
    };
    quote! {
        #statics
        const BACKGROUND_LAYERS: &[&[u8]] = &[#(#layers),*];
        /// The tiles of 8 x 8 that the layers' entries name, for video memory. They start at a
        /// multiple of 4, and the first is blank.
        pub const TILES: &[u8] = &#tiles.0;
        #access
    }
}

fn of_map(size: &TokenStream) -> TokenStream {
    quote! {
        /// How many entries a tile layer has across, and down.
        pub const SIZE_IN_TILES: (u32, u32) = #size;

        impl Layer {
            /// Returns its entries for a background, row by row, each as two little-endian bytes.
            ///
            /// They start at a multiple of 4. Only a tile layer has any.
            #[inline]
            #[must_use]
            pub const fn entries(self) -> &'static [u8] {
                rt::__private::background_entries(BACKGROUND_LAYERS, self.index())
            }

            /// Returns the entry that is `x` and `y` tiles of 8 x 8 from the map's top left.
            ///
            /// Outside the map it is 0, which is blank.
            #[inline]
            #[must_use]
            pub const fn entry(self, x: i32, y: i32) -> u16 {
                rt::__private::background_entry(self.entries(), SIZE_IN_TILES.0, x, y)
            }
        }
    }
}

fn of_world(sizes: &[TokenStream]) -> TokenStream {
    quote! {
        const BACKGROUND_SIZES: &[(u32, u32)] = &[#(#sizes),*];

        impl Level {
            /// Returns how many entries each of its tile layers has across, and down.
            #[inline]
            #[must_use]
            pub const fn size_in_tiles(self) -> (u32, u32) {
                rt::__private::get_or(BACKGROUND_SIZES, self.index(), (0, 0))
            }

            /// Returns a layer's entries for a background, row by row, each as two little-endian bytes.
            ///
            /// They start at a multiple of 4. Only a tile layer that this level has gives any.
            #[inline]
            #[must_use]
            pub const fn entries(self, layer: Layer) -> &'static [u8] {
                match self.layer(layer) {
                    core::option::Option::Some(layer) => {
                        rt::__private::background_entries(BACKGROUND_LAYERS, layer.index())
                    }
                    core::option::Option::None => &[],
                }
            }

            /// Returns a layer's entry that is `x` and `y` tiles of 8 x 8 from this level's top left.
            ///
            /// Outside the level it is 0, which is blank.
            #[inline]
            #[must_use]
            pub const fn entry(self, layer: Layer, x: i32, y: i32) -> u16 {
                rt::__private::background_entry(self.entries(layer), self.size_in_tiles().0, x, y)
            }
        }
    }
}
