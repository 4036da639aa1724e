//! Results as bytes. Only the build that wrote them reads them, so their layout may change freely.

use crate::picture::{Indices, Picture};

pub trait Stored: Sized {
    /// Appends its bytes.
    fn store(&self, bytes: &mut Vec<u8>);

    /// Takes one from the front of `bytes`.
    fn load(bytes: &mut &[u8]) -> Option<Self>;

    fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.store(&mut bytes);
        bytes
    }
}

impl Stored for usize {
    fn store(&self, bytes: &mut Vec<u8>) {
        bytes.extend_from_slice(&self.to_le_bytes());
    }

    fn load(bytes: &mut &[u8]) -> Option<Self> {
        let (number, rest) = bytes.split_first_chunk()?;
        *bytes = rest;
        Some(Self::from_le_bytes(*number))
    }
}

impl<const N: usize> Stored for [u32; N] {
    fn store(&self, bytes: &mut Vec<u8>) {
        store_words(self, bytes);
    }

    fn load(bytes: &mut &[u8]) -> Option<Self> {
        let mut words = [0; N];
        load_words(bytes.split_off(..N * 4)?, &mut words);
        Some(words)
    }
}

impl Stored for Vec<u32> {
    fn store(&self, bytes: &mut Vec<u8>) {
        (self.len() * 4).store(bytes);
        store_words(self, bytes);
    }

    fn load(bytes: &mut &[u8]) -> Option<Self> {
        let stored = load_slice(bytes)?;
        let mut words = vec![0; stored.len() / 4];
        load_words(stored, &mut words);
        Some(words)
    }
}

impl Stored for Vec<u8> {
    fn store(&self, bytes: &mut Vec<u8>) {
        store_slice(self, bytes);
    }

    fn load(bytes: &mut &[u8]) -> Option<Self> {
        load_slice(bytes).map(<[u8]>::to_vec)
    }
}

impl<T: Stored> Stored for Vec<T> {
    fn store(&self, bytes: &mut Vec<u8>) {
        self.len().store(bytes);
        for item in self {
            item.store(bytes);
        }
    }

    fn load(bytes: &mut &[u8]) -> Option<Self> {
        let mut items = Vec::new();
        for _ in 0..usize::load(bytes)? {
            items.push(T::load(bytes)?);
        }
        Some(items)
    }
}

impl<T: Stored> Stored for Option<T> {
    fn store(&self, bytes: &mut Vec<u8>) {
        bytes.push(self.is_some().into());
        if let Some(value) = self {
            value.store(bytes);
        }
    }

    fn load(bytes: &mut &[u8]) -> Option<Self> {
        match bytes.split_off_first()? {
            0 => Some(None),
            _ => T::load(bytes).map(Some),
        }
    }
}

impl Stored for Picture {
    fn store(&self, bytes: &mut Vec<u8>) {
        let Self { width, height, rgba, indices } = self;
        [*width, *height].store(bytes);
        rgba.store(bytes);
        indices.store(bytes);
    }

    fn load(bytes: &mut &[u8]) -> Option<Self> {
        let [width, height] = Stored::load(bytes)?;
        Some(Self { width, height, rgba: Stored::load(bytes)?, indices: Stored::load(bytes)? })
    }
}

impl Stored for Indices {
    fn store(&self, bytes: &mut Vec<u8>) {
        store_slice(self.palette.as_flattened(), bytes);
        self.pixels.store(bytes);
    }

    fn load(bytes: &mut &[u8]) -> Option<Self> {
        let palette = load_slice(bytes)?.as_chunks().0.into();
        Some(Self { palette, pixels: Stored::load(bytes)? })
    }
}

fn store_slice(slice: &[u8], bytes: &mut Vec<u8>) {
    slice.len().store(bytes);
    bytes.extend_from_slice(slice);
}

fn load_slice<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let len = usize::load(bytes)?;
    bytes.split_off(..len)
}

fn store_words(mut words: &[u32], bytes: &mut Vec<u8>) {
    let mut stored = vec![0; words.len() * 4];
    let mut free = stored.as_mut_slice();
    while let ([word, words_after @ ..], [a, b, c, d, free_after @ ..]) = (words, free) {
        [*a, *b, *c, *d] = word.to_le_bytes();
        (words, free) = (words_after, free_after);
    }
    bytes.append(&mut stored);
}

fn load_words(mut stored: &[u8], mut words: &mut [u32]) {
    while let ([a, b, c, d, stored_after @ ..], [word, words_after @ ..]) = (stored, words) {
        *word = *a as u32 | (*b as u32) << 8 | (*c as u32) << 16 | (*d as u32) << 24;
        (stored, words) = (stored_after, words_after);
    }
}
