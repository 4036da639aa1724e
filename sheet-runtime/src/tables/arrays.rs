//! Byte strings to arrays of numbers, while compiling.
//!
//! These loops call no function. Each call is slow in constant evaluation, and counts towards the
//! number of steps at which the compiler gives up.

#![expect(clippy::indexing_slicing, reason = "each loop ends at N")]

use crate::geometry::rect::Rect;

/// Decodes little-endian `u16`s.
#[must_use]
pub const fn halves<const N: usize>(mut bytes: &[u8]) -> [u16; N] {
    let mut table = [0; N];
    let mut index = 0;
    while index < N {
        let [low, high, ref rest @ ..] = *bytes else { break };
        table[index] = low as u16 | (high as u16) << 8;
        bytes = rest;
        index += 1;
    }
    table
}

/// Decodes little-endian `u32`s.
#[must_use]
pub const fn words<const N: usize>(mut bytes: &[u8]) -> [u32; N] {
    let mut table = [0; N];
    let mut index = 0;
    while index < N {
        let [b0, b1, b2, b3, ref rest @ ..] = *bytes else { break };
        table[index] = b0 as u32 | (b1 as u32) << 8 | (b2 as u32) << 16 | (b3 as u32) << 24;
        bytes = rest;
        index += 1;
    }
    table
}

/// Decodes rects of four little-endian 24-bit numbers.
#[must_use]
pub const fn rects<const N: usize>(mut bytes: &[u8]) -> [Rect; N] {
    let mut table = [Rect::EMPTY; N];
    let mut index = 0;
    while index < N {
        let [x0, x1, x2, y0, y1, y2, w0, w1, w2, h0, h1, h2, ref rest @ ..] = *bytes else { break };
        table[index] = Rect {
            x: x0 as i32 | (x1 as i32) << 8 | (x2 as i32) << 16,
            y: y0 as i32 | (y1 as i32) << 8 | (y2 as i32) << 16,
            w: w0 as u32 | (w1 as u32) << 8 | (w2 as u32) << 16,
            h: h0 as u32 | (h1 as u32) << 8 | (h2 as u32) << 16,
        };
        bytes = rest;
        index += 1;
    }
    table
}
