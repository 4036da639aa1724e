//! Whole rows, with a key, a mask, an alpha or no transparency at all.

use sheet_model::encoding::AlphaTwin;
use sheet_model::keyword::HasTwin;
use sheet_model::pixel_format::{HasFacts, PixelFormat};

use super::{Encoded, Layout, put};
use crate::pixels::Blob;
use crate::pixels::convert::{Texels, with_alpha};

/// The layout that `Image::bytes` documents, in which no colour is a key.
pub fn for_hardware(texels: &Texels) -> Layout {
    match (texels.plan.alpha.twin(), texels.transparent_index) {
        _ if texels.invisible + texels.translucent == 0 => Layout::Opaque,
        (AlphaTwin::Blend, _) if texels.plan.format == PixelFormat::Rgba8888 => Layout::OwnAlpha,
        (AlphaTwin::Blend, _) => Layout::AlphaPlane,
        (AlphaTwin::Mask, Some(index)) => Layout::Keyed(index),
        (AlphaTwin::Mask, None) => Layout::BitMask,
    }
}

/// The dense layout with the fewest bytes, which also draws fastest.
pub fn compact(texels: &Texels) -> Layout {
    match (texels.translucent, texels.invisible) {
        (0, 0) => Layout::Opaque,
        (0, _) => match texels.transparent_index.or_else(|| unused_key(texels)) {
            Some(key) => Layout::Keyed(key),
            None if texels.hold_alpha() => Layout::OwnAlpha,
            None => Layout::BitMask,
        },
        _ if texels.hold_alpha() => Layout::OwnAlpha,
        _ => Layout::AlphaPlane,
    }
}

fn repeated(byte: u8, bits: usize) -> u32 {
    u32::from_le_bytes([byte; 4]) >> (32 - bits.max(8))
}

/// A byte that, repeated, is no visible pixel. Such a key is the same in either byte order.
fn unused_key(texels: &Texels) -> Option<u8> {
    if texels.bits() < 8 || texels.plan.format.is_indexed() {
        return None;
    }
    let (values, alphas, ones) =
        (texels.values.as_slice(), texels.alphas.as_slice(), repeated(1, texels.bits()));
    let (mut is_used, mut at) = ([false; 256], 0);
    while at < values.len() {
        if alphas[at] != 0 && values[at] == (values[at] & 0xFF) * ones {
            is_used[values[at] as usize & 0xFF] = true;
        }
        at += 1;
    }
    is_used.iter().position(|is_used| !is_used).map(|key| key as u8)
}

pub fn encode(texels: &Texels, layout: Layout) -> Encoded {
    let (width, bits) = (texels.width.max(1), texels.bits());
    let (mut bytes, mut plane) = (Vec::new(), Vec::new());
    let mut scratch = vec![0; width];
    let (row, key) = (
        scratch.as_mut_slice(),
        if let Layout::Keyed(key) = layout { repeated(key, bits) } else { 0 },
    );
    for (values, alphas) in texels.values.chunks(width).zip(texels.alphas.chunks(width)) {
        let mut x = 0;
        while x < width {
            row[x] = match layout {
                Layout::Keyed(_) if alphas[x] == 0 => key,
                Layout::OwnAlpha => with_alpha(values[x], alphas[x]),
                Layout::BitMask => (alphas[x] != 0) as u32,
                _ => values[x],
            };
            x += 1;
        }
        put(&mut bytes, if layout == Layout::BitMask { values } else { row }, bits);
        match layout {
            Layout::BitMask => put(&mut plane, row, 1),
            Layout::AlphaPlane => plane.extend_from_slice(alphas),
            _ => {}
        }
    }
    bytes.append(&mut plane);
    Encoded { layout, blob: Blob { bytes, texels: texels.values.len() } }
}
