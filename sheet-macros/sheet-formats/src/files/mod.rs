//! Opening files, and finding them in folders.

mod changes;
mod encoding;
mod missing;
mod opening;
mod snapshot;
mod walk;
mod watching;

pub use encoding::decode;
pub use missing::cannot_read;
pub use opening::Files;
pub use snapshot::Snapshot;
pub use walk::{Aliases, walk};
pub use watching::{depend_on_folder, watch_variable};
