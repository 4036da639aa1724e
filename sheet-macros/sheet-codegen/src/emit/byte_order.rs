//! The target's byte order, which pixels wider than a byte are stored in.
//!
//! They are put in order here. A loop in constant evaluation would be slow, and the compiler stops
//! one at about 150,000 pixels.

use proc_macro2::TokenStream;
use quote::quote;
use sheet_model::pixel_format::{HasFacts, PixelFormat};

use crate::pixels::Blob;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ByteOrder {
    Little,
    Big,
}

impl ByteOrder {
    pub const ALL: [Self; 2] = [Self::Little, Self::Big];

    /// The order of the program that this is part of.
    pub const NATIVE: Self = if cfg!(target_endian = "big") { Self::Big } else { Self::Little };

    /// The order of the target that cargo is running this build script for.
    pub fn of_cargos_target() -> Option<Self> {
        let word = std::env::var("CARGO_CFG_TARGET_ENDIAN").ok()?;
        Self::ALL.into_iter().find(|order| order.word() == word)
    }

    fn word(self) -> &'static str {
        match self {
            Self::Little => "little",
            Self::Big => "big",
        }
    }

    /// The `cfg` predicate that holds on targets with this order.
    pub(super) fn predicate(self) -> TokenStream {
        let word = self.word();
        quote!(target_endian = #word)
    }

    /// An item that fails to compile for a target with the other order.
    pub(super) fn check(self) -> TokenStream {
        let predicate = self.predicate();
        let message = format!(
            "this module's pixels were generated for a {}-endian target: generate it again for \
             this one",
            self.word()
        );
        quote! {
            #[cfg(not(#predicate))]
            core::compile_error!(#message);
        }
    }

    /// A blob's bytes, with its texels in this order. What follows them is always little-endian.
    pub fn arrange(self, blob: &Blob, format: PixelFormat) -> Vec<u8> {
        let mut bytes = blob.bytes.clone();
        if self == Self::Big {
            let size = format.bits() / 8;
            for texel in bytes[..blob.texels * size].chunks_exact_mut(size) {
                texel.reverse();
            }
        }
        bytes
    }
}
