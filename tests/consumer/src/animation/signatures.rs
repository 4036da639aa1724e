//! The types and the `const`-ness of the functions of timelines, players, chains, actors and pools.

#![allow(dead_code, reason = "these only have to compile")]
#![allow(clippy::pedantic, reason = "the signatures are not this crate's to choose")]

use core::time::Duration;

use sheet_runtime::{
    Actor, Chain, ChainEvents, ClipId, Events, Handle, Player, Pool, Repeat, Timeline,
};

use crate::built;
use crate::hero::{Clip, Sprite};

const fn timelines(timeline: &Timeline) {
    let _ = timeline.direction();
    let _ = timeline.repeat();
    let _ = timeline.duration_ms(0);
    let _ = timeline.cycle_ms();
    let _ = timeline.total_ms();
    let _ = timeline.step_at(0);
    let _ = timeline.pick(&[0], 0);
}

const fn players<C: ClipId>(player: &mut Player<C>, events: &Events<C>) {
    let _ = Player::new(player.clip());
    let _ = player.is_paused();
    let _ = player.speed_percent();
    let _ = player.repeat();
    player.restart();
    player.pause();
    player.resume();
    player.set_speed_percent(100);
    player.set_repeat(Repeat::Once);
    let _ = events.loops();
    let _ = events.finished();
}

const fn actors<I>(actor: &mut Actor<'_, I>) {
    let _ = Actor::new(actor.frames());
    let _ = actor.position();
    let _ = actor.last_drawn();
    let _ = actor.frame();
    let _ = actor.is_visible();
    let _ = actor.clip();
    let _ = actor.options();
    let _ = actor.velocity();
    actor.set_velocity(0, 0);
    actor.animate_every(1);
    actor.move_every(1);
}

const fn pools(pool: &mut Pool<u8, 1>, handle: Handle) {
    let _ = Pool::new([0u8]);
    let _ = handle.index();
    let _ = pool.len();
    let _ = pool.is_empty();
    let _ = pool.available();
    let _ = pool.items();
    let _ = pool.items_mut();
}

signatures! {
    impl Chain<Clip>;
    const fn new(clip: Clip) -> This;
    fn play_once_then(this: &mut This, clip: Clip, next: Clip);
    fn play(this: &mut This, clip: Clip);
    const fn next_clip(this: &This) -> Option<Clip>;
    const fn clip(this: &This) -> Clip;
    fn sprite(this: &This) -> Sprite;
    const fn player(this: &This) -> &Player<Clip>;
    const fn player_mut(this: &mut This) -> &mut Player<Clip>;
    fn advance_by(this: &mut This, elapsed: Duration) -> ChainEvents<Clip>;
    fn advance(this: &mut This, elapsed_ms: u32) -> ChainEvents<Clip>;
}

signatures! {
    impl ChainEvents<Clip>;
    fn by_clip(this: &This) -> impl Iterator<Item = Events<Clip>> + Clone;
    fn sprites(this: &This) -> impl Iterator<Item = Sprite> + Clone;
    fn entered(this: &This, sprite: Sprite) -> bool;
    fn finished(this: &This, clip: Clip) -> bool;
}

signatures! {
    impl Events<Clip>;
    const fn clip(this: &This) -> Clip;
}

signatures! {
    impl Player<Clip>;
    fn switch_to(this: &mut This, clip: Clip);
    fn time(this: &This) -> Duration;
    fn set_time(this: &mut This, time: Duration);
    fn advance_by(this: &mut This, elapsed: Duration) -> Events<Clip>;
    fn sprite_in(this: &This, clip: built::Clip) -> built::Sprite;
}
