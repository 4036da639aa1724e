//! What a module says of its pixel format: the aliases `Color` and `Image`, and the palette.

use proc_macro2::{Literal, TokenStream};
use quote::{ToTokens, quote};
use sheet_model::encoding::AlphaTwin;
use sheet_model::keyword::HasTwin;
use sheet_model::pixel_format::HasFacts;

use super::section::Section;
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
        let color = if plan.color.holds_indices() {
            ident(&format!("Indices{}", plan.color.bits))
        } else {
            ident(&format!("{:?}", plan.color.format))
        };
        let stored = ident(&format!("{:?}", plan.format));
        let encoding = ident(&format!("{:?}", plan.encoding));
        let encoding = quote!(rt::encoding::#encoding);
        let format = if plan.format.is_indexed() || plan.format.is_alpha_only() {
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

pub fn palette_items(palette: &Palette, plan: &Plan, section: &Section) -> TokenStream {
    let attribute = section.attribute(&ident("PALETTE_TABLE"));
    // A canvas of indices has no colours, so the palette is then for the screen to be given.
    let (entry_format, entry_bits) = if plan.color.holds_indices() {
        (quote!(rt::format::Rgba8888), 32)
    } else {
        (quote!(Color), plan.color.bits)
    };
    let word = match entry_bits {
        24 => quote!(rt::format::RgbBytes),
        bits => ident(&format!("u{}", bits.max(8))).into_token_stream(),
    };
    let index_table = plan.color.holds_indices().then(|| index_table(palette, plan, section));
    let len = number(palette.colors.len());
    let transparent = Literal::u8_unsuffixed(palette.transparent.unwrap_or(0));
    let has_transparent = palette.transparent.is_some();
    let mut colors = Vec::new();
    for color in &palette.colors {
        let [red, green, blue, alpha] = color.map(Literal::u8_unsuffixed);
        colors.push(if plan.color.has_alpha() {
            quote!(#entry_format::rgba(#red, #green, #blue, #alpha))
        } else {
            quote!(#entry_format::rgb(#red, #green, #blue))
        });
    }
    quote! {
        /// The colours that the images' indices stand for.
        pub const PALETTE: &[#word; #len] = &PALETTE_TABLE;
        #attribute
        static PALETTE_TABLE: [#word; #len] = [#(#colors),*];
        #index_table
        /// The index of an invisible pixel, if `HAS_TRANSPARENT_INDEX`, and else 0.
        pub const TRANSPARENT_INDEX: u8 = #transparent;
        /// Whether an index is set aside for invisible pixels. If not, every index is drawn.
        pub const HAS_TRANSPARENT_INDEX: bool = #has_transparent;
    }
}

/// The table in which an image looks up what it puts on a canvas.
pub fn lookup_table(palette: Option<&Palette>, plan: &Plan) -> TokenStream {
    match palette {
        Some(_) if plan.color.holds_indices() => quote!(&INDEX_TABLE),
        Some(_) => quote!(PALETTE),
        None => quote!(&[]),
    }
}

/// A table that leaves each index as it is, so that `with_palette` can still swap it for another.
fn index_table(palette: &Palette, plan: &Plan, section: &Section) -> TokenStream {
    let mut indices = Vec::new();
    for entry in 0..palette.colors.len() {
        // A palette of several banks is longer than an index can count.
        indices.push((entry % (1 << plan.color.bits)) as u8);
    }
    let len = number(indices.len());
    let indices = Literal::byte_string(&indices);
    let attribute = section.attribute(&ident("INDEX_TABLE"));
    quote!(#attribute static INDEX_TABLE: [u8; #len] = *#indices;)
}
