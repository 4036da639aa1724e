//! Tile ids, for a sheet in which every sprite is a tile.

use proc_macro2::TokenStream;
use quote::quote;
use sheet_model::sheet::Sheet;
use sheet_model::sorting::sort_by_key;

use super::tokens::{ident, word_table};

pub fn emit(sheet: &Sheet) -> TokenStream {
    let mut ids = Vec::new();
    let mut pairs = Vec::new();
    for (index, sprite) in sheet.atlas.sprites.iter().enumerate() {
        let Some(id) = sprite.tile_id else { return TokenStream::new() };
        ids.push(id);
        pairs.push([id, index as u32]);
    }
    // Each tileset has ids of its own, so each group is sorted and searched alone.
    if sheet.atlas.groups.is_empty() {
        sort_by_id(&mut pairs);
    }
    for group in &sheet.atlas.groups {
        sort_by_id(&mut pairs[group.sprites.clone()]);
    }
    let ids = word_table(&ident("TILE_IDS"), &ids);
    let pairs = word_table(&ident("TILES_BY_ID"), pairs.as_flattened());
    let find = if sheet.atlas.groups.is_empty() {
        quote! {
            impl Sprite {
                /// Finds a tile by its id: a map's global id, less the tileset's `firstgid`.
                #[must_use]
                pub const fn from_id(id: u32) -> core::option::Option<Self> {
                    Self::from_index(rt::__private::find_id(&TILES_BY_ID, id))
                }
            }
        }
    } else {
        quote! {
            impl Group {
                /// Finds a tile by its id: a map's global id, less this tileset's `firstgid`.
                #[must_use]
                pub const fn sprite_with_id(self, id: u32) -> core::option::Option<Sprite> {
                    Sprite::from_index(rt::__private::find_id(rt::__private::part(&TILES_BY_ID, &GROUP_STARTS, self.index(), 2), id))
                }
            }
        }
    };
    quote! {
        #ids
        #pairs
        #find

        impl Sprite {
            /// Returns its id in its tileset.
            #[inline]
            #[must_use]
            pub const fn id(self) -> u32 {
                TILE_IDS[self as usize]
            }
        }
    }
}

fn sort_by_id(pairs: &mut [[u32; 2]]) {
    sort_by_key(pairs, |[id, _]| *id);
}
