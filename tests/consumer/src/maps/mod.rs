//! Maps, from the macro and from a build script.

mod backgrounds;
mod classes;
mod hexagons;
mod items;
mod signatures;
mod traits;
mod values;
