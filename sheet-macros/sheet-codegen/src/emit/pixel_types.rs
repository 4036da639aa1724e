//! What a module says of its pixel format: the aliases `Color` and `Image`, and the palette.

use proc_macro2::{Literal, TokenStream};
use quote::{ToTokens, quote};
use sheet_model::encoding::AlphaTwin;
use sheet_model::keyword::HasTwin;
use sheet_model::pixel_format::HasFacts;

use super::tokens::{ident, number};
use crate::pixels::{Palette, Plan};

/// The three parameters of the module's `Image`, and the items that name them.
pub struct Types {
    pub format: TokenStream,
    pub encoding: TokenStream,
    pub alpha: TokenStream,
    pub aliases: TokenStream,
}

impl Types {
    pub fn of(plan: &Plan) -> Self {
        // The runtime's formats and encodings are types with the names of these variants.
        let color = ident(&format!("{:?}", plan.color.format));
        let stored = ident(&format!("{:?}", plan.format));
        let encoding = ident(&format!("{:?}", plan.encoding));
        let encoding = quote!(rt::encoding::#encoding);
        let format = if plan.format.is_indexed() {
            quote!(rt::format::#stored<Color>)
        } else {
            quote!(Color)
        };
        let alpha = match plan.alpha.twin() {
            AlphaTwin::Blend => quote!(rt::encoding::Blended),
            AlphaTwin::Mask => quote!(rt::encoding::Masked),
        };
        let aliases = quote! {
            /// The format of a canvas that this sheet's images draw on.
            pub type Color = rt::format::#color;
            /// The type of this sheet's images.
            pub type Image<'a> = rt::Image<'a, #format, #encoding, #alpha>;
        };
        Self { format, encoding, alpha, aliases }
    }
}

pub fn palette_items(palette: &Palette, plan: &Plan) -> TokenStream {
    let word = match plan.color.bits {
        24 => quote!(rt::format::RgbBytes),
        bits => ident(&format!("u{}", bits.max(8))).into_token_stream(),
    };
    let len = number(palette.colors.len());
    let transparent = Literal::u8_unsuffixed(palette.transparent.unwrap_or(0));
    let has_transparent = palette.transparent.is_some();
    let mut colors = Vec::new();
    for color in &palette.colors {
        let [red, green, blue, alpha] = color.map(Literal::u8_unsuffixed);
        colors.push(if plan.color.has_alpha() {
            quote!(Color::rgba(#red, #green, #blue, #alpha))
        } else {
            quote!(Color::rgb(#red, #green, #blue))
        });
    }
    quote! {
        /// The colours that the images' indices stand for.
        pub const PALETTE: &[#word; #len] = &PALETTE_TABLE;
        static PALETTE_TABLE: [#word; #len] = [#(#colors),*];
        /// The index of an invisible pixel, if `HAS_TRANSPARENT_INDEX`, and else 0.
        pub const TRANSPARENT_INDEX: u8 = #transparent;
        /// Whether an index is set aside for invisible pixels. If not, every index is drawn.
        pub const HAS_TRANSPARENT_INDEX: bool = #has_transparent;
    }
}
