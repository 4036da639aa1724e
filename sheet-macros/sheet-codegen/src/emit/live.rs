//! `Live`, and the type that tells it of the module.

use proc_macro2::{Literal, TokenStream};
use quote::quote;
use sheet_model::kind::Kind;

use super::tokens::number;
use crate::index::Contents;
use crate::module::{Module, Origin};

pub fn emit(module: &Module, origin: &Origin) -> TokenStream {
    let bytes = if module.embedded.is_some() { quote!(&'static [u8]) } else { quote!(()) };
    let page_count = number(module.framed().pages.len());
    let built = built(module, origin);
    let sprites = (module.contents.kind() != Kind::Font).then(|| sprites(module));
    let index = index(&module.contents);
    quote! {
        /// The art as its files now have it, with the runtime's feature `live`. Without that, it has
        /// no size and gives the constants.
        pub type Live = rt::live::Live<LiveArt>;

        /// Stands for this module in the type of `Live`.
        #[derive(Clone, Copy, Debug)]
        pub enum LiveArt {}

        impl rt::live::Module for LiveArt {
            type Bytes = #bytes;
            type PerPage = [(); #page_count];
            type Index = #index;
            const PAGES: &'static [rt::Page<#bytes>] = &PAGE_TABLE;
            #built
        }

        #sprites
    }
}

/// The type of the tables that lead to the sprites.
fn index(contents: &Contents) -> TokenStream {
    match contents {
        Contents::Sheet => quote!(()),
        #[cfg(feature = "maps")]
        Contents::Map(_) => quote!(rt::live::__private::MapIndex<Self>),
        #[cfg(feature = "fonts")]
        Contents::Font(_) => quote!(LiveFonts),
    }
}

fn sprites(module: &Module) -> TokenStream {
    let slices = (!module.sheet.atlas.slices.is_empty()).then(|| {
        quote! {
            impl rt::live::HasSlices for LiveArt {
                type Slice = Slice;

                fn slice_index(slice: Slice) -> usize {
                    slice.index()
                }

                fn built_slice(sprite: Sprite, slice: Slice) -> core::option::Option<rt::SliceKey> {
                    sprite.slice(slice)
                }
            }
        }
    });
    let images = module.pixels.is_some().then(|| {
        quote! {
            impl rt::live::BuiltImage for Sprite {
                #[inline]
                fn built_image(self) -> Image<'static> {
                    self.image()
                }
            }
        }
    });
    quote! {
        impl rt::live::HasSprites for LiveArt {
            type Sprite = Sprite;
            type Clip = Clip;

            fn clip_index(clip: Clip) -> usize {
                clip.index()
            }
        }

        #images
        #slices
    }
}

/// The runtime's `Built`. Without the feature it is dropped, and the program holds none of its paths.
fn built(module: &Module, Origin { source, call, snapshot }: &Origin) -> TokenStream {
    let call = call.iter().map(|words| quote!(&[#(#words),*]));
    let snapshot = Literal::byte_string(snapshot);
    let types = module.types();
    let pixels = module.pixels.as_ref();
    let blends = pixels.is_some_and(|pixels| pixels.plan.blends());
    let palette = Literal::byte_string(pixels.map_or(&[], |pixels| pixels.palette_of_screen()));
    let variants = &module.sheet.variants;
    let (sprites, frame) = if module.contents.kind() == Kind::Font {
        (String::new(), quote!(|_| core::option::Option::None))
    } else {
        (variants.sprites.join(" "), quote!(rt::live::__private::frame_of::<Sprite>))
    };
    let clips = variants.clips.join(" ");
    let slices = variants.slices.join(" ");
    quote! {
        rt::__private::if_live! {
            const BUILT: rt::live::__private::Built = rt::live::__private::Built {
                source: #source,
                call: &[#(#call),*],
                snapshot: #snapshot,
                types: #types,
                blends: #blends,
                palette: #palette,
                sprites: #sprites,
                clips: #clips,
                slices: #slices,
                frame: #frame,
            };
        }
    }
}
