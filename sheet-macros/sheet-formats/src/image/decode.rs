//! The bytes of an image file to its pixels.

use sheet_model::image_file::Kind;
use sheet_model::memory::{Memory, try_remembered};
use sheet_model::picture::Picture;

use super::{bmp, gif, png};

/// The end of a message about any other kind of image.
pub const DECODED_KINDS: &str = "only PNG, BMP, GIF and JPEG are decoded";

/// Like [`decode`], unless these bytes have been decoded before.
pub(super) fn remembered(
    kind: Kind,
    size: (u32, u32),
    bytes: &[u8],
    memory: &dyn Memory,
) -> Result<Picture, String> {
    let header = format!("{:?}", (kind, size));
    try_remembered(memory, "image", &[header.as_bytes(), bytes], || decode(kind, size, bytes))
}

/// Decodes an image whose header has been found to give `size`, which is within the limits. An
/// animation gives its first frame, and a JPEG its pixels as they are stored.
///
/// The error is the reason, for a message.
pub fn decode(kind: Kind, size: (u32, u32), bytes: &[u8]) -> Result<Picture, String> {
    match kind {
        Kind::Png => png::decode(bytes, size),
        Kind::Bmp => bmp::decode(bytes, size)
            .ok_or_else(|| "it is damaged, or a kind of BMP that is not read".into()),
        Kind::Gif => gif::first_frame(bytes, size),
        #[cfg(feature = "jpeg")]
        Kind::Jpeg => super::jpeg::decode(bytes, size),
        #[cfg(not(feature = "jpeg"))]
        Kind::Jpeg => Err(super::feature::MissingFeature::JPEG.reason()),
        Kind::Aseprite => Err("it is an Aseprite file".into()),
        Kind::Other(name) => Err(format!("it is {name}, and {DECODED_KINDS}")),
    }
}
