//! The traits and the defaults of players, chains, actors and pools.

use core::error::Error;
use core::fmt::Debug;
use core::hash::Hash;

use sheet_runtime::{
    Actor, BufferTooSmall, Chain, ChainEvents, Direction, Events, Handle, NoBackground, Player,
    Pool, Repeat, Tick, Timeline,
};

use crate::checks::{count_twice, Auto};
use crate::hero;

assert_traits!([Auto + Copy + Debug + Eq + Hash + Default] Direction, Repeat);
assert_traits!([Auto + Copy + Debug + Eq] Timeline, Tick, Player<hero::Clip>, Chain<hero::Clip>);
assert_traits!([Auto + Clone + Debug + Eq] Events<hero::Clip>, ChainEvents<hero::Clip>);
assert_traits!([Auto + Clone + Debug]
    Actor<'static, hero::Sprite>, Actor<'static, hero::Sprite, [u16; 4], char>, Pool<char, 2>,
);
assert_traits!([Auto + Copy + Debug + Eq + Hash] Handle);
assert_traits!([Auto + Copy + Debug + Eq + Error] BufferTooSmall);
assert_traits!([Auto + Copy + Debug + AsMut<[u16]>] NoBackground);

#[test]
fn a_player_stays_small() {
    assert_eq!(size_of::<Player<hero::Clip>>(), 16);
}

#[test]
fn the_defaults_stay_the_same() {
    assert_eq!(Direction::default(), Direction::Forward);
    assert_eq!(Repeat::default(), Repeat::AsDeclared);
}

#[test]
fn the_iterators_of_events_keep_their_traits() {
    let events = Player::new(hero::Clip::Run).advance(90);
    assert_eq!((count_twice(events.steps()), count_twice(events.sprites())), (4, 4));
}
