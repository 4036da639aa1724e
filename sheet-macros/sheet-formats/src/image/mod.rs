//! Image files: finding them, measuring them and decoding them.

pub mod aseprite;
mod bmp;
mod content;
mod find;
pub mod nine_patch;
mod pages;
mod png;

use sheet_model::image_file::Kind;
use sheet_model::picture::Picture;

pub use self::content::{GIT_LFS_POINTER, content_of};
pub use self::find::{Finder, Needs, find_named, with_stem_of};
pub use self::pages::{decode_page, decode_pages, embed, missing_image, unreadable_image};
pub use self::png::{encode as encode_png, to_png};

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
