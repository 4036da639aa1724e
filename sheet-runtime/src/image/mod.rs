//! A sprite's pixels, and the first half of the route to the screen: a layout yields pieces.

pub(crate) mod block;
mod consoles;
pub(crate) mod layout;
pub(crate) mod layouts;
pub(crate) mod piece;
pub(crate) mod shape;
pub(crate) mod stretches;
pub(crate) mod texels;
pub(crate) mod value;
pub(crate) mod window;
