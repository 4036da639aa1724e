//! Neighbouring bytes as one number, with the first in its high bits. Pixels that share bytes are
//! moved a chunk at a time: eight bytes where there are vectors, and else one.

use super::vector::Chunk;
use crate::format::Color;
use crate::format::index::{PixelIndex, narrow};
use crate::support::checked::at;

/// The bytes in a chunk. A lone byte is held in the low bits of a `u32`, which is cheaper to work in.
pub(super) const LEN: usize = if Chunk::BITS == 64 { 8 } else { 1 };
pub(super) const BITS: usize = 8 * LEN;
const ONES: Chunk = Chunk::MAX >> (Chunk::BITS as usize - BITS);

/// How many of `most` bytes to keep, for a loop over the first `len`. Lone bytes need no check in a
/// slice of just that length. Wider chunks are quickest where the slice goes on.
#[inline(always)]
pub(super) fn room(len: usize, most: usize) -> usize {
    if LEN == 1 { len } else { most }
}

/// The chunk from the byte at `index`. Bytes past the end are 0.
#[inline(always)]
pub(super) fn read(bytes: &[u8], index: usize) -> Chunk {
    if LEN == 1 {
        return at(bytes, index).into();
    }
    if let Some(whole) = bytes.get(index..).and_then(<[u8]>::first_chunk) {
        return Chunk::from_be_bytes(*whole);
    }
    read_the_last(bytes, index)
}

#[inline(never)]
fn read_the_last(bytes: &[u8], index: usize) -> Chunk {
    let left = bytes.len().saturating_sub(index);
    let last = match bytes.last_chunk() {
        Some(last) => Chunk::from_be_bytes(*last),
        None => bytes.iter().fold(0, |chunk, &byte| chunk << 8 | Chunk::from(byte)),
    };
    last.unbounded_shl(8 * LEN.saturating_sub(left) as u32)
}

/// The chunk that starts at any bit.
#[inline(always)]
pub(super) fn from_bit(bytes: &[u8], bit: PixelIndex) -> Chunk {
    let (index, shift) = (narrow(bit / 8), narrow(bit % 8));
    let later = Chunk::from(at(bytes, index + LEN)) << shift >> 8;
    (read(bytes, index) << shift | later) & ONES
}

/// Gives the bits of the chunk at `index` that are set in `chosen` their `values`.
#[inline(always)]
pub(super) fn set_bits(bytes: &mut [u8], index: usize, chosen: Chunk, values: Chunk) {
    let changed = |old: Chunk| (old & !chosen) | (values & chosen);
    if LEN == 1 {
        let Some(byte) = bytes.get_mut(index) else { return };
        *byte = changed((*byte).into()) as u8;
    } else if let Some(whole) = bytes.get_mut(index..).and_then(<[u8]>::first_chunk_mut) {
        *whole = changed(Chunk::from_be_bytes(*whole)).to_be_bytes();
    } else {
        set_the_last(bytes, index, changed(read_the_last(bytes, index)));
    }
}

#[cold]
#[inline(never)]
fn set_the_last(bytes: &mut [u8], index: usize, chunk: Chunk) {
    for (byte, value) in bytes.iter_mut().skip(index).zip(chunk.to_be_bytes()) {
        *byte = value;
    }
}

/// A chunk whose first `count` bits are set. There is at least one.
#[inline(always)]
pub(super) fn first_bits(count: usize) -> Chunk {
    (ONES << (BITS - count)) & ONES
}

/// A chunk each of whose bytes is `byte`.
#[inline(always)]
pub(super) fn repeated(byte: u8) -> Chunk {
    ONES / 0xFF * Chunk::from(byte)
}

#[inline(always)]
pub(super) fn reversed_bytes(chunk: Chunk) -> Chunk {
    if LEN == 1 { chunk } else { chunk.swap_bytes() }
}

/// Puts the pixels of each byte in the other order.
#[inline(always)]
pub(super) fn reversed_in_bytes<C: Color>(mut chunk: Chunk) -> Chunk {
    let swapped = |chunk: Chunk, low: u8, bits: u32| {
        (chunk & repeated(low)) << bits | (chunk >> bits) & repeated(low)
    };
    chunk = swapped(chunk, 0x0F, 4);
    if C::BITS <= 2 {
        chunk = swapped(chunk, 0x33, 2);
    }
    if C::BITS == 1 {
        chunk = swapped(chunk, 0x55, 1);
    }
    chunk
}
