//! Maps, from the macro and from a build script.

mod backgrounds;
mod classes;
mod items;
mod signatures;
mod traits;
mod values;
