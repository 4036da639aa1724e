//! Unpacking a stream whose length is known, and may be a lie.

use std::io::{self, Read};

/// Reads what a decoder gives, but stops one byte past `len`, so that a stream that is too long is
/// seen to be, and costs no more.
pub fn inflate(decoder: &mut dyn Read, len: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    decoder.take(len as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
