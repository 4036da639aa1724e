//! Only the visible pixels, and a list of where each stretch of them goes.

use super::{Encoded, Layout, put};
use crate::pixels::Blob;
use crate::pixels::convert::{Texels, with_alpha};

/// Set in the length of a span whose pixels are translucent.
const SOFT: u32 = 0x8000;

pub struct Span {
    x: usize,
    y: usize,
    len: usize,
    is_soft: bool,
}

pub fn find(texels: &Texels) -> Vec<Span> {
    let mut spans = Vec::new();
    for (y, row) in texels.alphas.chunks(texels.width.max(1)).enumerate() {
        let mut end = 0;
        while end < row.len() {
            let (x, is_visible, is_solid) = (end, row[end] != 0, row[end] == u8::MAX);
            while end < row.len()
                && (row[end] != 0) == is_visible
                && (row[end] == u8::MAX) == is_solid
            {
                end += 1;
            }
            if is_visible {
                spans.push(Span { x, y, len: end - x, is_soft: !is_solid });
            }
        }
    }
    spans
}

pub fn encode(texels: &Texels, spans: &[Span]) -> Encoded {
    let (mut values, mut alphas, mut places) = (Vec::new(), Vec::new(), Vec::new());
    for &Span { x, y, len, is_soft } in spans {
        let range = y * texels.width + x..y * texels.width + x + len;
        if is_soft && texels.hold_alpha() {
            values.extend(range.map(|at| with_alpha(texels.values[at], texels.alphas[at])));
        } else {
            values.extend_from_slice(&texels.values[range.clone()]);
            alphas.extend_from_slice(if is_soft { &texels.alphas[range] } else { &[] });
        }
        places.extend_from_slice(&[
            x as u32,
            y as u32,
            len as u32 | if is_soft { SOFT } else { 0 },
        ]);
    }
    let mut bytes = Vec::new();
    put(&mut bytes, &values, texels.bits());
    let first_alpha = bytes.len() as u32;
    bytes.append(&mut alphas);
    bytes.resize(bytes.len().next_multiple_of(2), 0);
    let first_span = bytes.len() as u32;
    put(&mut bytes, &places, 16);
    put(&mut bytes, &[first_alpha, first_span], 32);
    Encoded { layout: Layout::Spans, blob: Blob { bytes, texels: values.len() } }
}
