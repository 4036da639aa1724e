//! The traits of the build script API's types.

use core::error::Error;
use core::fmt::{Debug, Display};
use core::hash::Hash;

use sheet_build::{Builder, Colors, Dither, FrameTable, Lint, Names, Order, Packer, PixelFormat};

use crate::checks::Auto;

assert_traits!([Auto + Clone + Debug + 'static] Builder, Packer);
assert_traits!([Auto + Clone + Error + 'static] sheet_build::Error);
assert_traits!([Auto + Clone + Debug + PartialEq + 'static] FrameTable);
assert_traits!([Auto + Copy + Debug + Display + Eq + Hash + 'static]
    sheet_build::Alpha, sheet_build::Encoding, sheet_build::Format, Lint, Order, PixelFormat,
);

assert_traits!([Auto + Copy + Debug + Display + Eq + Hash + 'static] Dither, Names);
assert_traits!([Auto + Clone + Debug + Eq + From<u32> + 'static] Colors);
