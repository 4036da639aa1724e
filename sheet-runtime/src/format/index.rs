//! Counting the pixels of a buffer, where `usize` may be too small for that.
//!
//! Eight pixels can share a byte, so a 400 x 240 screen fits a 16-bit target's memory, though it
//! has more pixels than that target's `usize` can count. Elsewhere these functions do nothing.

/// A number of pixels from the start of a buffer.
#[cfg(not(target_pointer_width = "16"))]
pub(crate) type PixelIndex = usize;
/// A number of pixels from the start of a buffer.
#[cfg(target_pointer_width = "16")]
pub(crate) type PixelIndex = u32;

/// Converts a count, so that arithmetic on it can go past `usize`.
#[inline(always)]
pub(crate) const fn widen(count: usize) -> PixelIndex {
    count as PixelIndex
}

/// Converts back. It is for a position among a buffer's items, which always fits.
#[inline(always)]
#[allow(clippy::unnecessary_cast, reason = "a 16-bit target needs it")]
pub(crate) const fn narrow(index: PixelIndex) -> usize {
    index as usize
}
