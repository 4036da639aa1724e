//! What an encoder gives: bytes, and the layout that they are in.

/// One distinct sprite's bytes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Blob {
    pub bytes: Vec<u8>,
    /// How many texels it starts with.
    pub texels: usize,
}

/// How a layout of whole rows says which pixels are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transparency {
    Opaque,
    /// The value that repeats this byte is transparent.
    Keyed(u8),
    BitMask,
    AlphaPlane,
    OwnAlpha,
}

#[derive(Clone, Copy, Debug)]
pub enum Layout {
    Dense(Transparency),
    Spans,
    Runs,
    Paletted,
    AlphaRuns,
    Packed(Transparency),
    Tiles { bank: u8 },
}

impl Layout {
    /// The code that the runtime's `Layout::from_code` reads, and the byte of the key or the bank.
    pub fn record(self) -> [u32; 2] {
        match self {
            Self::Dense(Transparency::Opaque) => [0, 0],
            Self::Dense(Transparency::Keyed(key)) => [1, key.into()],
            Self::Dense(Transparency::BitMask) => [2, 0],
            Self::Dense(Transparency::AlphaPlane) => [3, 0],
            Self::Dense(Transparency::OwnAlpha) => [4, 0],
            Self::Spans => [5, 0],
            Self::Runs => [6, 0],
            Self::Paletted => [7, 0],
            Self::Packed(Transparency::Opaque | Transparency::OwnAlpha) => [8, 0],
            Self::Packed(Transparency::Keyed(key)) => [9, key.into()],
            Self::Packed(Transparency::BitMask | Transparency::AlphaPlane) => [10, 0],
            Self::Tiles { bank } => [11, bank.into()],
            Self::AlphaRuns => [12, 0],
        }
    }
}

pub struct Encoded {
    pub layout: Layout,
    pub blob: Blob,
}

/// Appends `values` of `bits` each, and pads to a byte. Values that share a byte go high bits
/// first, and wider ones are little-endian.
pub fn put(bytes: &mut Vec<u8>, values: &[u32], bits: usize) {
    let start = bytes.len();
    bytes.resize(start + (values.len() * bits).div_ceil(8), 0);
    let added = &mut bytes[start..];
    let count = values.len();
    let mut at = 0;
    if bits <= 8 {
        while at < count {
            let first_bit = at * bits;
            added[first_bit / 8] |= (values[at] << (8 - bits - first_bit % 8)) as u8;
            at += 1;
        }
        return;
    }
    let size = bits / 8;
    let mut to = 0;
    while at < count {
        let value = values[at];
        added[to] = value as u8;
        added[to + 1] = (value >> 8) as u8;
        if size > 2 {
            added[to + 2] = (value >> 16) as u8;
        }
        if size > 3 {
            added[to + 3] = (value >> 24) as u8;
        }
        at += 1;
        to += size;
    }
}
