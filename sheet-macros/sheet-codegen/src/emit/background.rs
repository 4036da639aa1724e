//! The items of a map whose encoding is `tiles`.

use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::section::Section;
use super::tokens::{aligned_static, ident, number};
use crate::index::background::Background;

pub fn emit(background: &Background, section: &Section) -> TokenStream {
    let tiles = ident("BACKGROUND_TILES");
    let mut statics = aligned_static(&tiles, &background.tiles, section);
    let mut arms = TokenStream::new();
    for (index, entries) in background.layers.iter().enumerate() {
        if !entries.is_empty() {
            let name = ident(&format!("BACKGROUND_ENTRIES_{index}"));
            let index = number(index);
            statics.extend(aligned_static(&name, entries, section));
            arms.extend(quote!(#index => &#name.0,));
        }
    }
    let across = Literal::u32_unsuffixed(background.size.0 as u32);
    let down = Literal::u32_unsuffixed(background.size.1 as u32);
    quote! {
        #statics
        /// The tiles of 8 x 8 that the layers' entries name, for video memory. They start at a
        /// multiple of 4, and the first is blank.
        pub const TILES: &[u8] = &#tiles.0;
        /// How many entries a tile layer has across, and down.
        pub const SIZE_IN_TILES: (u32, u32) = (#across, #down);

        impl Layer {
            /// Returns its entries for a background, row by row, each as two little-endian bytes.
            ///
            /// They start at a multiple of 4. Only a tile layer has any.
            #[inline]
            #[must_use]
            pub const fn entries(self) -> &'static [u8] {
                match self.index() {
                    #arms
                    _ => &[],
                }
            }

            /// Returns the entry that is `x` and `y` tiles of 8 x 8 from the map's top left.
            ///
            /// Outside the map it is 0, which is blank.
            #[inline]
            #[must_use]
            pub const fn entry(self, x: i32, y: i32) -> u16 {
                rt::__private::background_entry(self.entries(), #across, x, y)
            }
        }
    }
}
