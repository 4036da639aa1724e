//! Maps: what they say, and how they are drawn.

mod backgrounds;
mod drawing;
pub mod facts;
mod objects;
