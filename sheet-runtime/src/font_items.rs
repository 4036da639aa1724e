//! What a font's generated code is made of, and its error where the feature `fonts` is off.

pub use crate::__with_fonts as with_fonts;
#[cfg(feature = "fonts")]
pub use crate::font::{
    face::{CharRange, Face},
    numbers::Numbers,
    pictures::{ImageTables, glyph_frames, glyph_images},
    typeface::new_font,
};

/// Keeps a font's items. A build script can generate them for a runtime that has no fonts.
#[cfg(feature = "fonts")]
#[doc(hidden)]
#[macro_export]
macro_rules! __with_fonts {
    ({ $($items:tt)* } $failure:ident { $($stand_ins:tt)* }) => { $($items)* };
}

/// Replaces a font's items with stand-ins, whose type is the one error.
#[cfg(not(feature = "fonts"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __with_fonts {
    ({ $($items:tt)* } $failure:ident { $($stand_ins:tt)* }) => {
        // Only as an expression does the error spoil the type, so that its uses add no more.
        type $failure = [();
            ::core::compile_error!(
                "a font needs the feature `fonts` of sheet-runtime: add `features = [\"fonts\"]` to \
                 that dependency"
            )];
        $($stand_ins)*
    };
}
