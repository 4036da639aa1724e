//! The hash table behind `from_name`. The runtime's `tables::names` reads it.

/// Little-endian `u16` slots, each an index plus one or else zero. Of equal names, the first is found.
pub fn slots(names: &[&str]) -> Vec<u8> {
    let mut slots = vec![[0; 2]; (2 * names.len()).next_power_of_two()];
    let last = slots.len() - 1;
    for (entry, name) in (1..=u16::MAX).zip(names) {
        let mut slot = (hash(name.as_bytes()) >> 15) as usize & last;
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
    let (mut hash, mut rest) = (name.len() as u32, name);
    while let [a, b, c, d, tail @ ..] = rest
        && !tail.is_empty()
    {
        (hash, rest) = (mix(hash, u32::from_le_bytes([*a, *b, *c, *d])), tail);
    }
    let (tail, mut last) = (&name[name.len().saturating_sub(4)..], [0; 4]);
    last[..tail.len()].copy_from_slice(tail);
    mix(mix(hash, u32::from_le_bytes(last)), 0)
}
