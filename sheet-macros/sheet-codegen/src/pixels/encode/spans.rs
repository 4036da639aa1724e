//! Only the visible pixels, and a list of where each stretch of them goes.

use super::blob::{Blob, Encoded, Layout, put};
use crate::pixels::texels::{Texels, with_alpha};

/// Set in the length of a span whose pixels are translucent.
const TRANSLUCENT: u32 = 0x8000;

/// A stretch of one row whose pixels are all opaque, or all translucent.
pub struct Span {
    x: usize,
    y: usize,
    len: usize,
    is_translucent: bool,
}

pub fn find(texels: &Texels) -> Vec<Span> {
    let mut spans = Vec::new();
    for (y, alphas) in texels.alphas.chunks(texels.width.max(1)).enumerate() {
        let mut end = 0;
        while end < alphas.len() {
            let x = end;
            let is_visible = alphas[x] != 0;
            let is_opaque = alphas[x] == u8::MAX;
            while end < alphas.len()
                && (alphas[end] != 0) == is_visible
                && (alphas[end] == u8::MAX) == is_opaque
            {
                end += 1;
            }
            if is_visible {
                spans.push(Span { x, y, len: end - x, is_translucent: !is_opaque });
            }
        }
    }
    spans
}

pub fn encode(texels: &Texels, spans: &[Span]) -> Encoded {
    let hold_alpha = texels.hold_alpha();
    let mut values = Vec::new();
    let mut alphas = Vec::new();
    let mut fields = Vec::new();
    for &Span { x, y, len, is_translucent } in spans {
        let start = y * texels.width + x;
        let span_values = &texels.values[start..start + len];
        if !is_translucent {
            values.extend_from_slice(span_values);
            fields.extend_from_slice(&[x as u32, y as u32, len as u32]);
            continue;
        }
        let span_alphas = &texels.alphas[start..start + len];
        if hold_alpha {
            let mut at = 0;
            while at < len {
                values.push(with_alpha(span_values[at], span_alphas[at]));
                at += 1;
            }
        } else {
            values.extend_from_slice(span_values);
            alphas.extend_from_slice(span_alphas);
        }
        fields.extend_from_slice(&[x as u32, y as u32, len as u32 | TRANSLUCENT]);
    }

    let mut bytes = Vec::new();
    put(&mut bytes, &values, texels.bits());
    let first_alpha = bytes.len() as u32;
    bytes.append(&mut alphas);
    bytes.resize(bytes.len().next_multiple_of(2), 0);
    let first_span = bytes.len() as u32;
    put(&mut bytes, &fields, 16);
    put(&mut bytes, &[first_alpha, first_span], 32);
    Encoded { layout: Layout::Spans, blob: Blob { bytes, texels: values.len() } }
}
