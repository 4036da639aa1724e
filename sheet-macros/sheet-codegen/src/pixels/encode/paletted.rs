//! A sprite's own few colours, and a short index for each pixel.

use super::blob::{Encoded, Layout, put};
use super::own_colors::{ColorRuns, TRANSPARENT, start_blob};
use crate::pixels::texels::Texels;

/// Returns `None` for a sprite with more than 255 colours.
pub fn encode(texels: &Texels, ColorRuns { runs, colors }: &ColorRuns) -> Option<Encoded> {
    let visible_colors = &colors[1..];
    let count = u8::try_from(visible_colors.len()).ok()?;
    // An invisible pixel has the index after the last colour's.
    let needed = usize::from(count) + usize::from(texels.invisible > 0);
    let mut index_bits = 1;
    while needed > 1 << index_bits {
        index_bits *= 2;
    }

    let mut indices = Vec::with_capacity(texels.values.len());
    for run in runs {
        let index = if run.color as usize == TRANSPARENT { count.into() } else { run.color - 1 };
        indices.resize(indices.len() + run.len as usize, index);
    }
    let mut blob = start_blob(texels, visible_colors);
    put(&mut blob.bytes, &indices, index_bits);
    blob.bytes.extend_from_slice(&[count, index_bits as u8]);
    Some(Encoded { layout: Layout::Paletted, blob })
}
