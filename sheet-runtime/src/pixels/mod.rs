//! Software drawing.
//!
//! A decoder takes an image apart, and hands runs of its pixels to a sink. Decoders know the stored
//! layouts and no destination, and sinks know a destination and no layout. So a new layout is a
//! decoder, and a new destination or an effect is a sink.
//!
//! Each line imports only from itself and from the lines above it:
//!
//! | Modules | Job |
//! |---|---|
//! | `sealed`, `word`, `cast`, `index` | what a buffer is made of, and counting in one |
//! | `encoding`, `format` | the types that say how pixels are stored, and each format's arithmetic |
//! | `plane`, `surface` | where in a buffer a pixel is |
//! | `options`, `layout`, `shape`, `image`, `consoles` | an image, and where it goes |
//! | `run`, `spans`, `sink` | what a decoder hands over |
//! | `decode` | the decoders |
//! | `paint` | the sinks that draw on a surface |
//! | `canvas`, `bit_planes` | the public way in |
//! | `effects` | more ways in, each with its sink |
//! | `maps` | a map's layers, tile by tile |
//! | `stencil` | the short way for a glyph of alphas |

mod bit_planes;
pub(crate) mod canvas;
mod cast;
mod consoles;
pub(crate) mod decode;
pub mod effects;
pub mod encoding;
mod fill;
pub mod format;
pub(crate) mod image;
mod index;
pub(crate) mod layout;
mod lent;
#[cfg(feature = "maps")]
mod maps;
pub(crate) mod options;
mod paint;
mod plane;
pub(crate) mod run;
pub(crate) mod sealed;
pub(crate) mod shape;
pub(crate) mod sink;
mod spans;
#[cfg(feature = "fonts")]
pub(crate) mod stencil;
mod surface;
mod word;
