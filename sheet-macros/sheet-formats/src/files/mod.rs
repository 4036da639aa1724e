//! Opening files, and finding them in folders.

mod encoding;
mod missing;
mod opening;
#[cfg(feature = "walk")]
mod walk;
mod watching;

pub use encoding::decode;
pub use missing::cannot_read;
pub use opening::{Files, names_in};
#[cfg(feature = "walk")]
pub use walk::{Aliases, walk};
pub use watching::{depend_on_folder, watch_variable};
