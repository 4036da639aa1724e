//! What a sheet says of its sprites: their names, rects and frames.

mod frames;
mod geometry;
mod names;
mod quads;
