//! One field of every tile, layer or object.

use std::collections::{HashMap, HashSet};

use crate::columns::put_numbers;

/// The fewest bytes that hold a number.
pub fn width_of(number: u32) -> usize {
    match number {
        0..=0xFF => 1,
        0x100..=0xFFFF => 2,
        0x1_0000..=0xFF_FFFF => 3,
        0x100_0000.. => 4,
    }
}

/// The items that have a number, in order, each with that number.
#[derive(Default)]
pub struct Column(Vec<(usize, u32)>);

/// The runtime's `Column`.
pub struct Stored {
    pub first: usize,
    pub width: usize,
    pub absent: u32,
    pub bytes: Vec<u8>,
}

impl Column {
    /// Items are set in order. Setting the last one again replaces its number.
    pub fn set(&mut self, item: usize, number: u32) {
        self.0.pop_if(|(last, _)| *last == item);
        self.0.push((item, number));
    }

    /// For a column in which an item with no number reads as 0.
    pub fn set_unless_zero(&mut self, item: usize, number: u32) {
        if number != 0 {
            self.set(item, number);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// How many items have a number.
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Returns `None` if no item has a number.
    pub fn stored(&self) -> Option<Stored> {
        let (first, _) = *self.0.first()?;
        let (last, _) = *self.0.last()?;
        let absent = self.least_unused();
        let mut numbers = vec![absent; last - first + 1];
        let mut largest = absent;
        for &(item, number) in &self.0 {
            numbers[item - first] = number;
            largest = largest.max(number);
        }
        let width = width_of(largest);
        let mut bytes = Vec::new();
        put_numbers(&mut bytes, &numbers, width);
        Some(Stored { first, width, absent, bytes })
    }

    pub fn stored_len(&self) -> usize {
        self.stored().map_or(0, |stored| stored.bytes.len())
    }

    fn least_unused(&self) -> u32 {
        if self.0.iter().all(|(_, number)| *number != 0) {
            return 0;
        }
        let used: HashSet<u32> = self.0.iter().map(|(_, number)| *number).collect();
        let mut number = 1;
        while used.contains(&number) {
            number += 1;
        }
        number
    }
}

/// Numbers a signed value as 0, -1, 1, -2 and so on, so that a small one takes few bytes.
pub fn folded(value: i32) -> u32 {
    ((value << 1) ^ (value >> 31)) as u32
}

/// The runtime's `Texts`.
#[derive(Default)]
pub struct Texts {
    pub column: Column,
    pub strings: Vec<String>,
    positions: HashMap<String, u32>,
}

impl Texts {
    pub fn set(&mut self, item: usize, text: &str) {
        let next = self.strings.len() as u32;
        let position = *self.positions.entry(text.to_owned()).or_insert(next);
        if position == next {
            self.strings.push(text.to_owned());
        }
        self.column.set(item, position);
    }

    /// For a column in which an item with no text reads as an empty one.
    pub fn set_unless_empty(&mut self, item: usize, text: &str) {
        if !text.is_empty() {
            self.set(item, text);
        }
    }
}
