//! The unit in which pixels pass from a decoder to a sink.

/// A horizontal run of pixels, measured from the top left of an image's stored pixels.
#[derive(Clone, Copy)]
pub(crate) struct Run {
    pub(crate) x: usize,
    pub(crate) y: usize,
    pub(crate) len: usize,
}
