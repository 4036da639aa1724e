//! Maps: what they say, and how they are drawn.

mod backgrounds;
mod changes;
mod covered;
mod drawing;
pub mod facts;
mod grids;
mod levels;
mod loose_tiles;
mod objects;
mod reference;
mod solids;
