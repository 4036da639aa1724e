//! Opening files, and finding them in folders.

mod encoding;
mod missing;
mod opening;
#[cfg(feature = "walk")]
mod walk;

pub use encoding::decode;
pub use missing::cannot_read;
pub use opening::Files;
#[cfg(feature = "walk")]
pub use walk::{Aliases, walk};
