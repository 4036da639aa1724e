//! Whole rows, with a key, a mask, an alpha or no transparency at all.

use sheet_model::pixel_format::HasFacts;

use super::blob::{Blob, Encoded, Layout, Transparency, put};
use crate::pixels::texels::{Texels, with_alpha};

/// The kind that `Image::bytes` documents, in which no colour is a key.
pub fn for_hardware(texels: &Texels) -> Transparency {
    if texels.are_opaque() {
        return Transparency::Opaque;
    }
    if texels.plan.format.is_alpha_only() {
        return Transparency::OwnAlpha;
    }
    if texels.plan.blends() {
        // An unused fourth byte stays 0 here, since hardware may read it.
        let has_own_alpha = !texels.plan.format.is_indexed() && texels.plan.color.has_alpha();
        return if has_own_alpha { Transparency::OwnAlpha } else { Transparency::AlphaPlane };
    }
    match texels.transparent_index {
        Some(index) => Transparency::Keyed(index),
        None => Transparency::BitMask,
    }
}

/// The kind with the fewest bytes, which also draws fastest.
pub fn compact(texels: &Texels) -> Transparency {
    if texels.are_opaque() {
        return Transparency::Opaque;
    }
    if texels.translucent == 0
        && let Some(key) = texels.transparent_index.or_else(|| unused_key(texels))
    {
        return Transparency::Keyed(key);
    }
    if texels.hold_alpha() {
        Transparency::OwnAlpha
    } else if texels.translucent == 0 {
        Transparency::BitMask
    } else {
        Transparency::AlphaPlane
    }
}

/// A texel of so many bits, each of whose bytes is `byte`.
fn repeated(byte: u8, bits: usize) -> u32 {
    u32::from_le_bytes([byte; 4]) >> (32 - bits.max(8))
}

/// A byte that, repeated, is no visible pixel. Such a key is the same in either byte order.
fn unused_key(texels: &Texels) -> Option<u8> {
    if !texels.are_words() {
        return None;
    }
    let values = texels.values.as_slice();
    let alphas = texels.alphas.as_slice();
    // Multiplying a byte by this repeats it.
    let ones = repeated(1, texels.bits());
    let mut is_used = [false; 256];
    let mut at = 0;
    while at < values.len() {
        let low_byte = values[at] & 0xFF;
        if alphas[at] != 0 && values[at] == low_byte * ones {
            is_used[low_byte as usize] = true;
        }
        at += 1;
    }
    (0..=u8::MAX).find(|key| !is_used[usize::from(*key)])
}

pub fn encode(texels: &Texels, transparency: Transparency) -> Encoded {
    let bits = texels.bits();
    let width = texels.width.max(1);
    let mut bytes = Vec::new();
    let mut plane = Vec::new();
    let mut row = vec![0; width];
    for (values, alphas) in texels.values.chunks(width).zip(texels.alphas.chunks(width)) {
        match transparency {
            Transparency::Opaque => put(&mut bytes, values, bits),
            Transparency::Keyed(key) => {
                keyed_row(&mut row, values, alphas, repeated(key, bits));
                put(&mut bytes, &row, bits);
            }
            Transparency::BitMask => {
                put(&mut bytes, values, bits);
                mask_row(&mut row, alphas);
                put(&mut plane, &row, 1);
            }
            Transparency::AlphaPlane => {
                put(&mut bytes, values, bits);
                plane.extend_from_slice(alphas);
            }
            Transparency::OwnAlpha => {
                row_with_alpha(&mut row, values, alphas);
                put(&mut bytes, &row, bits);
            }
        }
    }
    if texels.plan.format.facts().is_in_pages {
        bytes = pages(&bytes, width);
        if transparency == Transparency::BitMask {
            plane = pages(&plane, width);
        }
    }
    bytes.append(&mut plane);
    Encoded {
        layout: Layout::Dense(transparency),
        blob: Blob { bytes, texels: texels.values.len() },
    }
}

/// Rearranges rows of `width` bits as pages, in which a byte is a column of eight pixels.
fn pages(rows: &[u8], width: usize) -> Vec<u8> {
    let stride = width.div_ceil(8);
    let height = rows.len() / stride;
    let mut pages = vec![0; width * height.div_ceil(8)];
    for (y, row) in rows.chunks(stride).enumerate() {
        let page = &mut pages[y / 8 * width..][..width];
        let mut x = 0;
        while x < width {
            let bit = (row[x / 8] >> (7 - x % 8)) & 1;
            page[x] |= bit << (y % 8);
            x += 1;
        }
    }
    pages
}

fn keyed_row(row: &mut [u32], values: &[u32], alphas: &[u8], key: u32) {
    let mut x = 0;
    while x < row.len() {
        row[x] = if alphas[x] == 0 { key } else { values[x] };
        x += 1;
    }
}

fn mask_row(row: &mut [u32], alphas: &[u8]) {
    let mut x = 0;
    while x < row.len() {
        row[x] = (alphas[x] != 0) as u32;
        x += 1;
    }
}

fn row_with_alpha(row: &mut [u32], values: &[u32], alphas: &[u8]) {
    let mut x = 0;
    while x < row.len() {
        row[x] = with_alpha(values[x], alphas[x]);
        x += 1;
    }
}
