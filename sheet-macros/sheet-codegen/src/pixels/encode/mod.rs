//! The layouts, and the choice among them. The runtime's `pixels::decode` is their mirror.

mod dense;
mod runs;
mod spans;

use sheet_model::encoding::{Alpha, Encoding, EncodingTwin};
use sheet_model::keyword::HasTwin;
use sheet_model::pixel_format::HasFacts;

use super::Blob;
use super::convert::{Texels, with_alpha};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Opaque,
    /// The value that repeats this byte is transparent.
    Keyed(u8),
    BitMask,
    AlphaPlane,
    OwnAlpha,
    Spans,
    Runs,
    Paletted,
}

impl Layout {
    pub fn record(self) -> [u8; 2] {
        match self {
            Self::Opaque => [0, 0],
            Self::Keyed(key) => [1, key],
            Self::BitMask => [2, 0],
            Self::AlphaPlane => [3, 0],
            Self::OwnAlpha => [4, 0],
            Self::Spans => [5, 0],
            Self::Runs => [6, 0],
            Self::Paletted => [7, 0],
        }
    }
}

pub struct Encoded {
    pub layout: Layout,
    pub blob: Blob,
}

pub fn encode(texels: &Texels, encoding: Encoding) -> Encoded {
    match encoding.twin() {
        EncodingTwin::Raw => dense::encode(texels, dense::for_hardware(texels)),
        EncodingTwin::Fastest => fastest(texels),
        EncodingTwin::Smallest => {
            let dense = dense::encode(texels, dense::compact(texels));
            let candidates = [dense].into_iter().chain(runs::encode(texels).into_iter().flatten());
            candidates
                .min_by_key(|encoded| encoded.blob.bytes.len())
                .expect("there is always the dense one")
        }
    }
}

fn fastest(texels: &Texels) -> Encoded {
    // One-bit rows are drawn eight pixels at a time, which no span can beat.
    if texels.invisible + texels.translucent == 0
        || texels.plan.format == sheet_model::pixel_format::PixelFormat::Mono
    {
        return dense::encode(texels, dense::compact(texels));
    }
    // The target is unknown, so a span's cost in pixels of a dense row lies between its cost on
    // a desktop, with vectors, and on a microcontroller. Only whole words use vectors.
    let spans = spans::find(texels);
    let has_vectors = texels.bits() >= 8
        && !texels.plan.format.is_indexed()
        && (texels.translucent == 0 || texels.hold_alpha());
    let cost =
        if has_vectors { 14 * spans.len() + 2 * texels.translucent } else { 5 * spans.len() };
    match (cost > texels.values.len()).then(|| dense::compact(texels)) {
        // The runtime leaves out that loop for this encoding.
        Some(Layout::BitMask) if has_vectors => spans::encode(texels, &spans),
        Some(layout) => dense::encode(texels, layout),
        None => spans::encode(texels, &spans),
    }
}

/// Appends `values` of `bits` each, little-endian or high bits first, and pads to a byte.
fn put(bytes: &mut Vec<u8>, values: &[u32], bits: usize) {
    let start = bytes.len();
    bytes.resize(start + (values.len() * bits).div_ceil(8), 0);
    let (bytes, mut at) = (&mut bytes[start..], 0);
    while at < values.len() {
        let value = values[at];
        if bits <= 8 {
            bytes[at * bits / 8] |= (value << (8 - bits - at * bits % 8)) as u8;
        } else if bits == 16 {
            (bytes[at * 2], bytes[at * 2 + 1]) = (value as u8, (value >> 8) as u8);
        } else {
            (bytes[at * 4], bytes[at * 4 + 1]) = (value as u8, (value >> 8) as u8);
            (bytes[at * 4 + 2], bytes[at * 4 + 3]) = ((value >> 16) as u8, (value >> 24) as u8);
        }
        at += 1;
    }
}

/// Starts a blob with a sprite's own colours, each of which is `value << 8 | alpha`.
fn own_colors(texels: &Texels, colors: &[u64]) -> Blob {
    let blends = texels.plan.alpha == Alpha::Blend;
    let value = |color: &u64| {
        if blends && texels.hold_alpha() {
            with_alpha((color >> 8) as u32, *color as u8)
        } else {
            (color >> 8) as u32
        }
    };
    let mut bytes = Vec::new();
    put(&mut bytes, &colors.iter().map(value).collect::<Vec<_>>(), texels.bits());
    if blends && !texels.hold_alpha() {
        bytes.extend(colors.iter().map(|color| *color as u8));
    }
    Blob { bytes, texels: colors.len() }
}
