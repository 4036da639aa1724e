//! Tables of numbers that take no more bytes than the font needs.

/// Signed little-endian numbers of one width.
pub struct Numbers {
    pub bytes: Vec<u8>,
    /// The bytes in each: 1, 2 or 4.
    pub width: usize,
}

impl Numbers {
    pub fn of(numbers: &[i32]) -> Self {
        let mut width = 1;
        for &number in numbers {
            if i16::try_from(number).is_err() {
                width = 4;
            } else if i8::try_from(number).is_err() {
                width = width.max(2);
            }
        }
        let mut bytes = Vec::new();
        for number in numbers {
            bytes.extend_from_slice(&number.to_le_bytes()[..width]);
        }
        Self { bytes, width }
    }
}
