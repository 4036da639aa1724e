//! Each page of the manual, as doc tests.

#[cfg(doctest)]
include!(concat!(env!("OUT_DIR"), "/pages.rs"));

/// The tutorial's programs are compiled with the examples' recipe, so that must be the one it shows.
///
/// ```
/// let recipe = include_str!("../../../examples/assets/runner.sheet.toml");
/// assert!(include_str!("../../../docs/tutorial.md").contains(&format!("toml\n{recipe}`")));
/// ```
#[cfg(doctest)]
mod tutorial_recipe {}
