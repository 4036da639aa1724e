//! Checks that are made while compiling.

use core::panic::{RefUnwindSafe, UnwindSafe};

/// The auto traits, which a private field can take away.
pub trait Auto: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}
impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> Auto for T {}

/// Compiles only if each of the types has the bounds.
macro_rules! assert_traits {
    ([$($bounds:tt)*] $($type:ty),+ $(,)?) => {
        const _: () = {
            const fn has<T: $($bounds)*>() {}
            $(has::<$type>();)+
        };
    };
}

/// Compiles only if the type has each function, with those types. `This` stands for the type.
///
/// A test that calls with literals would still compile if an `i32` became an `i64`. This doesn't.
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

/// Compiles only if the iterator can be copied, sent and kept.
pub fn count_twice(items: impl Iterator + Clone + Send + Sync + 'static) -> usize {
    items.clone().count() + items.count()
}
