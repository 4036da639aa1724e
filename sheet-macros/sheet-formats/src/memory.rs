//! The cache, as the memory of single steps.

use sheet_model::memory::{Label, Memory};

use crate::cache::{Cache, Key};

/// A larger result would push most others out of the cache.
const MOST_BYTES: usize = 80 << 20;

impl Memory for Cache {
    fn is_on(&self) -> bool {
        Cache::is_on(self)
    }

    fn label(&self, step: &str, inputs: &[&[u8]]) -> Label {
        inputs.iter().fold(Key::new(step), Key::with).digest().0
    }

    fn recall(&self, label: Label) -> Option<Vec<u8>> {
        self.get(key_of(label))
    }

    fn keep(&self, label: Label, bytes: &[u8]) {
        if bytes.len() <= MOST_BYTES {
            self.put(key_of(label), bytes);
        }
    }
}

fn key_of(label: Label) -> Key {
    Key::new("step").with(label)
}
