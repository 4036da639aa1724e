//! Sharing sprites out over few banks, each of which must hold all the colours of its sprites.
//!
//! Finding the fewest is NP-hard. This fills one bank at a time: it starts from the sprite with the
//! most colours, and adds the sprite that suits the bank best until no other fits.

/// Colours are known here by their numbers.
pub(super) struct Sharing {
    /// The colours of each bank.
    pub(super) banks: Vec<Vec<usize>>,
    /// Each sprite's bank, or `None` if they were all full.
    pub(super) places: Vec<Option<u8>>,
}

/// What makes a sprite suit a bank. Each is better than the other for some sheets.
#[derive(Clone, Copy)]
enum Preference {
    MostShared,
    FewestNew,
}

/// Shares out `sprites`, each a list of distinct colours, over banks that have `room` for them.
pub(super) fn share(sprites: &[Vec<usize>], room: usize, most_banks: u8) -> Sharing {
    let first = Sharing::fill(sprites, room, most_banks, Preference::MostShared);
    let second = Sharing::fill(sprites, room, most_banks, Preference::FewestNew);
    if second.cost() < first.cost() { second } else { first }
}

impl Sharing {
    fn fill(sprites: &[Vec<usize>], room: usize, most_banks: u8, preference: Preference) -> Self {
        let color_count = sprites.iter().flatten().max().map_or(0, |highest| highest + 1);
        let mut sharing = Self { banks: Vec::new(), places: vec![None; sprites.len()] };
        for number in 0..most_banks {
            let mut bank = Bank { colors: Vec::new(), holds: vec![false; color_count], room };
            loop {
                let mut best: Option<([usize; 2], &[usize])> = None;
                for (colors, place) in sprites.iter().zip(&mut sharing.places) {
                    if place.is_some() {
                        continue;
                    }
                    let new = bank.count_new(colors);
                    if new == 0 {
                        *place = Some(number);
                    } else if let Some(score) = bank.score(colors.len() - new, new, preference)
                        && best.is_none_or(|(best_score, _)| score > best_score)
                    {
                        best = Some((score, colors));
                    }
                }
                let Some((_, colors)) = best else { break };
                bank.add(colors);
            }
            sharing.banks.push(bank.colors);
            if !sharing.places.contains(&None) {
                break;
            }
        }
        sharing
    }

    /// The sprites that are left over, and then the banks that are used.
    fn cost(&self) -> (usize, usize) {
        (self.places.iter().filter(|place| place.is_none()).count(), self.banks.len())
    }
}

/// The bank that is being filled.
struct Bank {
    colors: Vec<usize>,
    /// For each colour of the sheet, whether it is in `colors`.
    holds: Vec<bool>,
    room: usize,
}

impl Bank {
    fn count_new(&self, colors: &[usize]) -> usize {
        colors.iter().filter(|color| !self.holds[**color]).count()
    }

    /// Higher for a sprite that suits it better, and `None` for one that doesn't fit.
    fn score(&self, shared: usize, new: usize, preference: Preference) -> Option<[usize; 2]> {
        let left = self.room.checked_sub(self.colors.len() + new)?;
        if self.colors.is_empty() {
            return Some([new, 0]);
        }
        Some(match preference {
            Preference::MostShared => [shared, left],
            Preference::FewestNew => [left, shared],
        })
    }

    fn add(&mut self, colors: &[usize]) {
        for &color in colors {
            if !self.holds[color] {
                self.holds[color] = true;
                self.colors.push(color);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::share;

    #[test]
    fn sixteen_families_that_each_fill_a_bank_are_kept_apart() {
        // Every sprite has the outline, colour 0, and five of its family's fourteen colours.
        let mut sprites = Vec::new();
        for first in 0..10 {
            for family in 0..16 {
                let start = 1 + 14 * family + first;
                sprites.push([0].into_iter().chain(start..start + 5).collect());
            }
        }
        let sharing = share(&sprites, 15, 16);
        assert_eq!(sharing.cost(), (0, 16));
        for (colors, place) in sprites.iter().zip(&sharing.places) {
            let bank = &sharing.banks[usize::from(place.unwrap())];
            assert!(bank.len() <= 15 && colors.iter().all(|color| bank.contains(color)));
        }
    }
}
