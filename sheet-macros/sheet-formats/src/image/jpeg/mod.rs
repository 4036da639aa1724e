//! JPEG. Which way up it is can be read without the feature `jpeg`, so that the feature changes no
//! sprite's size.

#[cfg(feature = "jpeg")]
mod pixels;
mod segments;

#[cfg(feature = "jpeg")]
pub use self::pixels::decode;
use super::exif::SIGNATURE;

const EXIF_MARKER: u8 = 0xE1;

/// The file's Exif data.
pub fn exif(bytes: &[u8]) -> Option<&[u8]> {
    segments::segments(bytes)
        .filter(|segment| segment.marker == EXIF_MARKER)
        .find_map(|segment| segment.body.strip_prefix(SIGNATURE))
}
