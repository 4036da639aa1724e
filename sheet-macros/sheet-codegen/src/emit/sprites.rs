//! `Sprite` and `RECTS`.

use proc_macro2::{Literal, TokenStream};
use quote::quote;
use sheet_model::atlas::Sprite;
use sheet_model::geometry::{Cut, Rect};
use sheet_model::sheet::Sheet;

use super::enums::Enum;
use super::{column_tables, number};
use crate::columns::{column, record};

pub fn emit(sheet: &Sheet) -> TokenStream {
    let sprites = &sheet.atlas.sprites;
    let names = sprites.iter().map(|sprite| sprite.name.as_str()).collect();
    let common = Enum {
        name: "Sprite",
        doc: " A sprite of this sheet.",
        variants: &sheet.variants.sprites,
        names,
    }
    .emit(|index| format!(": {}", sprites[index].cut.rect));

    // An edge is at most twice the limit of a coordinate, which fits 24 bits.
    let rects: Vec<[u8; 12]> = sprites
        .iter()
        .map(|&Sprite { cut: Cut { rect: Rect { x, y, w, h }, .. }, .. }| record([x, y, w, h]))
        .collect();
    let (count, rects) = (number(sprites.len()), Literal::byte_string(rects.as_flattened()));
    let (tables, fields) = column_tables("FRAME", &frame_columns(sprites));
    quote! {
        #common

        /// Each sprite's rect on its page, in the order of `Sprite`.
        pub const RECTS: &[rt::Rect; #count] = &RECT_TABLE;
        static RECT_TABLE: [rt::Rect; #count] = rt::__private::rects(#rects);
        #tables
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
    let kind = |Sprite { cut, pivot, nine_slice, .. }: &Sprite| {
        let flags = cut.flip.0 as u8
            | (cut.flip.1 as u8) << 1
            | (pivot.is_some() as u8) << 2
            | (nine_slice.is_some() as u8) << 3;
        [cut.page as u8, (cut.page >> 8) as u8, cut.rotation as u8, flags]
    };
    let trim = |Sprite { cut, .. }: &Sprite| match (cut.offset, cut.size, cut.trimmed_size()) {
        ((0, 0), size, trimmed) if size == trimmed => [0; 16],
        ((x, y), (width, height), (w, h)) => {
            record([x as u32, y as u32, width.wrapping_sub(w), height.wrapping_sub(h)])
        }
    };
    let pivot = |sprite: &Sprite| {
        sprite.pivot.map_or([0; 8], |(x, y)| record([(x as f32).to_bits(), (y as f32).to_bits()]))
    };
    let insets = |sprite: &Sprite| sprite.nine_slice.map_or([0; 16], record);
    [
        ("kinds", column(sprites, kind)),
        ("trims", column(sprites, trim)),
        ("pivots", column(sprites, pivot)),
        ("insets", column(sprites, insets)),
    ]
}
