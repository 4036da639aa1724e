//! Tables of numbers that take no more bytes than the font needs.

use crate::columns::put_numbers;

/// Numbers of one width. Each is stored little-endian, as what it has over `least`.
pub struct Numbers {
    pub bytes: Vec<u8>,
    /// The bytes in each: 1, 2 or 4, or 0 where all are `least`.
    pub width: usize,
    pub least: i16,
}

impl Numbers {
    pub fn of(numbers: &[i32]) -> Self {
        let least = numbers.iter().min().copied().unwrap_or(0);
        // The runtime has room for only two bytes of it. A number below that wraps, and takes four.
        let least = least.clamp(i16::MIN.into(), i16::MAX.into());
        let mut stored = Vec::new();
        for number in numbers {
            stored.push(number.wrapping_sub(least) as u32);
        }
        let width = match stored.iter().max() {
            None | Some(0) => 0,
            Some(1..=0xFF) => 1,
            Some(0x100..=0xFFFF) => 2,
            Some(_) => 4,
        };
        let mut bytes = Vec::new();
        put_numbers(&mut bytes, &stored, width);
        Self { bytes, width, least: least as i16 }
    }
}

/// Of two ways to store the same, the one of fewer bytes, or else the first.
pub(super) fn shorter<const N: usize>(first: [Numbers; N], second: [Numbers; N]) -> [Numbers; N] {
    let len = |tables: &[Numbers]| tables.iter().map(|table| table.bytes.len()).sum::<usize>();
    if len(&second) < len(&first) { second } else { first }
}
