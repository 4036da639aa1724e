//! The procedural macro behind `sheet_runtime::include_sheet!` and its kin, which document it.
//!
//! Arguments come in, and tokens or errors go out. `sheet-build` does all the work between.

mod arguments;
mod expand;
mod value;

use proc_macro::TokenStream;
use sheet_codegen::emit::ByteOrder;

/// Use `sheet_runtime::include_sheet!` or one of its kin, which call this.
#[doc(hidden)]
#[proc_macro]
pub fn include_sheet(input: TokenStream) -> TokenStream {
    expand::expand(input.into(), ByteOrder::Little).into()
}

/// The same for a big-endian target. A macro can't see the target, so the runtime chooses.
#[doc(hidden)]
#[proc_macro]
pub fn include_sheet_big_endian(input: TokenStream) -> TokenStream {
    expand::expand(input.into(), ByteOrder::Big).into()
}
