//! Exif's orientation. A camera stores its sensor's rows as they come, and notes which way was up.

use sheet_model::geometry::{Cut, Rect, Rotation};

/// What comes before the data in a JPEG, and in some PNGs.
pub const SIGNATURE: &[u8] = b"Exif\0\0";
const ORIENTATION_TAG: u16 = 0x0112;

/// The cut that shows the whole of an image, stored at this size with this Exif data, as a viewer does.
pub fn upright(exif: &[u8], size: (u32, u32)) -> Cut {
    let (rotation, flip) = match orientation(exif) {
        Some(2) => (Rotation::None, (true, false)),
        Some(3) => (Rotation::Half, (false, false)),
        Some(4) => (Rotation::None, (false, true)),
        Some(5) => (Rotation::Clockwise, (false, true)),
        Some(6) => (Rotation::CounterClockwise, (false, false)),
        Some(7) => (Rotation::Clockwise, (true, false)),
        Some(8) => (Rotation::Clockwise, (false, false)),
        // 1 is upright, and viewers take a damaged note to mean the same.
        _ => (Rotation::None, (false, false)),
    };
    Cut { rect: Rect::of_size(size), rotation, flip, size: rotation.turn(size), ..Cut::default() }
}

fn orientation(body: &[u8]) -> Option<u16> {
    let tiff = Tiff { bytes: body, is_big_endian: body.starts_with(b"MM") };
    let directory = tiff.u32_at(4)? as usize;
    let entries = tiff.u16_at(directory)?;
    for index in 0..usize::from(entries) {
        let entry = tiff.entry_at(directory + 2 + index * Entry::LEN)?;
        if entry.tag == ORIENTATION_TAG {
            return Some(entry.short_value);
        }
    }
    None
}

/// Exif data is laid out as a TIFF file, in either byte order.
struct Tiff<'a> {
    bytes: &'a [u8],
    is_big_endian: bool,
}

/// An entry of a directory. A type and a count lie between these two fields.
struct Entry {
    tag: u16,
    short_value: u16,
}

impl Entry {
    const LEN: usize = 12;
}

impl Tiff<'_> {
    fn entry_at(&self, at: usize) -> Option<Entry> {
        Some(Entry { tag: self.u16_at(at)?, short_value: self.u16_at(at + 8)? })
    }

    fn u16_at(&self, at: usize) -> Option<u16> {
        let bytes = *self.bytes.get(at..)?.first_chunk()?;
        Some(if self.is_big_endian { u16::from_be_bytes(bytes) } else { u16::from_le_bytes(bytes) })
    }

    fn u32_at(&self, at: usize) -> Option<u32> {
        let bytes = *self.bytes.get(at..)?.first_chunk()?;
        Some(if self.is_big_endian { u32::from_be_bytes(bytes) } else { u32::from_le_bytes(bytes) })
    }
}
