//! Numbers for colours, in the order in which they are met.

/// A hash table for the loops over pixels. Unoptimised, `HashMap` takes ten times as long.
#[derive(Clone, Debug)]
pub struct Numbering {
    /// Each holds a key's number plus one, or zero. Their count is a power of two.
    slots: Vec<u32>,
    /// The keys, by number.
    pub keys: Vec<u64>,
}

impl Default for Numbering {
    fn default() -> Self {
        Self { slots: vec![0; 64], keys: Vec::new() }
    }
}

impl Numbering {
    /// The slot that holds `key`, or else the empty one where it belongs.
    #[inline(always)]
    fn slot(&self, key: u64) -> usize {
        let slots = self.slots.as_slice();
        let keys = self.keys.as_slice();
        let last_slot = slots.len() - 1;
        let hash = (key ^ key >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32;
        let mut slot = hash as usize & last_slot;
        while slots[slot] != 0 && keys[slots[slot] as usize - 1] != key {
            slot = (slot + 1) & last_slot;
        }
        slot
    }

    pub fn get(&self, key: u64) -> Option<usize> {
        (self.slots[self.slot(key)] as usize).checked_sub(1)
    }

    /// The key's number, which is the next one if the key is new.
    pub fn number(&mut self, key: u64) -> usize {
        let slot = self.slot(key);
        if self.slots[slot] != 0 {
            return self.slots[slot] as usize - 1;
        }
        self.keys.push(key);
        self.slots[slot] = self.keys.len() as u32;
        if self.keys.len() * 2 > self.slots.len() {
            self.slots = vec![0; self.slots.len() * 4];
            for number in 0..self.keys.len() {
                let slot = self.slot(self.keys[number]);
                self.slots[slot] = number as u32 + 1;
            }
        }
        self.keys.len() - 1
    }
}
