//! How a generated module says which feature it needs.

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

/// Does nothing, since the feature is on.
#[cfg(feature = "serde-1")]
#[doc(hidden)]
#[macro_export]
macro_rules! __require_serde {
    () => {};
}

/// Fails, since the feature is off.
#[cfg(not(feature = "serde-1"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __require_serde {
    () => {
        ::core::compile_error!(
            "the option `serde` needs the feature `serde-1`: add `features = [\"serde-1\"]` to \
             the dependency on sheet-runtime"
        );
    };
}

/// Does nothing, so that a module has one error and not one for each enum.
#[cfg(not(feature = "serde-1"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __impl_serde {
    ($($arguments:tt)*) => {};
}

/// Does nothing, since the feature is on.
#[cfg(feature = "defmt-1")]
#[doc(hidden)]
#[macro_export]
macro_rules! __require_defmt {
    () => {};
}

/// Fails, since the feature is off.
#[cfg(not(feature = "defmt-1"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __require_defmt {
    () => {
        ::core::compile_error!(
            "the option `defmt` needs the feature `defmt-1`: add `features = [\"defmt-1\"]` to \
             the dependency on sheet-runtime"
        );
    };
}

/// Does nothing, so that a module has one error and not one for each enum.
#[cfg(not(feature = "defmt-1"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __impl_defmt {
    ($($arguments:tt)*) => {};
}
