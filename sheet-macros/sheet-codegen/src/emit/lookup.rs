//! The hash table behind `from_name`. The runtime's `tables::names` reads it.

use crate::columns::put_numbers;

/// Little-endian `u16` slots, each an index plus one or else zero. Of equal names, the first is found.
pub fn slots(names: &[&str]) -> Vec<u8> {
    let count = (2 * names.len()).next_power_of_two();
    let mut slots = vec![0; count];
    for (index, name) in names.iter().enumerate() {
        // The hash's high bits are its best, so they choose the slot.
        let mut slot = hash(name.as_bytes()).rotate_left(count.trailing_zeros()) as usize % count;
        while slots[slot] != 0 && names[slots[slot] as usize - 1] != *name {
            slot = (slot + 1) % count;
        }
        if slots[slot] == 0 {
            slots[slot] = index as u32 + 1;
        }
    }
    let mut bytes = Vec::new();
    put_numbers(&mut bytes, &slots, 2);
    bytes
}

/// The runtime has the same function, and explains its shape.
fn hash(name: &[u8]) -> u32 {
    let len = name.len();
    let word = |at: usize| u32::from_le_bytes([name[at], name[at + 1], name[at + 2], name[at + 3]]);
    // The name's first eight bytes and its last eight, or what stands for them in a shorter one.
    let [a, b, c, d] = match len {
        0 => [0; 4],
        1..4 => [u32::from_le_bytes([name[0], name[len / 2], name[len - 1], 0]), 0, 0, 0],
        4..8 => [word(0), 0, 0, word(len - 4)],
        8.. => [word(0), word(4), word(len - 8), word(len - 4)],
    };
    let mut hash = mix(mix(len as u32, a), b);
    if len > 16 {
        let words = name[8..len - 1].as_chunks().0.iter().copied().map(u64::from_le_bytes);
        let sum = words.fold(0_u64, |sum, word| sum.rotate_left(13).wrapping_add(word));
        hash = mix(mix(hash, sum as u32), (sum >> 32) as u32);
    }
    mix(mix(mix(0, c), d), hash)
}

fn mix(hash: u32, word: u32) -> u32 {
    (hash.rotate_left(13) ^ word).wrapping_mul(0x9E37_79B1)
}
