//! Rects, and the ways to place one. Nothing here knows of pixels or of sheets.

pub(crate) mod angle;
pub(crate) mod borders;
pub(crate) mod flip;
pub(crate) mod grid;
pub(crate) mod options;
pub(crate) mod orientation;
pub(crate) mod rect;
