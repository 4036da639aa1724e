//! The lints that look at the model. They know no format.
//!
//! Four lints are raised where their facts are: `blank_line` and `unknown_key` by a file's reader,
//! `name_collision` in `variants`, and `lost_sprite` as `sheet-codegen` converts the pixels.

mod overlap;
mod pages;
mod pixels;
mod sprites;

pub use pages::check_pages;
pub use pixels::{check_pixels, needs_pixels};
pub use sprites::check_sprites;
