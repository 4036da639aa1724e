//! The items that only some sheets have: `Group`, `Slice` and tile ids.

use proc_macro2::TokenStream;
use quote::quote;
use sheet_model::atlas::{Group, SliceKey};
use sheet_model::sheet::Sheet;
use sheet_model::wording::count;

use super::enums::Enum;
use super::{byte_table, ident, word_table};
use crate::columns::record;

pub fn groups(sheet: &Sheet) -> TokenStream {
    let groups = &sheet.atlas.groups;
    if groups.is_empty() {
        return TokenStream::new();
    }
    let names = groups.iter().map(|group| group.name.as_str()).collect();
    let common = Enum {
        name: "Group",
        doc: " One of the sources of this sheet.",
        variants: &sheet.variants.groups,
        names,
    }
    .emit(|index| format!(": {}", count(groups[index].sprites.len(), "sprite")));
    let starts: Vec<u32> = groups
        .iter()
        .map(|group| group.sprites.start)
        .chain([sheet.atlas.sprites.len()])
        .map(|start| start as u32)
        .collect();
    let starts = word_table(&ident("GROUP_STARTS"), &starts);
    quote! {
        #common
        #starts

        impl Group {
            /// Returns its sprites, in file order.
            #[must_use]
            pub const fn sprites(self) -> &'static [Sprite] {
                rt::__private::part(&SPRITES, &GROUP_STARTS, self.index(), 1)
            }
        }

        impl Sprite {
            /// Returns the source that it came from.
            #[must_use]
            pub const fn group(self) -> Group {
                rt::__private::get_or(&GROUPS, rt::__private::part_of(&GROUP_STARTS, self.index()), GROUPS[0])
            }
        }
    }
}

pub fn slices(sheet: &Sheet) -> TokenStream {
    let slices = &sheet.atlas.slices;
    if slices.is_empty() {
        return TokenStream::new();
    }
    let names = slices.iter().map(|slice| slice.name.as_str()).collect();
    let doc = " A named part of this sheet's sprites, such as a hit box.";
    let common = Enum { name: "Slice", doc, variants: &sheet.variants.slices, names }
        .emit(|_| String::new());
    let keys = (0..).zip(slices).flat_map(|(slice, sheet_model::atlas::Slice { keys, .. })| {
        keys.iter().flat_map(move |key| key_record(slice, key))
    });
    let keys = byte_table(&ident("SLICE_KEYS"), &keys.collect::<Vec<_>>());
    quote! {
        #common
        #keys

        impl Sprite {
            /// Returns a slice as it stands in this frame, or `None` where it is hidden.
            #[must_use]
            pub const fn slice(self, slice: Slice) -> core::option::Option<rt::SliceKey> {
                rt::__private::slice_key(&SLICE_KEYS, slice.index(), self.index())
            }
        }
    }
}

fn key_record(slice: u32, key: &SliceKey) -> [u8; 52] {
    let (first, last) = (key.sprites.start as u32, key.sprites.end as u32 - 1);
    let flags = u32::from(key.nine_slice.is_some()) | u32::from(key.pivot.is_some()) << 1;
    let ((x, y), (w, h), (pivot_x, pivot_y)) =
        (key.position, key.size, key.pivot.unwrap_or_default());
    let [left, top, right, bottom] = key.nine_slice.unwrap_or_default();
    record([
        slice << 16 | first,
        last,
        flags,
        x as u32,
        y as u32,
        w,
        h,
        left,
        top,
        right,
        bottom,
        pivot_x as u32,
        pivot_y as u32,
    ])
}

/// Only where every sprite is a tile.
pub fn tile_ids(sheet: &Sheet) -> TokenStream {
    let Some(ids) =
        sheet.atlas.sprites.iter().map(|sprite| sprite.tile_id).collect::<Option<Vec<u32>>>()
    else {
        return TokenStream::new();
    };
    // Sorted within each group, since each tileset has ids of its own.
    let mut pairs: Vec<[u32; 2]> = ids.iter().zip(0..).map(|(id, index)| [*id, index]).collect();
    match sheet.atlas.groups.as_slice() {
        [] => pairs.sort_unstable(),
        groups => {
            groups.iter().for_each(|Group { sprites, .. }| pairs[sprites.clone()].sort_unstable())
        }
    }
    let (ids, pairs) = (
        word_table(&ident("TILE_IDS"), &ids),
        word_table(&ident("TILES_BY_ID"), pairs.as_flattened()),
    );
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
