//! Stored data, which must keep opening.
//!
//! The files in `assets/saved` are as a release wrote or read them. Never edit or regenerate one:
//! a new version of a format gets a new file beside the old.

mod atlases;
mod bundles;
mod games;
mod recipe_keys;
mod recipes;
