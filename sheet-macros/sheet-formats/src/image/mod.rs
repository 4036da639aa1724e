//! Image files: finding them, measuring them and decoding them.

mod apng;
pub mod aseprite;
mod attach;
mod bands;
mod bmp;
mod content;
mod decode;
mod exif;
mod feature;
mod filter;
mod find;
mod gif;
mod jpeg;
pub mod nine_patch;
mod outline;
mod pages;
mod png;
mod search;
pub mod svg;
pub mod whole;

pub use self::attach::attach_images;
pub use self::content::{GIT_LFS_POINTER, content_of, content_of_bytes};
pub use self::decode::{DECODED_KINDS, decode};
pub use self::feature::MissingFeature;
pub use self::find::{Finder, Needs};
pub use self::pages::{
    can_decode, decode_page, decode_pages, embed, missing_image, unreadable_image,
};
pub use self::png::{to_png, to_png_with, to_quick_png};
pub use self::search::{EXTENSIONS, OtherStems, find_named, with_stem_of};
