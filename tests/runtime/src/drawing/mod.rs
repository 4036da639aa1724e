//! Sprites on a canvas and through embedded-graphics, with every option.

pub mod canvas;
mod colors;
mod effects;
mod graphics;
mod graphics_colors;
pub mod reference;
mod smoothing;
mod stretching;
mod strips;
