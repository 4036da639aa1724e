//! The bytes of an image file to its pixels.

use sheet_model::image_file::Kind;
use sheet_model::picture::Picture;

use super::{bmp, png};

/// Decodes a PNG or a BMP whose header has been found to give `size`, which is within the limits.
/// The error is the reason, for a message.
pub fn decode(kind: Kind, size: (u32, u32), bytes: &[u8]) -> Result<Picture, String> {
    match kind {
        Kind::Png => png::decode(bytes, size),
        Kind::Bmp => bmp::decode(bytes, size)
            .ok_or_else(|| "it is damaged, or a kind of BMP that is not read".into()),
        Kind::Aseprite => Err("it is an Aseprite file".into()),
        Kind::Other(name) => Err(format!("it is {name}, and only PNG and BMP are decoded")),
    }
}
