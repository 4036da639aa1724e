//! Results that are kept from one build to the next, under a digest of all that they depend on.

mod digest;
mod store;

pub use digest::{Digest, Key};
pub use store::Cache;
