//! A clip that plays, and its events.

use core::ops::{Deref, DerefMut};

use bevy_camera_0_20::visibility::Visibility;
use bevy_ecs_0_20::{self as bevy_ecs, prelude::*};
use bevy_time_0_20::Time;
use bevy_transform_0_20::components::Transform;

use super::art::{Embedded, SheetArt};
use super::parts::Painter;
use super::sprites::{Look, SheetStyle};
use crate::{ClipId, Player, SpriteId};

/// Plays a clip, where `C` is its module's `Clip`. It is placed as a [`SheetSprite`](super::SheetSprite) is.
///
/// It derefs to its [`Player`], to switch clips, to pause and to set the speed. The plugin advances
/// that by Bevy's `Time`, before `Update`.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(Transform, Visibility, SheetStyle, Shown)]
pub struct SheetClip<C>(pub Player<C>);

impl<C: ClipId> SheetClip<C> {
    /// Starts at the beginning of `clip`.
    #[must_use]
    pub const fn new(clip: C) -> Self {
        Self(Player::new(clip))
    }
}

impl<C> Deref for SheetClip<C> {
    type Target = Player<C>;

    fn deref(&self) -> &Player<C> {
        &self.0
    }
}

impl<C> DerefMut for SheetClip<C> {
    fn deref_mut(&mut self) -> &mut Player<C> {
        &mut self.0
    }
}

/// What happened to a [`SheetClip`]. Read it as a message, or observe it on the entity.
#[derive(Message, EntityEvent, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ClipEvent<C: ClipId<Sprite: Send + Sync> + Send + Sync> {
    /// The entity that plays it.
    pub entity: Entity,
    /// The clip that was playing.
    pub clip: C,
    /// What it did.
    pub kind: ClipEventKind<C::Sprite>,
}

/// What a clip did, where `S` is its module's `Sprite`. Those of one frame come in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ClipEventKind<S> {
    /// It entered a step with this sprite: the moment for a footstep or a hit. A slow frame skips none.
    Entered(S),
    /// A cycle ended, and gave way to another.
    Looped,
    /// Its last step has had its time, and stays on show.
    Finished,
}

/// The index of the sprite that was last drawn. A player changes in each frame, and that seldom does.
#[derive(Component, Default, PartialEq)]
pub(super) struct Shown(Option<usize>);

pub(super) fn advance<M: Embedded>(
    art: Res<SheetArt<M>>,
    time: Res<Time>,
    mut players: Query<(Entity, &mut SheetClip<M::Clip>)>,
    mut messages: MessageWriter<ClipEvent<M::Clip>>,
    mut commands: Commands,
) {
    for (entity, mut player) in &mut players {
        let events = art.live().advance_by(&mut player, time.delta());
        let entered = events.sprites().map(ClipEventKind::Entered);
        let looped = (0..events.loops()).map(|_| ClipEventKind::Looped);
        let finished = events.finished().then_some(ClipEventKind::Finished);
        for kind in entered.chain(looped).chain(finished) {
            let event = ClipEvent { entity, clip: events.clip(), kind };
            messages.write(event);
            commands.trigger(event);
        }
    }
}

type Playing<'a, C> = (Ref<'a, SheetClip<C>>, &'a mut Shown, Look);

pub(super) fn draw<M: Embedded>(
    art: Res<SheetArt<M>>,
    mut players: Query<Playing<M::Clip>>,
    mut painter: Painter,
) {
    for (player, mut shown, look) in &mut players {
        let sprite = art.live().sprite(&player);
        let has_stepped = shown.set_if_neq(Shown(Some(sprite.index())));
        if has_stepped || art.is_changed() || player.is_added() || look.is_changed() {
            painter.show(look.entity, art.pages(), look.sprite(art.live().frame(sprite)));
        }
    }
}
