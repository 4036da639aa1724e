//! The macros that users call, and those that generated code does.

mod features;
#[cfg(feature = "macros")]
mod include_font;
#[cfg(feature = "macros")]
mod include_map;
#[cfg(feature = "macros")]
mod include_sheet;
#[cfg(feature = "macros")]
mod include_world;
