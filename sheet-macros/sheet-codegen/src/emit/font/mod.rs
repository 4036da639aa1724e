//! A font's items, which take the place of a sheet's sprites and images.

use proc_macro2::{Literal, TokenStream};
use quote::quote;
use sheet_model::pixel_format::HasFacts;

use super::byte_order::ByteOrder;
use super::pixel_types::{Types, lookup_table, palette_items};
use super::section::Section;
use super::stand_ins;
use super::tokens::{Columns, byte_table_in, ident, number};
use crate::index::font::{
    CharRange, FaceTables, FrameTables, ImageTables, Numbers, Packing, Tables,
};
use crate::pixels::Pixels;

pub fn emit(
    tables: &Tables,
    pixels: Option<&Pixels>,
    order: Option<ByteOrder>,
    is_live: bool,
    section: &Section,
) -> TokenStream {
    let face = face(&tables.face, section);
    let texture_font = texture_font(&tables.frames, section);
    let pixel_items = pixels.map(|pixels| pixel_items(pixels, section));
    let font = match pixels {
        Some(pixels) => font_of_images(&tables.images(pixels), pixels, order, section),
        None => font_of_frames(),
    };
    let live = is_live.then(|| live(pixels));
    let without_feature = stand_ins::font(&quote!(FontsAreOff));
    quote! {
        #pixel_items
        rt::__private::with_fonts! { { #face #texture_font #font #live } FontsAreOff { #without_feature } }
    }
}

/// The constant `FACE`, which both fonts share.
fn face(tables: &FaceTables, section: &Section) -> TokenStream {
    let columns = [("breaks", tables.breaks.clone())];
    let Columns { mut statics, mut fields } = Columns::in_section("FACE", &columns, section);
    for (field, table) in &tables.numbers {
        let (item, value) = numbers(&format!("FACE_{}", field.to_uppercase()), table, section);
        let field = ident(field);
        statics.extend(item);
        fields.extend(quote!(, #field: #value));
    }
    let line_height = Literal::u32_unsuffixed(tables.line_height);
    let base = Literal::i32_unsuffixed(tables.base);
    let run_count = number(tables.run_count);
    let fallback = number(tables.fallback);
    let CharRange { first, len, glyph } = tables.common;
    let first = Literal::u32_unsuffixed(first);
    let len = Literal::u8_unsuffixed(len);
    let glyph = number(glyph);
    quote! {
        #statics
        const FACE: rt::__private::Face = rt::__private::Face {
            line_height: #line_height,
            base: #base,
            common: rt::__private::CharRange { first: #first, len: #len, glyph: #glyph },
            run_count: #run_count,
            fallback: #fallback,
            #fields
        };
    }
}

/// The `static` of a table of numbers, and the value that points at it.
fn numbers(name: &str, table: &Numbers, section: &Section) -> (TokenStream, TokenStream) {
    let name = ident(name);
    let item = byte_table_in(&name, &table.bytes, section);
    let width = number(table.width);
    let least = Literal::i16_unsuffixed(table.least);
    (item, quote!(rt::__private::Numbers { bytes: &#name, width: #width, least: #least }))
}

fn texture_font(tables: &FrameTables, section: &Section) -> TokenStream {
    let (places_static, places) = numbers("FRAME_PLACES", &tables.places, section);
    let Columns { statics, fields } = Columns::in_section("FRAME", &tables.columns, section);
    quote! {
        #places_static
        #statics
        /// The font, with each glyph's `Frame` on `PAGES` and no pixels, for an engine to draw.
        pub const TEXTURE_FONT: rt::font::Font = rt::__private::new_font(
            FACE,
            rt::__private::glyph_frames(#places, rt::__private::Frames { #fields }),
        );
    }
}

fn font_of_frames() -> TokenStream {
    quote! {
        /// The type of `FONT`.
        pub type Font = rt::font::Font;
        /// The font, with each glyph's `Frame` on `PAGES`.
        pub const FONT: Font = TEXTURE_FONT;
    }
}

/// What `Live` needs of a font. It stands here, since it too needs the feature `fonts`.
fn live(pixels: Option<&Pixels>) -> TokenStream {
    let pictures = pixels.map_or_else(|| quote!(rt::font::GlyphFrames), images_type);
    quote! {
        /// The type of a live font. A function that takes one takes `FONT` too.
        pub type LentFont<'a> = rt::font::LentFont<'a, #pictures>;
        type LiveFonts = rt::live::__private::SavedFont<LiveArt>;

        impl rt::live::HasFont for LiveArt {
            type Pictures = #pictures;
            const FONT: &'static Font = &FONT;
            const TEXTURE_FONT: &'static rt::font::Font = &TEXTURE_FONT;
        }
    }
}

fn images_type(pixels: &Pixels) -> TokenStream {
    let Types { format, encoding, alpha, .. } = Types::of(&pixels.plan);
    quote!(rt::font::GlyphImages<#format, #encoding, #alpha>)
}

/// The aliases and the palette, as a sheet has them.
fn pixel_items(pixels: &Pixels, section: &Section) -> TokenStream {
    let mut items = Types::of(&pixels.plan).aliases;
    if let Some(palette) = &pixels.palette {
        items.extend(palette_items(palette, &pixels.plan, section));
    }
    items
}

fn font_of_images(
    tables: &ImageTables,
    pixels: &Pixels,
    order: Option<ByteOrder>,
    section: &Section,
) -> TokenStream {
    let columns = [("records", tables.records.clone()), ("layouts", tables.layouts.clone())];
    let Columns { statics, fields } = Columns::in_section("GLYPH", &columns, section);
    let Packing { record_len, start_bits, side_bits } = tables.packing;
    let ink_left = Literal::i32_unsuffixed(tables.ink_left);
    let ink_top = Literal::i32_unsuffixed(tables.ink_top);
    let ink_bottom = Literal::i32_unsuffixed(tables.ink_bottom);
    let palette = lookup_table(pixels.palette.as_ref(), &pixels.plan);
    let mut images = quote!(rt::__private::glyph_images(GLYPHS, #palette));
    let (pictures, data, bytes) = if pixels.bundle.is_some() {
        images = quote!(rt::__private::bundled_glyphs(#images));
        (quote!(rt::font::BundledGlyphs<ExternalArt>), TokenStream::new(), quote!(&[]))
    } else {
        (images_type(pixels), data(pixels, order, section), quote!(&PIXELS.0))
    };
    quote! {
        #data
        #statics
        const GLYPHS: rt::__private::ImageTables = rt::__private::ImageTables {
            data: #bytes,
            record_len: #record_len,
            start_bits: #start_bits,
            side_bits: #side_bits,
            ink_left: #ink_left,
            ink_top: #ink_top,
            ink_bottom: #ink_bottom,
            #fields
        };
        /// The type of `FONT`, and of every font that has the same pixel options.
        pub type Font = rt::font::Font<#pictures>;
        /// The font, with each glyph's pixels.
        pub const FONT: Font = rt::__private::new_font(FACE, #images);
    }
}

/// The `static` of all the pixels. Where the target's order matters and is not known, it has two.
fn data(pixels: &Pixels, order: Option<ByteOrder>, section: &Section) -> TokenStream {
    if !pixels.plan.format.follows_target_order() {
        return data_static(pixels, ByteOrder::Little, section);
    }
    let mut items = TokenStream::new();
    if let Some(order) = order {
        items.extend(order.check());
        items.extend(data_static(pixels, order, section));
        return items;
    }
    for order in ByteOrder::ALL {
        let predicate = order.predicate();
        items.extend(quote!(#[cfg(#predicate)]));
        items.extend(data_static(pixels, order, section));
    }
    items
}

/// Every glyph's pixels, where the records of `ImageTables` say that they are.
pub fn glyph_pixels(pixels: &Pixels, order: ByteOrder) -> Vec<u8> {
    let mut bytes = Vec::new();
    for blob in &pixels.blobs {
        let end = bytes.len() + pixels.linked_size(blob) as usize;
        bytes.append(&mut order.arrange(blob, pixels.plan.format));
        bytes.resize(end, 0);
    }
    bytes
}

fn data_static(pixels: &Pixels, order: ByteOrder, section: &Section) -> TokenStream {
    let bytes = glyph_pixels(pixels, order);
    let attribute = section.attribute(&ident("PIXELS"));
    let len = number(bytes.len());
    let bytes = Literal::byte_string(&bytes);
    quote!(#attribute static PIXELS: rt::__private::Aligned<#len> = rt::__private::Aligned(*#bytes);)
}
