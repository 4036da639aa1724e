//! `Group`, for a sheet that has several sources.

use proc_macro2::TokenStream;
use quote::quote;
use sheet_model::options::EnumOptions;
use sheet_model::sheet::Sheet;
use sheet_model::wording::count;

use super::enums::Enum;
use super::tokens::{ident, word_table};

pub fn emit(sheet: &Sheet, options: &EnumOptions) -> TokenStream {
    if sheet.atlas.groups.is_empty() {
        return TokenStream::new();
    }
    let mut common = Enum::new("Group", " One of the sources of this sheet.");
    let mut starts = Vec::new();
    for (group, variant) in sheet.atlas.groups.iter().zip(&sheet.variants.groups) {
        common.add(variant, &group.name, Some(&count(group.sprites.len(), "sprite")));
        starts.push(group.sprites.start as u32);
    }
    starts.push(sheet.atlas.sprites.len() as u32);
    common.set_aliases(&sheet.aliases.groups);
    let common = common.emit(options);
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
