//! Names by index, and indices by name.

use crate::sheet::sprite::UnknownName;
use crate::support::checked::{get, range};

/// The error of `FromStr`.
pub const UNKNOWN_NAME: UnknownName = UnknownName;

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
    /// The table's length is a power of two, at least half of it is empty, and a slot holds an index
    /// plus one, or zero.
    #[inline]
    #[must_use]
    pub const fn position<const N: usize>(&self, slots: &[u16; N], name: &str) -> usize {
        let name = name.as_bytes();
        let wanted = ends(name);
        // The hash's high bits are its best, so they choose the slot.
        let mut slot = hash(name, wanted).rotate_left(N.trailing_zeros()) as usize;
        loop {
            let Some(entry @ 1..) = get(slots, slot & (N - 1)) else { return usize::MAX };
            let index = entry as usize - 1;
            if let [start, end] = *range(self.edges, index, 2)
                && end.wrapping_sub(start) as usize == name.len()
                && let Some((_, rest)) = self.text.as_bytes().split_at_checked(start as usize)
                && let Some((found, _)) = rest.split_at_checked(name.len())
                && equal(found, name, wanted)
            {
                return index;
            }
            slot = slot.wrapping_add(1);
        }
    }
}

/// A name's first eight bytes and its last eight, as four words. For most names that is all of it,
/// so that hashing and comparing need no loop.
///
/// A name of under eight bytes gives its first four and its last four. One of under four gives its
/// first, middle and last byte.
#[inline(always)]
const fn ends(name: &[u8]) -> [u32; 4] {
    if let (Some(first), Some(last)) = (name.first_chunk(), name.last_chunk()) {
        let [a, b] = two_words(first);
        let [c, d] = two_words(last);
        return [a, b, c, d];
    }
    if let (Some(first), Some(last)) = (name.first_chunk(), name.last_chunk()) {
        return [u32::from_le_bytes(*first), 0, 0, u32::from_le_bytes(*last)];
    }
    // In the second pattern the middle byte is also the last, and in the third it is all three.
    match *name {
        [first, middle, last] | [first, middle @ last] | [first @ middle @ last] => {
            [u32::from_le_bytes([first, middle, last, 0]), 0, 0, 0]
        }
        _ => [0; 4],
    }
}

#[inline(always)]
const fn two_words(&[a, b, c, d, e, f, g, h]: &[u8; 8]) -> [u32; 2] {
    [u32::from_le_bytes([a, b, c, d]), u32::from_le_bytes([e, f, g, h])]
}

/// The middle of a long name, which [`ends`] leaves out, in words that may overlap its last eight bytes.
#[inline(always)]
const fn middle(name: &[u8]) -> &[[u8; 8]] {
    match name.split_first_chunk::<8>() {
        Some((_, [rest @ .., _])) => rest.as_chunks().0,
        _ => &[],
    }
}

/// Hashes a name, given its [`ends`]. `sheet-codegen` has the same function.
///
/// It uses only 32-bit multiplies, which every microcontroller has.
#[inline(always)]
const fn hash(name: &[u8], [a, b, c, d]: [u32; 4]) -> u32 {
    const fn mix(hash: u32, word: u32) -> u32 {
        (hash.rotate_left(13) ^ word).wrapping_mul(0x9E37_79B1)
    }
    let mut hash = mix(mix(name.len() as u32, a), b);
    if name.len() > 16 {
        // The middle is mostly folders that many names share, so it is only summed.
        let (mut words, mut sum) = (middle(name), 0_u64);
        while let [word, later @ ..] = words {
            sum = sum.rotate_left(13).wrapping_add(u64::from_le_bytes(*word));
            words = later;
        }
        hash = mix(mix(hash, sum as u32), (sum >> 32) as u32);
    }
    mix(mix(mix(0, c), d), hash)
}

/// Compares two names of one length, given the [`ends`] of the second.
#[inline(always)]
const fn equal(left: &[u8], right: &[u8], [r0, r1, r2, r3]: [u32; 4]) -> bool {
    let [l0, l1, l2, l3] = ends(left);
    if (r0 ^ l0) | (r1 ^ l1) | (r2 ^ l2) | (r3 ^ l3) != 0 {
        return false;
    }
    let (mut left, mut right) = (middle(left), middle(right));
    while let ([own, later @ ..], [other, others @ ..]) = (left, right) {
        if u64::from_le_bytes(*own) != u64::from_le_bytes(*other) {
            return false;
        }
        (left, right) = (later, others);
    }
    true
}
