//! The cache that the macro, `Builder`, `Packer` and live art use.

use std::any::TypeId;
use std::path::Path;

use sheet_formats::cache::{Cache, Key};

/// The cache in cargo's target folder, for code that cargo runs while it builds.
pub fn in_target_folder() -> Cache {
    // A type's id differs with the compiler, and with the version and the features of its crate
    // and of every crate below that, such as a decoder.
    struct OfThisCrate;
    let build = Key::new(env!("SHEET_SOURCES")).with_debug(&TypeId::of::<OfThisCrate>());
    Cache::new(Path::new(env!("OUT_DIR")).join("cache"), build)
}
