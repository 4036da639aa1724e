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
    pub const fn position<const N: usize>(&self, slots: &[u16; N], name: &str) -> usize {
        let name = name.as_bytes();
        let wanted = ends(name);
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

/// A name's first eight bytes and its last eight. For most names that is all, with no loop.
#[inline(always)]
const fn ends(name: &[u8]) -> [u32; 4] {
    if let (Some(first), Some(last)) = (name.first_chunk(), name.last_chunk()) {
        let ([a, b], [c, d]) = (halves(first), halves(last));
        return [a, b, c, d];
    }
    match (name.first_chunk(), name.last_chunk(), name) {
        (Some(first), Some(last), _) => {
            [u32::from_le_bytes(*first), 0, 0, u32::from_le_bytes(*last)]
        }
        (.., &([a, b, c] | [a, c @ b] | [c @ b @ a])) => {
            [u32::from_le_bytes([a, b, c, 0]), 0, 0, 0]
        }
        _ => [0; 4],
    }
}

#[inline(always)]
const fn halves(&[a, b, c, d, e, f, g, h]: &[u8; 8]) -> [u32; 2] {
    [u32::from_le_bytes([a, b, c, d]), u32::from_le_bytes([e, f, g, h])]
}

/// Steps eight bytes on, and returns the eight there, unless [`ends`] has all that is left.
#[inline(always)]
const fn next_middle(rest: &mut &[u8]) -> Option<[u32; 2]> {
    match rest.split_first_chunk::<8>() {
        Some((_, tail @ [_, _, _, _, _, _, _, _, _, ..])) => {
            *rest = tail;
            match tail.first_chunk() {
                Some(bytes) => Some(halves(bytes)),
                None => None,
            }
        }
        _ => None,
    }
}

/// Only 32-bit multiplies, which every microcontroller has. `sheet-build` has the same function.
#[inline(always)]
const fn hash(mut name: &[u8], [a, b, c, d]: [u32; 4]) -> u32 {
    const fn mix(hash: u32, word: u32) -> u32 {
        (hash.rotate_left(13) ^ word).wrapping_mul(0x9E37_79B1)
    }
    let mut hash = mix(mix(name.len() as u32, a), b);
    while let Some([a, b]) = next_middle(&mut name) {
        hash = mix(mix(hash, a), b);
    }
    mix(mix(mix(0, c), d), hash)
}

/// Compares two names of one length, given the [`ends`] of the second.
#[inline(always)]
const fn equal(mut left: &[u8], mut right: &[u8], [a, b, c, d]: [u32; 4]) -> bool {
    let [e, f, g, h] = ends(left);
    let mut difference = (a ^ e) | (b ^ f) | (c ^ g) | (d ^ h);
    while let (Some([a, b]), Some([c, d])) = (next_middle(&mut left), next_middle(&mut right)) {
        difference |= (a ^ c) | (b ^ d);
    }
    difference == 0
}
