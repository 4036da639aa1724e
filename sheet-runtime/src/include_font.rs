//! The public face of the macro for fonts.

/// Reads a font while compiling, and makes a module of constants from it.
#[macro_export]
macro_rules! include_font {
    ($($arguments:tt)*) => {
        $crate::__private::include_sheet! { font $crate; $($arguments)* }
    };
}
