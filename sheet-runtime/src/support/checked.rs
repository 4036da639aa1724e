//! Indexing and conversions that can't panic, most of which also work in constants.

/// `slice.get(index).copied()`, for constants.
#[inline]
#[must_use]
#[expect(clippy::indexing_slicing, reason = "checked on the same line")]
pub const fn get<T: Copy>(slice: &[T], index: usize) -> Option<T> {
    if index < slice.len() { Some(slice[index]) } else { None }
}

/// The item at `index`, or else `fallback`.
#[inline]
#[must_use]
pub const fn get_or<T: Copy>(slice: &[T], index: usize, fallback: T) -> T {
    match get(slice, index) {
        Some(item) => item,
        None => fallback,
    }
}

/// `&slice[start..start + len]`, or nothing.
#[inline]
#[must_use]
pub const fn range<T>(slice: &[T], start: usize, len: usize) -> &[T] {
    match slice.split_at_checked(start) {
        Some((_, rest)) => match rest.split_at_checked(len) {
            Some((range, _)) => range,
            None => &[],
        },
        None => &[],
    }
}

/// `value as usize`, or the largest there is on a 16-bit target.
#[inline]
#[must_use]
pub const fn saturated(value: u32) -> usize {
    if value as usize as u32 == value { value as usize } else { usize::MAX }
}

/// `&mut slice[start..start + len]`, or nothing.
#[inline(always)]
pub(crate) fn range_mut<T>(slice: &mut [T], start: usize, len: usize) -> &mut [T] {
    slice.get_mut(start..start.wrapping_add(len)).unwrap_or_default()
}

/// The item at `index`, or else zero.
#[inline(always)]
pub(crate) fn at<T: Copy + Default>(slice: &[T], index: usize) -> T {
    slice.get(index).copied().unwrap_or_default()
}

/// A check that the compiler won't merge with the next, which takes a Cortex-M0 more instructions.
#[cfg(feature = "maps")]
#[inline(always)]
pub(crate) fn require(holds: bool) -> Option<()> {
    holds.then(|| core::hint::black_box(()))
}
