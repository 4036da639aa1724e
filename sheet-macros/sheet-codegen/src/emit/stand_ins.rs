//! What takes the place of items that could not be made.
//!
//! `failure` is a type that has already been reported as an error. The compiler says nothing more
//! about the uses of such a type, so the user sees the one error that matters.

use proc_macro2::TokenStream;
use quote::quote;
use sheet_model::encoding::Encoding;
use sheet_model::kind::Kind;
use sheet_model::options::StoreOptions;

use super::tokens::ident;

/// Every item that a module of this kind may have.
pub fn all(kind: Kind, failure: &TokenStream) -> TokenStream {
    let types = ["Sprite", "Clip", "Group", "Slice", "Image", "Color", "Live"].map(ident);
    let constants = ["RECTS", "PAGES", "PALETTE", "TRANSPARENT_INDEX", "BACKGROUND_LEN"].map(ident);
    let own = match kind {
        Kind::Sheet => TokenStream::new(),
        Kind::Map | Kind::World => map(failure),
        Kind::Font => font(failure),
    };
    let external = external(failure);
    quote! {
        #own
        #external
        #(pub type #types = #failure;)*
        #(pub const #constants: #failure = core::panic!();)*
    }
}

/// For a bundle that could not be made.
pub fn external(failure: &TokenStream) -> TokenStream {
    quote! {
        pub type External<'a, S> = <(#failure, &'a S) as core::ops::Not>::Output;
        pub const BUFFER_LEN: usize = 0;
        pub const BUNDLE_LEN: #failure = core::panic!();
        pub const LINKED: #failure = core::panic!();
    }
}

/// For pages that could not be embedded.
pub fn pages(failure: &TokenStream) -> TokenStream {
    quote!(pub const PAGES: #failure = core::panic!();)
}

/// For the pixels of sprites, if they could not be made.
pub fn images(options: &StoreOptions, failure: &TokenStream) -> TokenStream {
    let bank = (options.encoding == Some(Encoding::Tiles))
        .then(|| quote!(pub const fn bank(self) -> #failure { core::panic!() }));
    let pictures = options.external.then(|| {
        quote! {
            impl Sprite {
                pub const fn picture(self) -> #failure { core::panic!() }
            }

            impl rt::external::ToPicture for Sprite {
                type Module = #failure;
                type Format = #failure;

                fn to_picture(self) -> #failure { core::panic!() }
            }
        }
    });
    quote! {
        #pictures
        pub type Color = #failure;
        pub type Image<'a> = #failure;
        pub const BACKGROUND_LEN: #failure = core::panic!();
        pub const PALETTE: #failure = core::panic!();
        pub const TRANSPARENT_INDEX: #failure = core::panic!();
        pub const HAS_TRANSPARENT_INDEX: #failure = core::panic!();

        impl Sprite {
            pub const fn image(self) -> #failure {
                core::panic!()
            }

            #bank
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

/// For a map or a world that could not be read, or whose tables could not be made.
fn map(failure: &TokenStream) -> TokenStream {
    let owners = ["Map", "Layer", "Group", "Tileset", "Tile", "Shape", "Object"];
    let records = owners.map(|owner| ident(&format!("{owner}Properties")));
    let others = ["Layer", "LayerGroup", "Tileset", "Object", "Class", "Cell", "PropertyValue"];
    let types = others.map(ident).into_iter().chain(records);
    quote! {
        #(pub type #types = #failure;)*
        pub type Level = #failure;
        pub type Entity = #failure;
        pub const MAP: #failure = core::panic!();
        pub const TILES: #failure = core::panic!();
        pub const SIZE_IN_TILES: #failure = core::panic!();
    }
}

/// For a map whose sheet was made and whose tables were not.
pub fn map_of_sheet(failure: &TokenStream) -> TokenStream {
    let items = map(failure);
    let methods = ["class", "animation", "shapes", "properties", "tileset"].map(ident);
    quote! {
        #items
        impl Sprite {
            #(pub const fn #methods(self) -> #failure { core::panic!() })*

            pub const fn shape_properties(self, _: usize) -> #failure {
                core::panic!()
            }

            pub const fn frame_at(self, _: u32) -> Self {
                self
            }
        }
    }
}

/// For a map or a world whose encoding is `tiles`, and whose pixels could not be made.
#[cfg(feature = "maps")]
pub fn background(kind: Kind, failure: &TokenStream) -> TokenStream {
    let access = if kind == Kind::World {
        quote! {
            impl Level {
                pub const fn size_in_tiles(self) -> #failure { core::panic!() }
                pub const fn entries(self, _: Layer) -> #failure { core::panic!() }
                pub const fn entry(self, _: Layer, _: i32, _: i32) -> #failure { core::panic!() }
            }
        }
    } else {
        quote! {
            pub const SIZE_IN_TILES: #failure = core::panic!();
            impl Layer {
                pub const fn entries(self) -> #failure { core::panic!() }
                pub const fn entry(self, _: i32, _: i32) -> #failure { core::panic!() }
            }
        }
    };
    quote!(pub const TILES: #failure = core::panic!(); #access)
}

pub fn font(failure: &TokenStream) -> TokenStream {
    quote! {
        pub type Font = #failure;
        pub type LentFont<'a> = #failure;
        type LiveFonts = #failure;
        pub const FONT: #failure = core::panic!();
        pub const TEXTURE_FONT: #failure = core::panic!();
    }
}

/// What a font's pixels would have brought.
pub fn glyph_pixels(failure: &TokenStream) -> TokenStream {
    quote! {
        pub type Color = #failure;
        pub type Image<'a> = #failure;
        pub const PALETTE: #failure = core::panic!();
        pub const TRANSPARENT_INDEX: #failure = core::panic!();
        pub const HAS_TRANSPARENT_INDEX: #failure = core::panic!();
    }
}
