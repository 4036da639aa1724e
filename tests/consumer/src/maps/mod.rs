//! Maps, from the macro and from a build script.

mod backgrounds;
mod classes;
mod entities;
mod hexagons;
mod items;
mod ldtk_types;
mod live;
mod signatures;
mod traits;
mod values;
mod worlds;
