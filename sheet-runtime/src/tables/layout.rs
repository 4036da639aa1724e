//! The guard against tables that another version of `sheet-build` wrote.
//!
//! Cargo can't pin a build dependency to this crate, and tables that are misread draw garbage.

/// The version of all that generated code stores. Each module asserts that it was written for it.
///
/// Raise it, with its namesake in `sheet-codegen`'s `emit::layout`, whenever stored bytes or the
/// hidden items change their meaning.
pub const LAYOUT: u32 = 2;
