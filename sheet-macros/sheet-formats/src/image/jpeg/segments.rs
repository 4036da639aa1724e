//! The segments of a JPEG: a marker, a length and a body each.

const END_OF_IMAGE: u8 = 0xD9;

pub struct Segment<'a> {
    pub marker: u8,
    pub body: &'a [u8],
}

/// The segments up to the end of the image, or as far as they are whole.
pub fn segments(mut rest: &[u8]) -> impl Iterator<Item = Segment<'_>> {
    std::iter::from_fn(move || {
        let mut at = 0;
        while at + 1 < rest.len() && (rest[at] != 0xFF || !ends_coded_data(rest[at + 1])) {
            at += 1;
        }
        let (&[_, marker, high, low], after) = rest[at..].split_first_chunk()?;
        if marker == END_OF_IMAGE {
            return None;
        }
        // The length counts its own two bytes.
        let len = u16::from_be_bytes([high, low]).checked_sub(2)?;
        let (body, after) = after.split_at_checked(len.into())?;
        rest = after;
        Some(Segment { marker, body })
    })
}

/// After 0xFF, the other bytes are an escape, padding, or a marker that has no length.
fn ends_coded_data(byte: u8) -> bool {
    !matches!(byte, 0x00 | 0x01 | 0xD0..=0xD8 | 0xFF)
}
