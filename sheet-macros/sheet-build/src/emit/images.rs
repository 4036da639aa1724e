//! The items of the `pixels` option.

use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::{column_tables, ident, number};
use crate::pixels::{Alpha, Blob, Palette, PixelFormat, Pixels, Plan};

pub fn emit(pixels: &Pixels) -> TokenStream {
    let plan = pixels.plan;
    let (color, stored) =
        (ident(&format!("{:?}", plan.color)), ident(&format!("{:?}", plan.format)));
    let format =
        if plan.format.is_indexed() { quote!(rt::format::#stored<Color>) } else { quote!(Color) };
    let encoding = ident(&format!("{:?}", plan.encoding));
    let alpha = ident(if plan.alpha == Alpha::Blend { "Blended" } else { "Masked" });

    let name = |blob: usize| ident(&format!("PIXELS_{blob}"));
    let blobs = pixels
        .blobs
        .iter()
        .enumerate()
        .map(|(index, blob)| self::blob(&name(index), blob, plan.format));
    let data = pixels.entries.iter().map(|entry| name(entry.blob));
    let (columns, fields) = column_tables("IMAGE", &pixels.columns);
    let palette_items = pixels.palette.as_ref().map(|palette| self::palette(palette, plan));
    let palette = if pixels.palette.is_some() { quote!(PALETTE) } else { quote!(&[]) };
    let background_len = number(pixels.background_len());
    // A `static` for each sprite lets the linker drop those that are not used. The table that
    // points at them is a constant, so that the optimiser can see through it from any module.
    quote! {
        /// The format of a canvas that this sheet's images draw on.
        pub type Color = rt::format::#color;
        /// The type of this sheet's images.
        pub type Image<'a> = rt::Image<'a, #format, rt::encoding::#encoding, rt::encoding::#alpha>;
        /// The length of a buffer in which an `Actor` can save what any one of these sprites covers.
        pub const BACKGROUND_LEN: usize = #background_len;
        #palette_items
        #(#blobs)*
        #columns
        const IMAGES: rt::__private::Images = rt::__private::Images { data: &[#(&#data.0),*], #fields };

        impl Sprite {
            /// Returns its pixels, upright.
            ///
            /// In a constant, it links this sprite's pixels alone. Called with a sprite that is
            /// chosen at run time, it links them all.
            #[inline]
            #[must_use]
            pub const fn image(self) -> Image<'static> {
                IMAGES.get(self as usize, #palette)
            }
        }

        impl rt::ToImage for Sprite {
            type Format = #format;
            type Encoding = rt::encoding::#encoding;
            type Alpha = rt::encoding::#alpha;

            #[inline]
            fn to_image(&self) -> Image<'_> {
                self.image()
            }
        }
    }
}

/// For pixels that could not be made.
pub fn stand_ins(failure: &TokenStream) -> TokenStream {
    quote! {
        pub type Color = #failure;
        pub type Image<'a> = #failure;
        pub const BACKGROUND_LEN: #failure = core::panic!();
        pub const PALETTE: #failure = core::panic!();
        pub const TRANSPARENT_INDEX: #failure = core::panic!();

        impl Sprite {
            pub const fn image(self) -> #failure {
                core::panic!()
            }
        }

        impl rt::ToImage for Sprite {
            type Format = #failure;
            type Encoding = #failure;
            type Alpha = #failure;

            fn to_image(&self) -> #failure {
                core::panic!()
            }
        }
    }
}

fn blob(
    name: &proc_macro2::Ident,
    Blob { bytes, texels }: &Blob,
    format: PixelFormat,
) -> TokenStream {
    let (len, bytes) = (number(bytes.len()), Literal::byte_string(bytes));
    let (texels, size) = (number(*texels), number(format.bits() / 8));
    let value = if format.follows_target_order() {
        quote!(::native(*#bytes, #texels, #size))
    } else {
        quote!((*#bytes))
    };
    quote!(static #name: rt::__private::Aligned<#len> = rt::__private::Aligned #value;)
}

fn palette(palette: &Palette, plan: Plan) -> TokenStream {
    let word = ident(&format!("u{}", plan.color.bits().max(8)));
    let (len, transparent) =
        (number(palette.colors.len()), Literal::u8_unsuffixed(palette.transparent.unwrap_or(0)));
    let colors = palette.colors.iter().map(|color| match color.map(Literal::u8_unsuffixed) {
        [red, green, blue, alpha] if plan.color == PixelFormat::Rgba8888 => {
            quote!(Color::rgba(#red, #green, #blue, #alpha))
        }
        [red, green, blue, _] => quote!(Color::rgb(#red, #green, #blue)),
    });
    quote! {
        /// The colours that the images' indices stand for.
        pub const PALETTE: &[#word; #len] = &PALETTE_TABLE;
        static PALETTE_TABLE: [#word; #len] = [#(#colors),*];
        /// The index of an invisible pixel.
        pub const TRANSPARENT_INDEX: u8 = #transparent;
    }
}
