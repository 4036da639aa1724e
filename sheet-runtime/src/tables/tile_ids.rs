//! Tiles by their ids.

use crate::support::checked::{get_or, range};

/// Finds the first index that goes with `id`, in sorted `[id, index]` pairs. For an id that is not
/// there, it returns an index past every end.
#[must_use]
pub const fn find_id(pairs: &[u32], id: u32) -> usize {
    let (mut low, mut high) = (0, pairs.len() / 2);
    while low < high {
        let middle = low + (high - low) / 2;
        if get_or(pairs, middle * 2, id) < id { low = middle + 1 } else { high = middle }
    }
    match *range(pairs, low * 2, 2) {
        [found, index] if found == id => index as usize,
        _ => usize::MAX,
    }
}
