//! Art that is read from a bundle.
//!
//! A module here has `link_section`, which gives its bundle as `LINKED` with no file.

#![cfg(test)]

mod faults;
mod maps_and_text;
mod reads;
mod sprites;
mod strokes;

use proptest::test_runner::{Config, RngSeed};
use sheet_runtime::external::{Linked, PastTheEnd, Storage};

/// Includes art as `linked` and as `bundled`, with the same options but for those of the bundle.
macro_rules! both {
    ($include:ident, $path:literal, [$($options:tt)*], [$($own:tt)*]) => {
        sheet_runtime::$include!(mod linked, $path, allow(all), $($options)*);
        sheet_runtime::$include!(
            mod bundled, $path, allow(all), external, link_section = ".rodata.art", $($own)* $($options)*
        );
    };
}
use both;

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn bytes_of(mut bundle: Linked, len: u32) -> Vec<u8> {
    let mut bytes = vec![0; len as usize];
    bundle.read(0, &mut bytes).unwrap();
    bytes
}

/// It counts its reads, and holds them to what `Storage` promises.
#[derive(Default)]
struct Chip {
    bytes: Vec<u8>,
    reads: usize,
    bytes_read: usize,
    /// The number of a read that fails.
    failing_read: Option<usize>,
}

impl Chip {
    fn with(bundle: Linked, len: u32) -> Self {
        Self { bytes: bytes_of(bundle, len), ..Self::default() }
    }
}

impl Storage for Chip {
    type Error = PastTheEnd;

    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), PastTheEnd> {
        assert_eq!(
            [offset as usize, bytes.len(), bytes.as_ptr().addr()].map(|number| number % 4),
            [0; 3]
        );
        self.reads += 1;
        self.bytes_read += bytes.len();
        if self.failing_read == Some(self.reads) {
            bytes.fill(0xA5);
            return Err(PastTheEnd);
        }
        self.bytes.as_slice().read(offset, bytes)
    }
}
