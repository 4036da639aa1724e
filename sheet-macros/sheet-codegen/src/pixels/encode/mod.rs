//! The choice of a sprite's layout.
//!
//! The runtime's `image::layouts` explains each layout's bytes, in a file of the same name as here.

mod alpha_runs;
mod blob;
mod bookmarks;
mod dense;
mod own_colors;
mod packed;
mod paletted;
mod runs;
mod spans;
mod tiles;

use sheet_model::encoding::{Encoding, EncodingTwin};
use sheet_model::keyword::HasTwin;
use sheet_model::picture::Picture;
use sheet_model::pixel_format::HasFacts;

pub use self::blob::{Blob, Encoded, Layout, Transparency};
use self::own_colors::ColorRuns;
use super::banks::Bank;
use super::palette::Palette;
use super::plan::Plan;
use super::texels::Texels;

/// Past this width, testing each pixel for a key costs a Cortex-M0 more than starting on spans does.
const NARROW_TILE: usize = 24;

/// Whether an encoding stores only the rect around a sprite's visible pixels.
pub fn trims(encoding: Encoding) -> bool {
    match encoding.twin() {
        EncodingTwin::Fastest | EncodingTwin::Smallest => true,
        EncodingTwin::Raw | EncodingTwin::Packed | EncodingTwin::Tiles => false,
    }
}

/// Encodes a sprite that has been recoloured. Only tiles have a use for its `bank`.
pub fn encode(
    picture: &Picture,
    plan: &Plan,
    palette: Option<&Palette>,
    bank: &Bank,
    encoding: Encoding,
) -> Encoded {
    let texels = || Texels::of(picture, *plan, palette);
    match encoding.twin() {
        EncodingTwin::Fastest if plan.is_for_stencils() => packed::encode(texels()),
        EncodingTwin::Smallest if plan.is_for_stencils() => smallest_stencil(texels()),
        EncodingTwin::Fastest => fastest(&texels()),
        EncodingTwin::Smallest => smallest(&texels()),
        EncodingTwin::Raw => raw(&texels()),
        EncodingTwin::Packed => packed::encode(texels()),
        EncodingTwin::Tiles => {
            let indices = bank.indices(picture, plan);
            tiles::encode(&indices, picture.width as usize, plan.format.bits(), bank.number)
        }
    }
}

fn raw(texels: &Texels) -> Encoded {
    dense::encode(texels, dense::for_hardware(texels))
}

fn fastest(texels: &Texels) -> Encoded {
    // One-bit rows are drawn eight pixels at a time, which no span can beat.
    if texels.are_opaque() || texels.are_bits() {
        return dense::encode(texels, dense::compact(texels));
    }
    // The cost of spans is counted in pixels of a dense row. The target is unknown, so it lies
    // between their cost on a desktop, where whole words use vectors, and on a microcontroller.
    let spans = spans::find(texels);
    let has_vectors = texels.are_words() && (texels.translucent == 0 || texels.hold_alpha());
    let cost =
        if has_vectors { 14 * spans.len() + 2 * texels.translucent } else { 5 * spans.len() };
    if cost > texels.values.len() {
        let transparency = dense::compact(texels);
        // For this encoding, the runtime leaves out the loop that masks whole words.
        let is_left_out = transparency == Transparency::BitMask && texels.are_words();
        if !is_left_out {
            return dense::encode(texels, transparency);
        }
    }
    let spans = spans::encode(texels, &spans);
    keyed_tile(texels, spans.blob.bytes.len()).unwrap_or(spans)
}

/// A narrow tile as keyed rows, if those take no more bytes than its spans.
///
/// A row of a map's cells is clipped once for all such tiles, which repays their keyed pixels.
fn keyed_tile(texels: &Texels, span_bytes: usize) -> Option<Encoded> {
    let is_narrow_tile = texels.plan.is_for_linked_tiles && texels.width <= NARROW_TILE;
    let row_bytes = texels.values.len() * texels.bits() / 8;
    if !is_narrow_tile || !texels.are_words() || row_bytes > span_bytes {
        return None;
    }
    let transparency = dense::compact(texels);
    matches!(transparency, Transparency::Keyed(_)).then(|| dense::encode(texels, transparency))
}

/// A glyph of alphas has one of two layouts, so that one bit of its record can say which.
fn smallest_stencil(texels: Texels) -> Encoded {
    let runs = alpha_runs::encode(&texels);
    let rows = packed::encode(texels);
    if runs.blob.bytes.len() < rows.blob.bytes.len() { runs } else { rows }
}

/// Tries each layout. Of two that take the same bytes, the earlier is kept.
fn smallest(texels: &Texels) -> Encoded {
    let mut best = dense::encode(texels, dense::compact(texels));
    let dense_len = best.blob.bytes.len();
    let color_runs = ColorRuns::of(texels);
    let runs = runs::Encoder::new(texels, &color_runs);
    // Runs of alphas have no bookmarks, so each strip of a large sprite would start from its top.
    let is_large = bookmarks::is_large(texels.width, texels.values.len() / texels.width.max(1));
    let of_alphas =
        (texels.plan.format.is_alpha_only() && !is_large).then(|| alpha_runs::encode(texels));
    for other in [runs.plain(), paletted::encode(texels, &color_runs), of_alphas] {
        if let Some(other) = other
            && other.blob.bytes.len() < best.blob.bytes.len()
        {
            best = other;
        }
    }
    // A font is stored for its size, and few glyphs are tall enough to gain by bookmarks.
    if !matches!(best.layout, Layout::Runs) || texels.plan.is_for_glyphs {
        return best;
    }
    // Blobs are linked at multiples of 4.
    let len = best.blob.bytes.len();
    let most = (len + len / bookmarks::SHARE).min(dense_len) / 4 * 4;
    runs.bookmarked(most).unwrap_or(best)
}
