//! Names by index, and indices by name.

use super::{get, range};

/// Strings stored end to end.
#[derive(Clone, Copy, Debug)]
pub struct Names {
    /// All of them.
    pub text: &'static str,
    /// Where each starts, and where the last ends.
    pub edges: &'static [u32],
}

impl Names {
    /// Returns the string at `index`, or an empty one.
    #[inline]
    #[must_use]
    pub const fn get(&self, index: usize) -> &'static str {
        let [start, end] = *range(self.edges, index, 2) else { return "" };
        let Some((head, _)) = self.text.split_at_checked(end as usize) else { return "" };
        match head.split_at_checked(start as usize) {
            Some((_, name)) => name,
            None => "",
        }
    }

    /// Finds a string's index through `slots`, a hash table with linear probing. For a string that
    /// is not there, it returns an index past every end.
    ///
    /// Its length is a power of two, at least half of it is empty, and a slot holds an index
    /// plus one, or zero.
    #[inline]
    #[must_use]
    pub const fn position(&self, slots: &[u16], name: &str) -> usize {
        let name = name.as_bytes();
        let mut slot = (hash(name) >> 15) as usize;
        loop {
            let Some(entry @ 1..) = get(slots, slot & slots.len().wrapping_sub(1)) else {
                return usize::MAX;
            };
            let index = entry as usize - 1;
            if let [start, end] = *range(self.edges, index, 2)
                && end.wrapping_sub(start) as usize == name.len()
                && equal(range(self.text.as_bytes(), start as usize, name.len()), name)
            {
                return index;
            }
            slot = slot.wrapping_add(1);
        }
    }
}

/// Only 32-bit multiplies, which every microcontroller has. `sheet-build` has the same function.
#[inline]
const fn hash(name: &[u8]) -> u32 {
    const fn mix(hash: u32, word: u32) -> u32 {
        (hash.rotate_left(13) ^ word).wrapping_mul(0x9E37_79B1)
    }
    let mut hash = name.len() as u32;
    let mut rest = name;
    while let [a, b, c, d, tail @ ..] = rest
        && !tail.is_empty()
    {
        hash = mix(hash, u32::from_le_bytes([*a, *b, *c, *d]));
        rest = tail;
    }
    mix(mix(hash, last_word(name)), 0)
}

/// The last four bytes, or all of a shorter name.
#[inline]
const fn last_word(name: &[u8]) -> u32 {
    u32::from_le_bytes(match *name {
        [.., a, b, c, d] => [a, b, c, d],
        [a, b, c] => [a, b, c, 0],
        [a, b] => [a, b, 0, 0],
        [a] => [a, 0, 0, 0],
        [] => [0; 4],
    })
}

#[inline]
const fn equal(mut left: &[u8], mut right: &[u8]) -> bool {
    if left.len() != right.len() || last_word(left) != last_word(right) {
        return false;
    }
    while let (Some((a, left_tail @ [_, ..])), Some((b, right_tail))) =
        (left.split_first_chunk(), right.split_first_chunk())
    {
        if u32::from_le_bytes(*a) != u32::from_le_bytes(*b) {
            return false;
        }
        (left, right) = (left_tail, right_tail);
    }
    true
}
