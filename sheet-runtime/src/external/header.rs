//! A bundle's records. `docs/external.md` has the format, which is stored data.

use super::error::Fault;
use crate::support::records::{u16_at, u32_at};

const SIGNATURE: &[u8; 8] = b"SHEETBIN";
const VERSION: u32 = 1;
pub(super) const HEADER_LEN: usize = 32;
/// That of a band's entry, and that of the trailer.
pub(super) const RECORD_LEN: usize = 8;

#[derive(Clone, Copy)]
pub(super) struct Header {
    /// Of the whole bundle.
    pub(super) len: u32,
    pub(super) longest_band: u32,
}

impl Header {
    pub(super) fn read(bytes: &[u8], id: [u32; 2]) -> Result<Self, Fault> {
        let header = Self { len: u32_at(bytes, 20), longest_band: u32_at(bytes, 24) };
        if !bytes.starts_with(SIGNATURE) {
            let is_all = |erased: u8| bytes.iter().all(|byte| *byte == erased);
            Err(if is_all(0xFF) || is_all(0) { Fault::Blank } else { Fault::NoBundle })
        } else if u32_at(bytes, 8) != VERSION {
            Err(Fault::UnknownVersion)
        } else if [u32_at(bytes, 12), u32_at(bytes, 16)] != id {
            Err(Fault::OtherArt)
        } else if header.len < (HEADER_LEN + RECORD_LEN) as u32 || !header.len.is_multiple_of(4) {
            Err(Fault::Damaged)
        } else {
            Ok(header)
        }
    }

    pub(super) const fn trailer_offset(self) -> u32 {
        self.len.wrapping_sub(RECORD_LEN as u32)
    }
}

pub(super) fn check_trailer(bytes: &[u8], [known, art]: [u32; 2]) -> Result<(), Fault> {
    if u32_at(bytes, 0) == known ^ art { Ok(()) } else { Err(Fault::Unfinished) }
}

/// Where a band is, and how it is stored.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) offset: u32,
    pub(super) len: u16,
    pub(super) layout: u8,
    pub(super) key: u8,
}

impl Entry {
    pub(super) const fn offset_of(band: u32) -> u32 {
        band.wrapping_mul(RECORD_LEN as u32).wrapping_add(HEADER_LEN as u32)
    }

    #[inline]
    pub(super) fn read(bytes: &[u8], header: Header) -> Result<Self, Fault> {
        let [layout, key] = u16_at(bytes, 6).to_le_bytes();
        let entry = Self { offset: u32_at(bytes, 0), len: u16_at(bytes, 4), layout, key };
        let room = header.trailer_offset().checked_sub(entry.offset);
        let fits = room.is_some_and(|room| u32::from(entry.len) <= room.min(header.longest_band));
        if fits && entry.offset.is_multiple_of(4) { Ok(entry) } else { Err(Fault::Damaged) }
    }
}
