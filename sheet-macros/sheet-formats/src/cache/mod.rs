//! Results that are kept from one build to the next, under a digest of all that they depend on.

mod digest;
mod record;
mod store;

pub use digest::{Digest, Key};
pub use record::{RecordReader, RecordWriter};
pub use store::Cache;
