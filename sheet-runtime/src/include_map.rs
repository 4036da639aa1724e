//! The public face of the macro for maps.

/// Reads a map while compiling, and makes a module of constants from it.
#[macro_export]
macro_rules! include_map {
    ($($arguments:tt)*) => {
        $crate::__private::include_sheet! { map $crate; $($arguments)* }
    };
}
