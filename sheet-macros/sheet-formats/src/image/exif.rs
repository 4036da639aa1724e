//! Exif's orientation. A camera stores its sensor's rows as they come, and notes which way was up.
//!
//! One number is all that we need. `kamadak-exif` 0.6 would add 0.7 CPU seconds to every user's
//! cold build, since a PNG may have it too.

use byteorder::{BE, ByteOrder, LE, ReadBytesExt};
use sheet_model::geometry::{Cut, Rect, Rotation};

/// What comes before the data in a JPEG, and in some PNGs.
pub const SIGNATURE: &[u8] = b"Exif\0\0";
const ORIENTATION_TAG: u16 = 0x0112;
/// An entry of a directory is a tag, a type, a count and a value.
const ENTRY_LEN: usize = 12;
const VALUE_OFFSET: usize = 8;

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

/// Exif data is laid out as a TIFF file, in either byte order.
fn orientation(exif: &[u8]) -> Option<u16> {
    if exif.starts_with(b"MM") {
        find_orientation::<BE>(exif)
    } else {
        find_orientation::<LE>(exif)
    }
}

fn find_orientation<Order: ByteOrder>(tiff: &[u8]) -> Option<u16> {
    let directory_offset = tiff.get(4..)?.read_u32::<Order>().ok()?;
    let mut directory = tiff.get(directory_offset as usize..)?;
    let count = directory.read_u16::<Order>().ok()?;
    let mut entries = directory.chunks(ENTRY_LEN).take(count.into());
    let entry =
        entries.find(|&(mut entry)| entry.read_u16::<Order>().ok() == Some(ORIENTATION_TAG))?;
    entry.get(VALUE_OFFSET..)?.read_u16::<Order>().ok()
}
