//! Finding which old item each new one is.

use std::collections::{HashMap, VecDeque};
use std::hash::Hash;

/// One item, by its positions in the two versions.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Pair {
    Removed(usize),
    Added(usize),
    Kept(usize, usize),
}

impl Pair {
    pub fn old(self) -> Option<usize> {
        match self {
            Self::Removed(old) | Self::Kept(old, _) => Some(old),
            Self::Added(_) => None,
        }
    }

    pub fn now(self) -> Option<usize> {
        match self {
            Self::Added(new) | Self::Kept(_, new) => Some(new),
            Self::Removed(_) => None,
        }
    }

    /// The old position and the new.
    pub fn sides(self) -> [Option<usize>; 2] {
        [self.old(), self.now()]
    }
}

pub struct Matcher {
    /// For each new item, the old one that it is.
    old_of_new: Vec<Option<usize>>,
    is_old_taken: Vec<bool>,
}

impl Matcher {
    pub fn new(old_len: usize, new_len: usize) -> Self {
        Self { old_of_new: vec![None; new_len], is_old_taken: vec![false; old_len] }
    }

    /// Pairs the items that are still free and have equal keys, in order.
    pub fn by<K: Hash + Eq>(
        mut self,
        old_key: impl Fn(usize) -> Option<K>,
        new_key: impl Fn(usize) -> Option<K>,
    ) -> Self {
        let mut waiting: HashMap<K, VecDeque<usize>> = HashMap::new();
        for old in (0..self.is_old_taken.len()).filter(|old| !self.is_old_taken[*old]) {
            if let Some(key) = old_key(old) {
                waiting.entry(key).or_default().push_back(old);
            }
        }
        for (new, partner) in self.old_of_new.iter_mut().enumerate() {
            if partner.is_none()
                && let Some(old) = new_key(new).and_then(|key| waiting.get_mut(&key)?.pop_front())
            {
                *partner = Some(old);
                self.is_old_taken[old] = true;
            }
        }
        self
    }

    /// What was removed, and then the rest in the new order.
    pub fn finish(self) -> Vec<Pair> {
        let removed = (0..self.is_old_taken.len()).filter(|old| !self.is_old_taken[*old]);
        let mut pairs: Vec<Pair> = removed.map(Pair::Removed).collect();
        for (new, old) in self.old_of_new.into_iter().enumerate() {
            pairs.push(old.map_or(Pair::Added(new), |old| Pair::Kept(old, new)));
        }
        pairs
    }
}

/// For each old item, its position in the new version.
pub fn new_of_old(pairs: &[Pair]) -> Vec<Option<usize>> {
    let mut positions = vec![None; pairs.iter().filter_map(|pair| pair.old()).count()];
    for pair in pairs {
        if let Pair::Kept(before, after) = *pair {
            positions[before] = Some(after);
        }
    }
    positions
}
