//! JPEG. Which way up it is can be read without the feature `jpeg`, so that the feature changes no
//! sprite's size.

mod orientation;
#[cfg(feature = "jpeg")]
mod pixels;
mod segments;

pub use self::orientation::upright;
#[cfg(feature = "jpeg")]
pub use self::pixels::decode;
