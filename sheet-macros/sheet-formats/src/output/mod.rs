//! The one place where files are written, and which decides what may be replaced.
//!
//! A writer replaces only what it wrote itself, a file with the same bytes, or anything in
//! `OUT_DIR`, unless it is forced. It never replaces an input. Each file is replaced whole or not
//! at all, and nothing is left behind.

mod batch;
mod rule;
mod scratch;
mod seal;

pub use self::batch::Batch;
pub use self::rule::{Refusal, Replace, is_in_out_dir};
pub use self::scratch::{Scratch, clean_up_and_exit};
pub use self::seal::Writer;
