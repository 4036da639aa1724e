//! Large bytes, which the compiler takes in several times as fast from a file as from a literal.
//!
//! A module has one such file. Each `static` is cut from it while compiling, so the linker can
//! still drop each by itself.

use std::cell::RefCell;
use std::rc::Rc;

use proc_macro2::{Literal, TokenStream};
use quote::quote;

/// A module with no more than this needs no file.
const LITERAL_BYTES: usize = 64 << 10;

/// Gathers the bytes for a module's file. The default one gathers none, and writes only literals.
#[derive(Clone, Default)]
pub struct Bulk(Option<Rc<RefCell<Gathered>>>);

#[derive(Default)]
struct Gathered {
    in_literals: usize,
    in_file: Vec<u8>,
}

impl Bulk {
    /// Not for a 16-bit target, where `include_bytes!` of 64 KiB crashes the compiler.
    pub fn gathering() -> Self {
        Self(Some(Rc::default()))
    }

    /// A constant expression whose type is an array of these bytes.
    pub(super) fn array(&self, bytes: &[u8]) -> TokenStream {
        if let Some(gathered) = &self.0 {
            let Gathered { in_literals, in_file } = &mut *gathered.borrow_mut();
            if *in_literals + bytes.len() > LITERAL_BYTES {
                let start = Literal::usize_unsuffixed(in_file.len());
                in_file.extend_from_slice(bytes);
                return quote!(bulk(#start));
            }
            *in_literals += bytes.len();
        }
        let bytes = Literal::byte_string(bytes);
        quote!(*#bytes)
    }

    /// The file's contents. Unless they are empty, the module needs a [`bulk_item`] that has them.
    pub fn take(&self) -> Vec<u8> {
        self.0.as_ref().map(|gathered| gathered.take().in_file).unwrap_or_default()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.as_ref().is_none_or(|gathered| gathered.borrow().in_file.is_empty())
    }
}

/// The function that cuts arrays from `bytes`, which is an `include_bytes!` or a byte string.
///
/// A constant would put them in a library's metadata four times over, and a `static` in its code.
pub fn bulk_item(bytes: &TokenStream) -> TokenStream {
    quote! {
        const fn bulk<const LEN: usize>(start: usize) -> [u8; LEN] {
            let all: &[u8] = #bytes;
            match all.split_at(start).1.first_chunk() {
                core::option::Option::Some(bytes) => *bytes,
                core::option::Option::None => core::unreachable!(),
            }
        }
    }
}
