//! Software drawing.
//!
//! An [`Image`](image::Image) is taken apart by a decoder in [`decode`], which hands runs of
//! pixels to a [`Sink`](sink::Sink). The sinks in [`paint`] put them on a canvas.

pub(crate) mod canvas;
pub(crate) mod cast;
pub(crate) mod decode;
pub mod encoding;
pub mod format;
pub(crate) mod image;
mod index;
pub(crate) mod options;
mod paint;
mod plane;
pub(crate) mod sink;

mod sealed {
    pub trait Sealed {}
}
