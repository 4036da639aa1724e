//! The hash table behind `from_name`. The runtime's `tables::names` reads it.

/// Little-endian `u16` slots, each an index plus one or else zero. Of equal names, the first is found.
pub fn slots(names: &[&str]) -> Vec<u8> {
    let mut slots = vec![[0; 2]; (2 * names.len()).next_power_of_two()];
    let last = slots.len() - 1;
    for (entry, name) in (1..=u16::MAX).zip(names) {
        let mut slot = hash(name.as_bytes()).rotate_left(last.count_ones()) as usize & last;
        loop {
            match usize::from(u16::from_le_bytes(slots[slot])) {
                0 => break slots[slot] = entry.to_le_bytes(),
                taken if names[taken - 1] == *name => break,
                _ => slot = (slot + 1) & last,
            }
        }
    }
    slots.into_flattened()
}

fn hash(name: &[u8]) -> u32 {
    let mix = |hash: u32, word: u32| (hash.rotate_left(13) ^ word).wrapping_mul(0x9E37_79B1);
    let (len, word) = (name.len(), |at: usize| {
        u32::from_le_bytes([name[at], name[at + 1], name[at + 2], name[at + 3]])
    });
    let [a, b, c, d] = match len {
        8.. => [word(0), word(4), word(len - 8), word(len - 4)],
        4.. => [word(0), 0, 0, word(len - 4)],
        1.. => [u32::from_le_bytes([name[0], name[len / 2], name[len - 1], 0]), 0, 0, 0],
        0 => [0; 4],
    };
    let (mut hash, mut at) = (mix(mix(len as u32, a), b), 8);
    while at + 8 < len {
        (hash, at) = (mix(mix(hash, word(at)), word(at + 4)), at + 8);
    }
    mix(mix(mix(0, c), d), hash)
}
