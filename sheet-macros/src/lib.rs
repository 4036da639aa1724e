//! The procedural macro behind `sheet_runtime::include_sheet!` and its kin, which document it.
//!
//! Arguments come in, and tokens or errors go out. `sheet-build` does all the work between.

mod arguments;
mod expand;
mod target;
mod value;

use proc_macro::TokenStream;

use crate::target::Target;

/// Use `sheet_runtime::include_sheet!` or one of its kin, which call this.
#[doc(hidden)]
#[proc_macro]
pub fn include_sheet(input: TokenStream) -> TokenStream {
    expand::expand(input.into(), Target::LittleEndian).into()
}

/// The same for a big-endian target.
#[doc(hidden)]
#[proc_macro]
pub fn include_sheet_big_endian(input: TokenStream) -> TokenStream {
    expand::expand(input.into(), Target::BigEndian).into()
}

/// The same for a 16-bit target.
#[doc(hidden)]
#[proc_macro]
pub fn include_sheet_16_bit(input: TokenStream) -> TokenStream {
    expand::expand(input.into(), Target::SixteenBit).into()
}
