//! Other crates can't name this trait, so they can't implement the public traits that require it.

pub trait Sealed {}
