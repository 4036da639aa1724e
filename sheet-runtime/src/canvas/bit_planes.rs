//! A canvas of four greys, as the two planes of one bit that e-paper takes.

use super::buffer::Canvas;
use crate::format::Gray2;

impl Canvas<'_, Gray2> {
    /// Returns the high bit of each pixel, which is set for the two lighter greys.
    ///
    /// Four-grey e-paper takes two such planes, and not pixels of two bits. Each has eight pixels to
    /// a byte, the leftmost in the high bit, and each row starts on a new byte.
    ///
    /// ```
    /// use sheet_runtime::{Canvas, format::Gray2};
    ///
    /// // Black, dark grey, light grey and white.
    /// let mut buffer = [0b00_01_10_11];
    /// let canvas = Canvas::<Gray2>::new(&mut buffer, 4);
    /// assert!(canvas.high_plane().eq([0b0011_0000]));
    /// assert!(canvas.low_plane().eq([0b0101_0000]));
    /// ```
    pub fn high_plane(&self) -> impl Iterator<Item = u8> {
        self.plane(1)
    }

    /// Returns the low bit of each pixel, laid out as the [high one](Self::high_plane) is.
    pub fn low_plane(&self) -> impl Iterator<Item = u8> {
        self.plane(0)
    }

    fn plane(&self, bit: u32) -> impl Iterator<Item = u8> {
        let pairs = self.rows(self.bounds()).flat_map(|row| row.chunks(2));
        pairs.map(move |pair| {
            let nibble = |at: usize| pair.get(at).map_or(0, |byte| every_other_bit(byte >> bit));
            nibble(0) << 4 | nibble(1)
        })
    }
}

/// Gathers bits 6, 4, 2 and 0 in the low nibble.
fn every_other_bit(byte: u8) -> u8 {
    let pairs = (byte & 0x11) | (byte & 0x44) >> 1;
    (pairs & 0x03) | (pairs & 0x30) >> 2
}
