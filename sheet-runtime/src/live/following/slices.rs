//! Each slice's keys, from the last save that had both it and the sprite.

use std::collections::HashMap;

use super::built::Built;
use super::update::Update;
use crate::geometry::rect::{Insets, Rect};
use crate::sheet::slice::SliceKey;

/// By the indices of the slice and the sprite. A slice that is hidden there has `None`.
#[derive(Clone, Default)]
pub(crate) struct Slices(HashMap<(usize, usize), Option<SliceKey>>);

impl Slices {
    pub(super) fn of(update: &mut Update<'_>, built: &Built, previous: Option<&Self>) -> Self {
        let sheet = &update.module.sheet;
        let Self(mut keys) = previous.cloned().unwrap_or_default();
        let indices = update.match_names("Slice", built.slices, &sheet.variants.slices);
        for (slice, index) in sheet.atlas.slices.iter().zip(indices) {
            keys.extend(update.numbering.iter().map(|sprite| ((index, *sprite), None)));
            for key in &slice.keys {
                let value = SliceKey {
                    bounds: Rect::new(key.position.0, key.position.1, key.size.0, key.size.1),
                    nine_slice: key
                        .nine_slice
                        .map(|[left, top, right, bottom]| Insets::new(left, top, right, bottom)),
                    pivot: key.pivot,
                };
                let sprites = update.numbering.get(key.sprites.clone()).unwrap_or_default();
                keys.extend(sprites.iter().map(|sprite| ((index, *sprite), Some(value))));
            }
        }
        Self(keys)
    }

    /// It is `None` where no save has said.
    pub(crate) fn key(&self, slice: usize, sprite: usize) -> Option<Option<SliceKey>> {
        self.0.get(&(slice, sprite)).copied()
    }
}
