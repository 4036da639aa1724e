//! A hash of 128 bits that is quick in a build with no optimisation, as a macro's is.

use std::fmt;

/// Stands for some bytes. It tells apart what differs by chance, not what was made to collide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Digest(pub [u8; 16]);

const ODD: [u64; 2] = [0x87C3_7B91_1142_53D5, 0x4CF5_AD43_2745_937F];

impl Digest {
    /// This is MurmurHash3's `x64_128`. It is written out so that its loop makes next to no calls,
    /// which is where an unoptimised hash spends its time.
    pub fn of(bytes: &[u8]) -> Self {
        let (mut blocks, tail) = bytes.as_chunks::<16>();
        let (mut low, mut high) = (0u64, 0u64);
        while let [block, rest @ ..] = blocks {
            let block = u128::from_le_bytes(*block);
            low = (low ^ scramble_low(block)).rotate_left(27).wrapping_add(high);
            low = low.wrapping_mul(5).wrapping_add(0x52DC_E729);
            high = (high ^ scramble_high(block)).rotate_left(31).wrapping_add(low);
            high = high.wrapping_mul(5).wrapping_add(0x3849_5AB5);
            blocks = rest;
        }
        let mut last = [0; 16];
        last[..tail.len()].copy_from_slice(tail);
        let last = u128::from_le_bytes(last);
        low ^= scramble_low(last) ^ bytes.len() as u64;
        high ^= scramble_high(last) ^ bytes.len() as u64;

        let (low, high) = intermix(low, high);
        let (low, high) = intermix(avalanche(low), avalanche(high));
        Self((u128::from(high) << 64 | u128::from(low)).to_le_bytes())
    }
}

#[inline(always)]
fn scramble_low(block: u128) -> u64 {
    (block as u64).wrapping_mul(ODD[0]).rotate_left(31).wrapping_mul(ODD[1])
}

#[inline(always)]
fn scramble_high(block: u128) -> u64 {
    ((block >> 64) as u64).wrapping_mul(ODD[1]).rotate_left(33).wrapping_mul(ODD[0])
}

fn intermix(low: u64, high: u64) -> (u64, u64) {
    let low = low.wrapping_add(high);
    (low, high.wrapping_add(low))
}

fn avalanche(mut word: u64) -> u64 {
    word = (word ^ word >> 33).wrapping_mul(0xFF51_AFD7_ED55_8CCD);
    word = (word ^ word >> 33).wrapping_mul(0xC4CE_B9FE_1A85_EC53);
    word ^ word >> 33
}

impl fmt::Display for Digest {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:032x}", u128::from_be_bytes(self.0))
    }
}

/// All that a result depends on, as parts in an order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Key(Digest);

impl Key {
    /// `purpose` keeps apart the different results that are made from the same bytes.
    pub fn new(purpose: &str) -> Self {
        Self(Digest::of(purpose.as_bytes()))
    }

    /// Where one part ends and the next begins counts too.
    pub fn with(self, part: impl AsRef<[u8]>) -> Self {
        Self(Digest::of([self.0.0, Digest::of(part.as_ref()).0].as_flattened()))
    }

    /// Adds a value whose `Debug` shows all of it, in an order that never varies.
    pub fn with_debug(self, part: &dyn fmt::Debug) -> Self {
        self.with(format!("{part:?}"))
    }

    pub fn digest(self) -> Digest {
        self.0
    }
}

#[cfg(test)]
mod tests {
    use super::{Digest, Key};

    #[test]
    fn it_is_murmur_hash_3() {
        let digest = Digest::of(b"The quick brown fox jumps over the lazy dog");
        assert_eq!(digest.to_string(), "6c1b07bc7bbc4be347939ac4a93c437a");
    }

    #[test]
    fn a_key_depends_on_its_purpose_and_on_where_its_parts_end() {
        let key = Key::new("one").with("ab").with("c");
        assert_eq!(key, Key::new("one").with("ab").with("c"));
        assert_ne!(key, Key::new("one").with("a").with("bc"));
        assert_ne!(key, Key::new("two").with("ab").with("c"));
    }
}
