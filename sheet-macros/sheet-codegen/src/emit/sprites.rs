//! `Sprite` and `RECTS`.

use proc_macro2::{Literal, TokenStream};
use quote::quote;
use sheet_model::atlas::Sprite;
use sheet_model::geometry::Rect;
use sheet_model::sheet::Sheet;

use super::enums::Enum;
use super::tokens::{Columns, number};
use crate::columns::{Column, put_numbers};

pub fn emit(sheet: &Sheet) -> TokenStream {
    let sprites = &sheet.atlas.sprites;
    let mut common = Enum::new("Sprite", " A sprite of this sheet.");
    let mut rects = Vec::new();
    for (sprite, variant) in sprites.iter().zip(&sheet.variants.sprites) {
        common.add(variant, &sprite.name, Some(&sprite.cut.rect.to_string()));
        // An edge is at most twice the limit of a coordinate, which fits three bytes.
        let Rect { x, y, w, h } = sprite.cut.rect;
        put_numbers(&mut rects, &[x, y, w, h], 3);
    }
    let common = common.emit();
    let count = number(sprites.len());
    let rects = Literal::byte_string(&rects);
    let Columns { statics, fields } = Columns::new("FRAME", &frame_columns(sprites));
    quote! {
        #common

        /// Each sprite's rect on its page, in the order of `Sprite`.
        pub const RECTS: &[rt::Rect; #count] = &RECT_TABLE;
        static RECT_TABLE: [rt::Rect; #count] = rt::__private::rects(#rects);
        #statics
        const FRAMES: rt::__private::Frames = rt::__private::Frames { #fields };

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

/// The runtime's `Frames`, by field.
fn frame_columns(sprites: &[Sprite]) -> [(&'static str, Vec<u8>); 4] {
    let mut kinds = Column::default();
    let mut trims = Column::default();
    let mut pivots = Column::default();
    let mut insets = Column::default();
    for Sprite { cut, pivot, nine_slice, .. } in sprites {
        let page = cut.page as u32;
        let flags = u32::from(cut.flip.0)
            | u32::from(cut.flip.1) << 1
            | u32::from(pivot.is_some()) << 2
            | u32::from(nine_slice.is_some()) << 3;
        kinds.push(&[page & 0xFF, page >> 8, cut.rotation as u32, flags], 1);

        // The size is stored as what trimming took away, so that an untrimmed sprite has zeros.
        let (left, top) = cut.offset;
        let (trimmed_width, trimmed_height) = cut.trimmed_size();
        let extra_width = cut.size.0.wrapping_sub(trimmed_width);
        let extra_height = cut.size.1.wrapping_sub(trimmed_height);
        trims.push(&[left as u32, top as u32, extra_width, extra_height], 4);

        let (x, y) = pivot.unwrap_or_default();
        pivots.push(&[(x as f32).to_bits(), (y as f32).to_bits()], 4);
        insets.push(&nine_slice.unwrap_or_default(), 4);
    }
    [
        ("kinds", kinds.finish()),
        ("trims", trims.finish()),
        ("pivots", pivots.finish()),
        ("insets", insets.finish()),
    ]
}
