//! The items of the `external` option.

use proc_macro2::{Literal, TokenStream};
use quote::quote;
use sheet_model::pixel_format::HasFacts;

use super::pixel_types::{Types, lookup_table};
use super::section::Section;
use super::tokens::{Columns, aligned_static, ident, number};
use crate::columns::put_numbers;
use crate::pixels::{Bundle, Pixels};

/// What a module of any kind has, if its pixels are in a bundle.
pub fn emit(pixels: &Pixels, section: &Section) -> Option<TokenStream> {
    let (bundle, bundling) = pixels.bundle.as_ref().zip(pixels.plan.bundling)?;
    let Types { format, encoding, alpha, .. } = Types::of(&pixels.plan);
    let [known, art] = bundle.id.map(Literal::u32_unsuffixed);
    let area_bits = Literal::u32_unsuffixed(bundling.area_bits);
    let longest_band = number(bundle.longest_band);
    let len = number(bundle.bytes.len());
    let linked = section.of_bundle().map(|section| linked(bundle, &section));
    let order_check = pixels.plan.format.follows_target_order().then(|| {
        let message = "a bundle's pixels are little-endian, and this target is not: choose a \
                       format with an order of its own, such as `rgb565_be` or `rgb888`";
        quote!(#[cfg(target_endian = "big")] core::compile_error!(#message);)
    });
    Some(quote! {
        #order_check
        #linked
        /// The least buffer that `External` can draw through. A longer one keeps more of what was read.
        pub const BUFFER_LEN: usize = rt::external::__private::buffer_len(#longest_band);
        /// The bytes in the bundle.
        pub const BUNDLE_LEN: u32 = #len;

        /// Draws this module's art from its bundle, on the storage `S`.
        pub type External<'a, S> = rt::external::External<'a, ExternalArt, S>;

        /// Stands for this module in the type of `External`.
        #[derive(Clone, Copy, Debug)]
        pub enum ExternalArt {}

        impl rt::external::Module for ExternalArt {
            type Format = #format;
            type Encoding = #encoding;
            type Alpha = #alpha;
            const ID: [u32; 2] = [#known, #art];
            const AREA_BITS: u32 = #area_bits;
        }
    })
}

fn linked(bundle: &Bundle, section: &Section) -> TokenStream {
    let bytes = aligned_static(&ident("BUNDLE"), &bundle.bytes, section);
    let is_program_memory = section.is_program_memory();
    quote! {
        #bytes
        /// The bundle, which is in the program, as storage for `External`.
        pub const LINKED: rt::external::Linked =
            rt::external::__private::linked(&BUNDLE.0, #is_program_memory);
    }
}

/// What sprites have in place of `image`.
pub fn pictures(pixels: &Pixels, bundle: &Bundle) -> TokenStream {
    let mut first_bands = Vec::new();
    put_numbers(&mut first_bands, &bundle.first_bands, 4);
    let first_bands = aligned_static(&ident("FIRST_BANDS"), &first_bands, &Section::default());
    let Columns { statics, fields } = Columns::new("IMAGE", &pixels.columns);
    let palette = lookup_table(pixels.palette.as_ref(), &pixels.plan);
    quote! {
        #first_bands
        #statics
        const IMAGES: rt::__private::Images<'static> = rt::__private::Images { data: &[], #fields };

        impl Sprite {
            /// Returns all that is known of its pixels with no read, for `External` to draw.
            #[inline]
            #[must_use]
            pub const fn picture(self) -> rt::external::Picture<ExternalArt> {
                let outline = IMAGES.get(self as usize, #palette);
                rt::external::__private::picture(outline, &FIRST_BANDS.0, self as usize)
            }
        }

        impl rt::external::ToPicture for Sprite {
            type Module = ExternalArt;
            type Format = <ExternalArt as rt::external::Module>::Format;

            #[inline]
            fn to_picture(self) -> rt::external::Picture<ExternalArt> {
                self.picture()
            }
        }
    }
}
