//! The table that lets a strip of the screen start decoding runs near its own rows.
//!
//! The runtime's `decode::runs::bookmarks` explains its bytes.

/// A shorter sprite is quick to decode from its top, and so is one of fewer pixels.
const LEAST_HEIGHT: usize = 64;
const LEAST_PIXELS: usize = 128 * 64;
/// Bookmarks are `1 << shift` rows apart.
const SHIFTS: std::ops::Range<usize> = 3..15;
/// They may add one byte in this many.
pub const SHARE: usize = 20;

/// Where the decoder is at the start of a row.
pub struct Bookmark {
    /// Of the row's first code.
    pub offset: usize,
    /// How many fresh colours have been used.
    pub fresh: usize,
}

/// Whether a sprite takes long to decode from its top.
pub fn is_large(width: usize, height: usize) -> bool {
    height >= LEAST_HEIGHT && width * height >= LEAST_PIXELS
}

/// The spacings that are worth trying for a sprite, from the closest.
pub fn shifts(width: usize, height: usize) -> impl Iterator<Item = usize> {
    let is_large = is_large(width, height);
    SHIFTS.filter(move |shift| is_large && 1 << shift < height)
}

/// Returns `None` if a number needs more than three bytes.
pub fn table(bookmarks: &[Bookmark], shift: usize) -> Option<Vec<u8>> {
    // Both numbers only grow.
    let last = bookmarks.last()?;
    let offset_width = width_of(last.offset)?;
    let fresh_width = width_of(last.fresh)?;
    let mut bytes = Vec::new();
    for Bookmark { offset, fresh } in bookmarks {
        bytes.extend_from_slice(&offset.to_le_bytes()[..offset_width]);
        bytes.extend_from_slice(&fresh.to_le_bytes()[..fresh_width]);
    }
    bytes.push((shift << 4 | offset_width << 2 | fresh_width) as u8);
    Some(bytes)
}

fn width_of(number: usize) -> Option<usize> {
    (0..4).find(|width| number >> (8 * width) == 0)
}
