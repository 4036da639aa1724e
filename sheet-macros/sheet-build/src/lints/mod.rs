//! The lints that look at the model. They know no format.
//!
//! The others are raised where their facts are: by a file's reader, as the variants are named, or
//! as `sheet-codegen` converts the pixels.

mod overlap;
mod pages;
mod pixels;
mod sprites;
mod trims;

pub use pages::check_pages;
pub use pixels::{check_looks, check_pixels, needs_pixels};
pub use sprites::check_sprites;
pub use trims::check_losses;
