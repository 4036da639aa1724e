//! The items of the `pixels` option.

use proc_macro2::{Ident, TokenStream};
use quote::quote;
use sheet_model::encoding::Encoding;
use sheet_model::pixel_format::HasFacts;

use super::byte_order::ByteOrder;
use super::external;
use super::pixel_types::{Types, lookup_table, palette_items};
use super::section::Section;
use super::tokens::{Columns, aligned_static, ident, number};
use crate::pixels::Pixels;

pub fn emit(pixels: &Pixels, order: Option<ByteOrder>, section: &Section) -> TokenStream {
    let plan = pixels.plan;
    let Types { format, encoding, alpha, aliases } = Types::of(&plan);
    let palette_items =
        pixels.palette.as_ref().map(|palette| palette_items(palette, &plan, section));
    if let Some(bundle) = &pixels.bundle {
        let pictures = external::pictures(pixels, bundle);
        return quote!(#aliases #palette_items #pictures);
    }
    let blobs = blobs(pixels, order, section);
    let (data_static, data) = data_table(pixels, section);
    let Columns { statics, fields } = Columns::in_section("IMAGE", &pixels.columns, section);
    let palette = lookup_table(pixels.palette.as_ref(), &plan);
    let background_len = number(pixels.background_len());
    let bank = (plan.encoding == Encoding::Tiles).then(bank_method);
    quote! {
        #aliases
        /// The length of a buffer in which an `Actor` can save what any one of these sprites covers.
        pub const BACKGROUND_LEN: usize = rt::__private::saturated(#background_len);
        #palette_items
        #blobs
        #data_static
        #statics
        const IMAGES: rt::__private::Images<'static> = rt::__private::Images { data: &#data, #fields };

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

            #bank
        }

        impl rt::ToImage for Sprite {
            type Format = #format;
            type Encoding = #encoding;
            type Alpha = #alpha;

            #[inline]
            fn to_image(&self) -> Image<'_> {
                self.image()
            }
        }
    }
}

fn bank_method() -> TokenStream {
    quote! {
        /// Returns which 16 entries of `PALETTE` its tiles' indices mean: those from `16 * bank`.
        ///
        /// It is 0 for `indexed8`.
        #[inline]
        #[must_use]
        pub const fn bank(self) -> u8 {
            self.image().bank()
        }
    }
}

/// The array that points at each sprite's blob: the item that it needs, if any, and its value.
fn data_table(pixels: &Pixels, section: &Section) -> (TokenStream, TokenStream) {
    let mut blobs = Vec::new();
    for entry in &pixels.entries {
        blobs.push(blob_name(entry.blob));
    }
    let array = quote!([#(&#blobs.0),*]);
    // The optimiser sees through a constant from any module, but only a `static` has a section.
    if !section.is_named() {
        return (TokenStream::new(), array);
    }
    let name = ident("IMAGE_DATA");
    let attribute = section.attribute(&name);
    let len = number(blobs.len());
    (quote!(#attribute static #name: [&[u8]; #len] = #array;), quote!(#name))
}

/// A `static` for each blob, so that the linker can drop those that are not used. Where the
/// target's order matters and is not known, each has two.
fn blobs(pixels: &Pixels, order: Option<ByteOrder>, section: &Section) -> TokenStream {
    let format = pixels.plan.format;
    let mut items = TokenStream::new();
    if !format.follows_target_order() {
        for (index, blob) in pixels.blobs.iter().enumerate() {
            items.extend(blob_static(index, &blob.bytes, section));
        }
    } else if let Some(order) = order {
        items.extend(order.check());
        for (index, blob) in pixels.blobs.iter().enumerate() {
            items.extend(blob_static(index, &order.arrange(blob, format), section));
        }
    } else {
        for (index, blob) in pixels.blobs.iter().enumerate() {
            for order in ByteOrder::ALL {
                let predicate = order.predicate();
                items.extend(quote!(#[cfg(#predicate)]));
                items.extend(blob_static(index, &order.arrange(blob, format), section));
            }
        }
    }
    items
}

fn blob_name(index: usize) -> Ident {
    ident(&format!("PIXELS_{index}"))
}

fn blob_static(index: usize, bytes: &[u8], section: &Section) -> TokenStream {
    aligned_static(&blob_name(index), bytes, section)
}
