//! The procedural macro behind `sheet_runtime::include_sheet!`, which documents it.
//!
//! Arguments come in, and tokens or errors go out. `sheet-build` does all the work between.

mod arguments;
mod expand;

/// Use `sheet_runtime::include_sheet!`, which calls this with the runtime's path first.
#[doc(hidden)]
#[proc_macro]
pub fn include_sheet(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    expand::expand(input.into()).into()
}
