//! Tables in the form that the runtime's `tables` module reads.

/// Appends the low `size` bytes of each number, little-endian.
pub fn put_numbers(bytes: &mut Vec<u8>, numbers: &[u32], size: usize) {
    for number in numbers {
        bytes.extend_from_slice(&number.to_le_bytes()[..size]);
    }
}

/// One field of every sprite, as records of one length.
#[derive(Default)]
pub struct Column {
    bytes: Vec<u8>,
    record_len: usize,
}

impl Column {
    /// Adds a sprite's record, which is `size` bytes of each number.
    pub fn push(&mut self, numbers: &[u32], size: usize) {
        self.record_len = numbers.len() * size;
        put_numbers(&mut self.bytes, numbers, size);
    }

    /// Returns a record for every sprite, one record if all are equal, or none if that is zeros.
    pub fn finish(mut self) -> Vec<u8> {
        let all_but_first = &self.bytes[self.record_len..];
        let all_but_last = &self.bytes[..all_but_first.len()];
        if all_but_first == all_but_last {
            self.bytes.truncate(self.record_len);
            if self.bytes == vec![0; self.record_len] {
                self.bytes.clear();
            }
        }
        self.bytes
    }
}
