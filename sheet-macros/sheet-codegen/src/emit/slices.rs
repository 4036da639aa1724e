//! `Slice`, for a sheet that has slices.

use proc_macro2::TokenStream;
use quote::quote;
use sheet_model::atlas::SliceKey;
use sheet_model::options::EnumOptions;
use sheet_model::sheet::Sheet;

use super::enums::Enum;
use super::tokens::{byte_table, ident};
use crate::columns::put_numbers;

pub fn emit(sheet: &Sheet, options: &EnumOptions) -> TokenStream {
    if sheet.atlas.slices.is_empty() {
        return TokenStream::new();
    }
    let mut common =
        Enum::new("Slice", " A named part of this sheet's sprites, such as a hit box.");
    let mut records = Vec::new();
    for (index, slice) in sheet.atlas.slices.iter().enumerate() {
        common.add(&sheet.variants.slices[index], &slice.name, None);
        for key in &slice.keys {
            put_record(&mut records, index, key);
        }
    }
    common.set_aliases(&sheet.aliases.slices);
    let common = common.emit(options);
    let keys = byte_table(&ident("SLICE_KEYS"), &records);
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

/// Appends what the runtime's `tables::slices::Record` reads.
fn put_record(records: &mut Vec<u8>, slice: usize, key: &SliceKey) {
    let first_sprite = key.sprites.start as u32;
    let last_sprite = key.sprites.end as u32 - 1;
    let flags = u32::from(key.nine_slice.is_some()) | u32::from(key.pivot.is_some()) << 1;
    let (x, y) = key.position;
    let (width, height) = key.size;
    let (pivot_x, pivot_y) = key.pivot.unwrap_or_default();

    put_numbers(records, &[first_sprite, slice as u32], 2);
    put_numbers(records, &[last_sprite, flags], 4);
    put_numbers(records, &[x as u32, y as u32, width, height], 4);
    put_numbers(records, &key.nine_slice.unwrap_or_default(), 4);
    put_numbers(records, &[pivot_x as u32, pivot_y as u32], 4);
}
