//! The items that a map has besides a sheet's.

use proc_macro2::TokenStream;
use sheet_model::options::Options;

use crate::index::map::Tables;
use crate::module::Module;

/// `failure` stands in for what needs pixels that could not be made.
pub fn emit(_: &Tables, _: &Module, _: &Options, _failure: &TokenStream) -> TokenStream {
    TokenStream::new()
}

/// For a map that could not be read, or whose tables could not be made.
pub fn stand_ins(_failure: &TokenStream) -> TokenStream {
    TokenStream::new()
}
