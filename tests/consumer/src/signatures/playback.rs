//! Players and chains.

use core::time::Duration;

use sheet_runtime::{Chain, ChainEvents, Events, Player};

use crate::built;
use crate::hero::{Clip, Sprite};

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
