//! Each clip's steps and timing, from the last save that had it.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::time::Duration;

use sheet_codegen::columns::ClipTable;
use sheet_model::atlas::Clip;

use super::built::Built;
use super::kept::Kept;
use super::update::{Update, count_of};
use crate::animation::clip::ClipId;
use crate::animation::player::{Events, Player};
use crate::animation::timeline::{Pace, Timeline};
use crate::sheet::sprite::SpriteId;
use crate::tables;

/// In the order of `Clip::ALL`. One that is still as it was built has `None`.
pub(crate) struct Clips(Vec<Option<Arc<SavedClip>>>);

impl Clips {
    pub(super) fn of(
        update: &mut Update<'_>,
        fps: u32,
        built: &Built,
        previous: Option<&Self>,
    ) -> Self {
        let sheet = &update.module.sheet;
        let mut clips = previous.map_or_else(Vec::new, |clips| clips.0.clone());
        clips.resize(count_of(built.clips), None);
        let sprite_count = count_of(built.sprites);
        let indices = update.match_names("Clip", built.clips, &sheet.variants.clips);
        for (clip, index) in sheet.atlas.clips.iter().zip(indices) {
            if let Some(slot) = clips.get_mut(index)
                && let Some(sprites) = nameable_sprites(clip, &update.numbering, sprite_count)
            {
                *slot = Some(Arc::new(SavedClip::new(clip, fps, sprites)));
            }
        }
        Self(clips)
    }

    pub(crate) fn get(&self, index: usize) -> Option<&SavedClip> {
        self.0.get(index)?.as_deref()
    }
}

/// The index of each step's sprite. A new sprite has no variant, so the one before it stays on show.
fn nameable_sprites(clip: &Clip, numbering: &[usize], count: usize) -> Option<Arc<[usize]>> {
    let known = |sprite: usize| numbering.get(sprite).copied().filter(|index| *index < count);
    let mut shown = clip.steps.iter().find_map(|step| known(step.sprite))?;
    let mut sprites = Vec::new();
    for step in &clip.steps {
        shown = known(step.sprite).unwrap_or(shown);
        sprites.push(shown);
    }
    Some(sprites.into())
}

pub(crate) struct SavedClip {
    sprites: Arc<[usize]>,
    /// It points into `_kept`, so no copy of it leaves this file.
    timeline: Timeline,
    _kept: Kept,
}

impl SavedClip {
    fn new(clip: &Clip, fps: u32, sprites: Arc<[usize]>) -> Self {
        let mut table = ClipTable::default();
        table.add(clip, fps);
        #[expect(unsafe_code, reason = "see `Kept`")]
        // SAFETY: only `timeline` points into it, and that is used only while `self` is borrowed.
        let mut kept = unsafe { Kept::new() };
        let clips = tables::clips::Clips {
            records: kept.slice(table.records),
            ends: kept.slice(table.ends),
            ticks_per_ms: clip.fps.unwrap_or(fps) as u16,
        };
        Self { sprites, timeline: clips.timeline(0), _kept: kept }
    }

    pub(crate) fn sprite_at<S: SpriteId>(&self, ms: u32) -> Option<S> {
        S::from_index(self.timeline.pick(&self.sprites, ms)?)
    }

    pub(crate) fn sprite_of<C: ClipId>(&self, player: &Player<C>) -> Option<C::Sprite> {
        SpriteId::from_index(*self.sprites.get(player.step_on(&self.timeline))?)
    }

    pub(crate) fn is_finished<C: ClipId>(&self, player: &Player<C>) -> bool {
        player.is_finished_on(&self.timeline)
    }

    pub(crate) fn advance<C: ClipId>(
        &self,
        player: &mut Player<C>,
        elapsed: Duration,
    ) -> Events<C> {
        let mut events = player.advance_on(&self.timeline, elapsed);
        // Events may outlive this clip, and need only the order of its steps.
        let order =
            Timeline { pace: Pace::Even { ticks: 1, count: self.timeline.steps }, ..self.timeline };
        events.saved_steps = Some((order, self.sprites.clone()));
        events
    }
}
