//! How generated code names a file, so that it still compiles after its folder has moved.

use std::path::{Path, PathBuf};

use proc_macro2::TokenStream;
use quote::quote;
use sheet_model::diagnostic::Caller;
use sheet_model::options::ReadOptions;
use sheet_model::paths::relative_to;

/// The argument of `include_bytes!` for the file at a canonical path.
pub fn include_argument(path: &str, options: &ReadOptions) -> TokenStream {
    let file = Path::new(path);
    let portable = match options.caller.outermost() {
        Caller::Macro => from_out_dir(file).map(|rest| after_variable("OUT_DIR", &rest)),
        // The module is itself in `OUT_DIR`, and `include_bytes!` starts from its folder.
        Caller::BuildScript => match from_out_dir(file) {
            Some(rest) => Some(quote!(#rest)),
            None => {
                from_crate(file, options).map(|rest| after_variable("CARGO_MANIFEST_DIR", &rest))
            }
        },
        // Nothing is known of the crate that its output will go in.
        Caller::Command | Caller::Recipe(_) => None,
    };
    portable.unwrap_or_else(|| quote!(#path))
}

fn after_variable(variable: &str, rest: &str) -> TokenStream {
    quote!(core::concat!(core::env!(#variable), "/", #rest))
}

fn from_out_dir(file: &Path) -> Option<String> {
    let out_dir = PathBuf::from(std::env::var_os("OUT_DIR")?).canonicalize().ok()?;
    with_slashes(file.strip_prefix(out_dir).ok()?)
}

/// The way from the crate's folder to a file that moves with it.
fn from_crate(file: &Path, options: &ReadOptions) -> Option<String> {
    let folder = options.base.canonicalize().ok()?;
    // A file outside the crate moves with it if it was reached by a relative path, as a
    // workspace's shared assets are.
    let mut written = options.inputs.iter().map(|input| &input.path).chain(&options.image);
    let is_reached_from_crate =
        written.all(|path| options.base.join(path).starts_with(&options.base));
    if !file.starts_with(&folder) && !is_reached_from_crate {
        return None;
    }
    let relative = relative_to(file, &folder);
    // On Windows there is no way to another drive, and `..` doesn't follow links.
    let arrives = options.base.join(&relative).canonicalize().is_ok_and(|found| found == file);
    if relative.is_relative() && arrives { with_slashes(&relative) } else { None }
}

fn with_slashes(path: &Path) -> Option<String> {
    let parts: Option<Vec<&str>> = path.iter().map(|part| part.to_str()).collect();
    Some(parts?.join("/"))
}
