//! `Sprite` and `RECTS`.

use proc_macro2::{Literal, TokenStream};
use quote::quote;
use sheet_model::geometry::Rect;
use sheet_model::options::EnumOptions;
use sheet_model::pages::Embedding;
use sheet_model::sheet::Sheet;

use super::enums::Enum;
use super::tokens::{Columns, number};
use crate::columns::{frame_columns, put_numbers};

pub fn emit(sheet: &Sheet, embedding: Option<&Embedding>, options: &EnumOptions) -> TokenStream {
    let sprites = &embedding.map_or(&sheet.atlas, |embedding| &embedding.atlas).sprites;
    let mut common = Enum::new("Sprite", " A sprite of this sheet.");
    let mut rects = Vec::new();
    for (sprite, variant) in sprites.iter().zip(&sheet.variants.sprites) {
        common.add(variant, &sprite.name, Some(&sprite.cut.rect.to_string()));
        // An edge is at most twice the limit of a coordinate, which fits three bytes.
        let Rect { x, y, w, h } = sprite.cut.rect;
        put_numbers(&mut rects, &[x, y, w, h], 3);
    }
    common.set_aliases(&sheet.aliases.sprites);
    let common = common.emit(options);
    let count = number(sprites.len());
    let rects = Literal::byte_string(&rects);
    let columns = frame_columns(&Vec::from_iter(sprites));
    let Columns { statics, fields } = Columns::new("FRAME", &columns);
    quote! {
        #common

        /// Each sprite's rect on its page, in the order of `Sprite`.
        pub const RECTS: &[rt::Rect; #count] = &RECT_TABLE;
        static RECT_TABLE: [rt::Rect; #count] = rt::__private::rects(#rects);
        #statics
        const FRAMES: rt::__private::Frames<'static> = rt::__private::Frames { #fields };

        impl Sprite {
            /// Returns its stored pixels' place on the page.
            #[inline]
            #[must_use]
            pub const fn rect(self) -> rt::Rect {
                RECT_TABLE[self as usize]
            }

            /// Returns all that the atlas says about it: its page, rotation, trim and pivot.
            #[inline]
            #[must_use]
            pub const fn frame(self) -> rt::Frame {
                FRAMES.get(self as usize, self.rect())
            }
        }

        impl rt::SpriteId for Sprite {
            const ALL: &'static [Self] = &SPRITES;

            #[inline]
            fn index(self) -> usize {
                self as usize
            }

            #[inline]
            fn name(self) -> &'static str {
                Self::name(self)
            }

            #[inline]
            fn from_name(name: &str) -> core::option::Option<Self> {
                Self::from_name(name)
            }

            #[inline]
            fn frame(self) -> rt::Frame {
                Self::frame(self)
            }
        }
    }
}
