//! How a module that a build script generated says which feature it needs.

/// Does nothing, since the feature is on.
#[cfg(feature = "maps")]
#[doc(hidden)]
#[macro_export]
macro_rules! __require_maps {
    () => {};
}

/// Fails, since the feature is off.
#[cfg(not(feature = "maps"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __require_maps {
    () => {
        core::compile_error!(
            "this module is a map, which needs the feature `maps`: add `features = [\"maps\"]` to \
             the dependency on sheet-runtime"
        );
    };
}
