//! The records that say where each glyph's pixels are stored, and where they go.
//!
//! A record is one little-endian number of `record_len` bytes. Its low `start_bits` bits are the
//! glyph's start. Its high bits are four fields of `side_bits` each: from the lowest, the width, the
//! height, the left less `ink_left`, and the top less `ink_top`.
//!
//! Where a field needs over 8 bits or a start over 24, records are *wide*: the start, the left and
//! the top in 4 bytes each, and the width and the height in 2.
//!
//! A glyph's bytes are one range from its start. For a colour, `layouts` has its length. Alphas lie
//! within the bytes that their rows would take, since they are only compressed where that is shorter.

use crate::support::checked::{range, saturated};
use crate::support::records::{i32_at, u16_at, u32_at};

const WIDE_RECORD_LEN: u8 = 16;

/// The tables of [`GlyphImages`](super::GlyphImages).
#[derive(Clone, Copy, Debug)]
pub struct ImageTables {
    /// Every glyph's pixels. Those that are read as words start at a multiple of 4.
    pub data: &'static [u8],
    /// A record for each glyph.
    pub records: &'static [u8],
    /// From 4 to 7, or 16 for wide records.
    pub record_len: u8,
    /// From 1 to 24.
    pub start_bits: u8,
    /// From 1 to 8.
    pub side_bits: u8,
    /// For each glyph, its layout's code, the byte of its key, and its length as a `u32`. It is
    /// empty in a format of alphas.
    pub layouts: &'static [u8],
    /// From the pen to the left of the glyph that reaches furthest back.
    pub ink_left: i32,
    /// From a line's top to the top of its highest glyph.
    pub ink_top: i32,
    /// From a line's top to the bottom of its lowest glyph.
    pub ink_bottom: i32,
}

/// A glyph's record.
#[derive(Clone, Copy)]
pub(super) struct Stored {
    /// Its first byte. For alphas as `smallest` it is twice that, and one more if they are runs.
    /// In a bundle it is the number of its first band.
    pub(super) start: u32,
    /// From the pen, at the line's top.
    pub(super) left: i32,
    pub(super) top: i32,
    pub(super) width: u16,
    pub(super) height: u16,
}

impl ImageTables {
    #[inline(always)]
    pub(super) const fn stored(&self, glyph: usize) -> Stored {
        let len = self.record_len as usize;
        let record = range(self.records, glyph.wrapping_mul(len), len);
        if self.record_len == WIDE_RECORD_LEN {
            return Stored::of_wide(record);
        }
        let (Some(&[low, middle, high]), Some(last)) = (record.first_chunk(), record.last_chunk())
        else {
            return Stored { start: 0, left: 0, top: 0, width: 0, height: 0 };
        };
        let bits = self.side_bits as u32;
        let mask = ones(self.side_bits);
        let from_width = u32::from_le_bytes(*last).wrapping_shr(32u32.wrapping_sub(4 * bits));
        let from_height = from_width.wrapping_shr(bits);
        let from_left = from_height.wrapping_shr(bits);
        Stored {
            start: u32::from_le_bytes([low, middle, high, 0]) & ones(self.start_bits),
            left: self.ink_left.wrapping_add_unsigned(from_left & mask),
            top: self.ink_top.wrapping_add_unsigned(from_left.wrapping_shr(bits)),
            width: (from_width & mask) as u16,
            height: (from_height & mask) as u16,
        }
    }

    /// The pixels from a glyph's first to the font's last.
    #[inline(always)]
    pub(super) const fn data_from(&self, start: u32) -> &'static [u8] {
        match self.data.split_at_checked(saturated(start)) {
            Some((_, rest)) => rest,
            None => &[],
        }
    }
}

impl Stored {
    const fn of_wide(record: &[u8]) -> Self {
        Self {
            start: u32_at(record, 0),
            left: i32_at(record, 4),
            top: i32_at(record, 8),
            width: u16_at(record, 12),
            height: u16_at(record, 14),
        }
    }
}

#[inline(always)]
const fn ones(count: u8) -> u32 {
    !u32::MAX.wrapping_shl(count as u32)
}
