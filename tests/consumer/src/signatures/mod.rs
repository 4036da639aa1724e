//! The argument types, result type and `const`-ness of each function since the first release.
//!
//! A test that calls with literals would still compile if an `i32` became an `i64`. These don't.

#![allow(dead_code, reason = "these only have to compile")]
#![allow(clippy::pedantic, reason = "the signatures are not this crate's to choose")]

/// Compiles only if the type has each function, with those types. `This` stands for the type.
macro_rules! signatures {
    (impl $type:ty;) => {};
    (
        impl $type:ty;
        const fn $name:ident($($argument:ident: $kind:ty),*) $(-> $result:ty)?;
        $($rest:tt)*
    ) => {
        signatures!(@one [const] $type; $name($($argument: $kind),*) $(-> $result)?);
        signatures!(impl $type; $($rest)*);
    };
    (
        impl $type:ty;
        fn $name:ident($($argument:ident: $kind:ty),*) $(-> $result:ty)?;
        $($rest:tt)*
    ) => {
        signatures!(@one [] $type; $name($($argument: $kind),*) $(-> $result)?);
        signatures!(impl $type; $($rest)*);
    };
    (
        @one [$($const:tt)?] $type:ty;
        $name:ident($($argument:ident: $kind:ty),*) $(-> $result:ty)?
    ) => {
        const _: () = {
            type This = $type;
            $($const)? fn $name($($argument: $kind),*) $(-> $result)? {
                <$type>::$name($($argument),*)
            }
        };
    };
}

mod building;
mod drawing;
mod fonts;
mod maps;
mod playback;
