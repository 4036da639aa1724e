//! Views of bytes as pixels, and back.
#![expect(unsafe_code, reason = "pixels are read and sent where they lie, with no copy")]

use super::word::Word;

/// Views bytes as whole words, or as nothing if they are not aligned.
///
/// Assembling words from bytes would be safe, but a Cortex-M0 then loads each byte on its own.
#[inline]
pub(crate) fn words<W: Word>(bytes: &[u8]) -> &[W] {
    let start = bytes.as_ptr().cast::<W>();
    if !start.is_aligned() {
        return &[];
    }
    // SAFETY: `Word` is sealed to integers and an array of bytes, for which any bits are valid. The
    // pointer is aligned, and the words end within `bytes`, whose lifetime they share.
    unsafe { core::slice::from_raw_parts(start, bytes.len() / size_of::<W>()) }
}

/// Views words as the bytes that they are in memory.
#[inline]
pub(crate) const fn bytes<W: Word>(words: &[W]) -> &[u8] {
    // SAFETY: `Word` is sealed to integers and an array of bytes, which have no padding.
    unsafe { core::slice::from_raw_parts(words.as_ptr().cast(), size_of_val(words)) }
}

/// Views words as bytes to fill.
#[inline]
pub(crate) const fn bytes_mut<W: Word>(words: &mut [W]) -> &mut [u8] {
    // SAFETY: any bytes are a valid `Word`, which has no padding, and the exclusive borrow is taken over.
    unsafe { core::slice::from_raw_parts_mut(words.as_mut_ptr().cast(), size_of_val(words)) }
}

/// Views as many of some bytes as can be as `u32`. That leaves out at most three at each end.
#[inline]
pub(crate) fn aligned_words(bytes: &mut [u8]) -> &mut [u32] {
    // SAFETY: any bytes are a valid `u32`.
    unsafe { bytes.align_to_mut().1 }
}
