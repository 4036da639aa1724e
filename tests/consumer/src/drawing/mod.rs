//! Images on a canvas, and through embedded-graphics.

mod canvas;
mod effects;
mod graphics;
mod signatures;
mod traits;
