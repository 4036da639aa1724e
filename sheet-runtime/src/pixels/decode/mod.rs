//! The decoders, each beside the description of its layout. `sheet-codegen` has the encoders.
//!
//! Every layout starts with *texels*, the stored values of pixels or of colours: see [`texels`].

mod dense;
mod lookup;
mod own_colors;
mod packed;
mod paletted;
pub(crate) mod runs;
pub(crate) mod spans;
mod texels;
mod tiles;

use super::encoding::{Alpha, Encoding};
use super::format::Format;
use super::image::Image;
use super::layout::Layout;
use super::sink::Sink;

/// Whether a format's texels can be copied to a canvas's buffer as they are.
#[cfg(feature = "maps")]
#[inline(always)]
pub(super) const fn stores_words<F: Format>() -> bool {
    texels::Texels::<F>::ARE_WORDS
}

/// Hands `image`'s visible pixels to `sink`.
///
/// A decoder first tests constants of the image's type, and returns if no image of that type has
/// its layout. So a program links only the loops that it can need.
#[inline(always)]
pub(crate) fn decode<F: Format, E: Encoding, A: Alpha>(
    image: &Image<'_, F, E, A>,
    sink: &mut impl Sink<F::Color>,
) {
    match image.layout {
        Layout::Opaque => dense::opaque(image, sink),
        Layout::Keyed => dense::keyed(image, sink),
        Layout::BitMask => dense::bit_mask(image, sink),
        Layout::AlphaPlane => dense::alpha_plane(image, sink),
        Layout::OwnAlpha => dense::own_alpha(image, sink),
        Layout::Spans | Layout::Runs => decode_short_runs(image, sink),
        Layout::Paletted => paletted::decode(image, sink),
        Layout::Packed | Layout::PackedKeyed | Layout::PackedWithPlane => {
            packed::decode(image, sink)
        }
        Layout::Tiles => tiles::decode(image, sink),
    }
}

/// The part of [`decode`] for a layout that [has short runs](Layout::has_short_runs). An encoding
/// has at most one such layout.
#[inline(always)]
pub(super) fn decode_short_runs<F: Format, E: Encoding, A: Alpha>(
    image: &Image<'_, F, E, A>,
    sink: &mut impl Sink<F::Color>,
) {
    if E::HAS_SPANS {
        spans::decode(image, sink);
    } else if E::IS_COMPRESSED {
        runs::decode(image, sink);
    }
}
