//! Players and chains under a clock that counts nanoseconds.

use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::select;
use sheet_runtime::{Chain, Player, Repeat, include_sheet};

use super::playback::timed;
use crate::seeded;
use crate::tags::{Clip, Sprite};

include_sheet!(mod sixty, "$OUT_DIR/any.xml", fps = 60);

const MS: Duration = Duration::from_millis(1);
const REPEATS: [Repeat; 3] = [Repeat::AsDeclared, Repeat::Forever, Repeat::Once];

fn slices() -> impl Strategy<Value = Vec<Duration>> {
    let nanoseconds = prop_oneof![0..9u64, Just(6_944_444), Just(10_000_000), 0..1_500_000_000u64];
    prop::collection::vec(nanoseconds.prop_map(Duration::from_nanos), 1..20)
}

fn speeds() -> impl Strategy<Value = u16> {
    prop_oneof![Just(100), 0..300u16]
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_slicing_of_a_duration_gives_the_same_frame_and_events(
        clip in select(&Clip::ALL[..]), repeat in select(&REPEATS), speed in speeds(), slices in slices(),
    ) {
        let mut whole = Player::new(clip);
        whole.set_repeat(repeat);
        whole.set_speed_percent(speed);
        let mut sliced = whole;
        let total: Duration = slices.iter().sum();
        let all = whole.advance_by(total);
        let parts: Vec<_> = slices.iter().map(|slice| sliced.advance_by(*slice)).collect();
        prop_assert_eq!(sliced, whole);
        prop_assert!(parts.iter().flat_map(|part| part.steps()).eq(all.steps()));
        prop_assert_eq!(parts.iter().map(|part| part.loops()).sum::<u64>(), all.loops());
        prop_assert_eq!(parts.iter().filter(|part| part.finished()).count(), usize::from(all.finished()));
        if repeat == Repeat::AsDeclared {
            let ms = total.as_nanos() * u128::from(speed) / 100_000_000;
            prop_assert_eq!(whole.sprite(), clip.frame_at(ms as u32));
        }
    }

    #[test]
    fn steps_that_start_between_nanoseconds_are_counted_exactly(speed in any::<u16>(), slices in slices()) {
        let mut player = Player::new(sixty::Clip::S);
        player.set_speed_percent(speed);
        let mut nanoseconds = 0;
        for slice in slices {
            player.advance_by(slice);
            nanoseconds += slice.as_nanos();
            let beats = nanoseconds * u128::from(speed) * 60 / 100_000_000_000;
            prop_assert_eq!(player.step(), beats as usize % sixty::Clip::S.frames().len());
        }
    }

    #[test]
    fn a_chain_is_one_clip_and_then_the_other(speed in speeds(), slices in slices()) {
        let once = timed("0123210");
        let looping = timed("3210");
        let mut whole = Chain::new(Clip::Forward0);
        whole.player_mut().set_speed_percent(speed);
        whole.play_once_then(Clip::Pingpong0, Clip::Reverse0);
        let mut sliced = whole;
        let mut total = Duration::ZERO;
        let mut sprites = Vec::new();
        let mut finishes = 0;
        for slice in slices {
            let events = sliced.advance_by(slice);
            sprites.extend(events.sprites());
            finishes += usize::from(events.finished(Clip::Pingpong0));
            total += slice;
            let ms = (total.as_nanos() * u128::from(speed) / 100_000_000) as usize;
            let after = ms.checked_sub(once.len());
            let frame = after.map_or_else(|| once[ms], |ms| looping[ms % looping.len()]);
            prop_assert_eq!(sliced.sprite().index(), frame);
            prop_assert_eq!(finishes, usize::from(after.is_some()));
        }
        prop_assert!(whole.advance_by(total).sprites().eq(sprites));
        prop_assert_eq!(sliced, whole);
    }
}

#[test]
fn a_player_has_sixteen_bytes_with_any_sheet() {
    assert_eq!(size_of::<Player<u16>>(), 16);
    assert_eq!(size_of::<Option<Player<u16>>>(), 16);
}

#[test]
fn the_longest_time_overflows_nothing() {
    for &clip in Clip::ALL {
        for repeat in REPEATS {
            let mut player = Player::new(clip);
            player.set_repeat(repeat);
            player.set_speed_percent(u16::MAX);
            let mut chain = Chain::from(player);
            chain.play_once_then(clip, clip);
            chain.advance_by(Duration::MAX);
            player.set_time(Duration::MAX);
            let events = player.advance_by(Duration::MAX);
            assert_eq!(events.finished(), player.is_finished());
            assert_eq!(chain.player().is_finished(), player.is_finished());
        }
    }
}

#[test]
fn setting_the_time_that_was_read_keeps_the_step() {
    let mut player = Player::new(sixty::Clip::S);
    let mut once = player;
    for _ in 0..500 {
        player.advance(10);
        let mut copy = player;
        copy.set_time(player.time());
        assert_eq!(copy.step(), player.step());
    }
    once.set_repeat(Repeat::Once);
    once.advance(u32::MAX);
    once.set_time(once.time());
    assert!(once.is_finished());
}

#[test]
fn a_jump_reports_only_where_it_lands() {
    let mut player = Player::new(Clip::Forward0);
    player.set_time(235 * MS);
    assert_eq!(player.time(), 35 * MS);
    assert!(player.advance(0).steps().eq([2]));

    player.play(Clip::Forward1);
    player.set_time(235 * MS);
    assert_eq!(player.time(), 100 * MS);
    assert!(player.advance(0).finished());
}

#[test]
fn a_switch_keeps_the_time() {
    let mut player = Player::new(Clip::Pingpong0);
    player.advance_by(Duration::from_nanos(35_000_001));
    player.switch_to(Clip::Reverse0);
    assert_eq!(player.time(), Duration::from_nanos(35_000_001));
    assert_eq!(player.sprite(), Sprite::Frame3);
    assert_eq!(player.advance(1).steps().count(), 0);

    player.advance(10);
    player.switch_to(Clip::Single2);
    assert!(player.advance(0).finished());
}

#[test]
fn a_chain_may_be_asked_again_paused_and_called_off() {
    let mut chain = Chain::new(Clip::Forward0);
    chain.player_mut().set_repeat(Repeat::Forever);
    for _ in 0..2 {
        chain.play_once_then(Clip::Reverse0, Clip::Forward1);
        chain.advance(30);
    }
    chain.player_mut().pause();
    chain.advance(999);
    assert_eq!((chain.player().time(), chain.next_clip()), (60 * MS, Some(Clip::Forward1)));

    chain.play(Clip::Pingpong0);
    assert_eq!((chain.player().repeat(), chain.next_clip()), (Repeat::Forever, None));
}
