//! How a generated module says which feature it needs.
//!
//! A build script can generate a module for a runtime that lacks the feature.

/// Replaces items with their stand-ins, whose type `$failure` is the one error.
#[doc(hidden)]
#[macro_export]
macro_rules! __without_feature {
    ($message:literal { $($items:tt)* } $failure:ident { $($stand_ins:tt)* }) => {
        // Only as an expression does the error spoil the type, so that its uses add no more.
        type $failure = [(); ::core::compile_error!($message)];
        $($stand_ins)*
    };
}

/// Keeps a map's items, since the feature is on.
#[cfg(feature = "maps")]
#[doc(hidden)]
#[macro_export]
macro_rules! __with_maps {
    ({ $($items:tt)* } $failure:ident { $($stand_ins:tt)* }) => { $($items)* };
}

/// Fails, since the feature is off.
#[cfg(not(feature = "maps"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __with_maps {
    ($($arguments:tt)*) => {
        $crate::__private::without_feature! {
            "this module is a map, which needs the feature `maps`: add `features = [\"maps\"]` to \
             the dependency on sheet-runtime"
            $($arguments)*
        }
    };
}

/// Keeps a font's items, since the feature is on.
#[cfg(feature = "fonts")]
#[doc(hidden)]
#[macro_export]
macro_rules! __with_fonts {
    ({ $($items:tt)* } $failure:ident { $($stand_ins:tt)* }) => { $($items)* };
}

/// Fails, since the feature is off.
#[cfg(not(feature = "fonts"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __with_fonts {
    ($($arguments:tt)*) => {
        $crate::__private::without_feature! {
            "a font needs the feature `fonts` of sheet-runtime: add `features = [\"fonts\"]` to \
             that dependency"
            $($arguments)*
        }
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

/// Keeps what only live art needs, since the feature is on.
#[cfg(feature = "live")]
#[doc(hidden)]
#[macro_export]
macro_rules! __if_live {
    ($($items:tt)*) => { $($items)* };
}

/// Drops it, since the feature is off.
#[cfg(not(feature = "live"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __if_live {
    ($($items:tt)*) => {};
}
