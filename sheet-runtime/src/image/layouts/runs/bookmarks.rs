//! Places in a tall sprite's codes at which decoding can start, so that a strip of the screen
//! needn't decode all that is above it.
//!
//! There is one for each `1 << shift` rows, other than the first, and no run goes on past one.
//!
//! | Bytes | Holds |
//! |---|---|
//! | `offset_width`, for each | the offset of its row's first code, little-endian |
//! | `fresh_width`, for each | how many fresh colours come before that |
//! | 1 | `shift` in the high four bits, then `offset_width` and `fresh_width` in two each |

use crate::format::index::PixelIndex;
use crate::support::checked::range;

/// Where to start.
#[derive(Default)]
pub(super) struct Bookmark {
    pub(super) row: usize,
    pub(super) offset: usize,
    pub(super) fresh: PixelIndex,
}

/// Returns the codes without the bookmarks that follow them, and the last of those that is not
/// below `row`.
///
/// It is kept out of line, since it runs once for a sprite, and most have no bookmarks.
#[inline(never)]
pub(super) fn split(bytes: &[u8], height: usize, row: usize) -> Option<(&[u8], Bookmark)> {
    let (&widths, bytes) = bytes.split_last()?;
    let shift = widths >> 4;
    let offset_width = usize::from(widths >> 2 & 3);
    let width = offset_width + usize::from(widths & 3);
    let count = height.saturating_sub(1) >> shift;
    let (codes, table) =
        bytes.split_at_checked(bytes.len().checked_sub(count.checked_mul(width)?)?)?;

    let band = (row >> shift).min(count);
    let Some(index) = band.checked_sub(1) else { return Some((codes, Bookmark::default())) };
    let (offset, fresh) = range(table, index * width, width).split_at_checked(offset_width)?;
    let bookmark = Bookmark {
        row: band << shift,
        offset: number(offset) as usize,
        fresh: number(fresh) as PixelIndex,
    };
    Some((codes, bookmark))
}

fn number(little_endian: &[u8]) -> u32 {
    little_endian.iter().rfold(0, |number, byte| number << 8 | u32::from(*byte))
}
