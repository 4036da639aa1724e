//! What is known of a bundle outside its writer. `docs/external.md` has its format.

use std::ops::RangeInclusive;

/// What every version starts with.
pub const SIGNATURE: &[u8; 8] = b"SHEETBIN";

/// The values of `band_bytes`, whose default is the last. In a band of more pixels, the worst of
/// layouts could pass the 16 bits of its length.
pub const BAND_BYTES: RangeInclusive<u32> = 64..=4_096;
