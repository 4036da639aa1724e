//! CRC-32, as zlib and PNG have it, with a table of 16 entries.

const POLYNOMIAL: u32 = 0xEDB8_8320;

/// What comes of any bytes that end with their own checksum.
const OF_INTACT_BYTES: u32 = 0xDEBB_20E3;

const TABLE: [u32; 16] = {
    let mut table = [0; 16];
    let mut rest: &mut [u32] = &mut table;
    let mut nibble = 0;
    while let [entry, later @ ..] = rest {
        *entry = shifted(shifted(shifted(shifted(nibble))));
        (rest, nibble) = (later, nibble + 1);
    }
    table
};

const fn shifted(state: u32) -> u32 {
    if state & 1 == 1 { state >> 1 ^ POLYNOMIAL } else { state >> 1 }
}

pub(super) struct Checksum(u32);

impl Checksum {
    pub(super) const START: Self = Self(u32::MAX);

    pub(super) fn add(&mut self, bytes: &[u8]) {
        let step =
            |state: u32| state >> 4 ^ crate::support::checked::at(&TABLE, state as usize % 16);
        for byte in bytes {
            self.0 = step(step(self.0 ^ u32::from(*byte)));
        }
    }

    pub(super) const fn is_intact(&self) -> bool {
        self.0 == OF_INTACT_BYTES
    }
}
