//! The one place where sprites change their numbers, and all that refers to them follows.

use std::ops::Range;

use super::contents::Atlas;

/// What becomes of a sprite when an atlas is thinned out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Keep,
    Drop,
    /// It goes, and this earlier sprite, which is kept, stands in for it.
    MergeInto(usize),
}

/// From sprites' old numbers to their new ones. Whatever holds such numbers outside the atlas must
/// pass them through it.
#[derive(Debug)]
pub struct Renumbering {
    fates: Vec<Fate>,
    /// For each old number, and for the end, the new number of the next sprite that is kept.
    next_kept: Vec<usize>,
}

impl Renumbering {
    fn new(first: usize, fates: Vec<Fate>) -> Self {
        let mut next = first;
        let mut next_kept = vec![next];
        for fate in &fates {
            next += usize::from(*fate == Fate::Keep);
            next_kept.push(next);
        }
        Self { fates, next_kept }
    }

    /// It is `None` for a sprite that was dropped.
    pub fn sprite(&self, old: usize) -> Option<usize> {
        match self.fates[old] {
            Fate::Keep => Some(self.next_kept[old]),
            Fate::MergeInto(stand_in) => Some(self.next_kept[stand_in]),
            Fate::Drop => None,
        }
    }

    /// Those of a range that were kept.
    pub fn range(&self, old: &Range<usize>) -> Range<usize> {
        self.next_kept[old.start]..self.next_kept[old.end]
    }
}

impl Atlas {
    /// Takes sprites out. There is a fate for each.
    ///
    /// A clip that is left with fewer than two steps goes too, unless it has lost none.
    pub fn thin_out(&mut self, fates: Vec<Fate>) -> Renumbering {
        let mut remaining = fates.iter();
        self.sprites.retain(|_| remaining.next() == Some(&Fate::Keep));
        let renumbering = Renumbering::new(0, fates);
        self.follow(&renumbering);
        renumbering
    }

    /// Puts another atlas after this one, and returns how that one's sprites were renumbered.
    pub fn append(&mut self, mut other: Self) -> Renumbering {
        let renumbering =
            Renumbering::new(self.sprites.len(), vec![Fate::Keep; other.sprites.len()]);
        other.follow(&renumbering);
        let Self { pages, mut sprites, clips, slices, groups, renames } = other;
        for sprite in &mut sprites {
            sprite.cut.page += self.pages.len();
        }
        self.pages.extend(pages);
        self.sprites.extend(sprites);
        self.clips.extend(clips);
        self.slices.extend(slices);
        self.groups.extend(groups);
        self.renames.extend(renames);
        renumbering
    }

    fn follow(&mut self, renumbering: &Renumbering) {
        // Every field is named, so that a new one can't be forgotten here.
        let Self { pages: _, sprites: _, clips, slices, groups, renames: _ } = self;
        clips.retain_mut(|clip| {
            let least = clip.steps.len().min(2);
            clip.steps.retain_mut(|step| {
                let Some(sprite) = renumbering.sprite(step.sprite) else { return false };
                step.sprite = sprite;
                true
            });
            clip.steps.len() >= least
        });
        for slice in slices {
            for key in &mut slice.keys {
                key.sprites = renumbering.range(&key.sprites);
            }
            slice.keys.retain(|key| !key.sprites.is_empty());
        }
        for group in groups {
            group.sprites = renumbering.range(&group.sprites);
        }
    }
}
