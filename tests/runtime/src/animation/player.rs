//! A player is its clip's `frame_at`, with a clock and events.

use proptest::prelude::*;
use proptest::sample::select;
use sheet_runtime::{Player, Repeat};

use crate::seeded;
use crate::tags::{Clip, Sprite};

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_slicing_of_time_gives_the_same_frame_and_events(
        clip in select(&Clip::ALL[..]),
        repeat in select(&[Repeat::AsDeclared, Repeat::Forever, Repeat::Once]),
        speed in prop_oneof![Just(100), 0..300u16],
        slices in prop::collection::vec(prop_oneof![0..12u32, 0..400u32], 1..12),
    ) {
        let mut whole = Player::new(clip);
        whole.set_repeat(repeat);
        whole.set_speed_percent(speed);
        let (mut sliced, total) = (whole, slices.iter().sum());
        let (all, parts): (_, Vec<_>) = (whole.advance(total), slices.iter().map(|ms| sliced.advance(*ms)).collect());
        prop_assert_eq!(sliced, whole);
        prop_assert!(parts.iter().flat_map(|part| part.steps()).eq(all.steps()));
        prop_assert_eq!(parts.iter().map(|part| part.loops()).sum::<u64>(), all.loops());
        prop_assert_eq!(parts.iter().filter(|part| part.finished()).count(), usize::from(whole.is_finished()));
        if (repeat, speed) == (Repeat::AsDeclared, 100) {
            prop_assert_eq!(whole.sprite(), clip.frame_at(total));
        }
    }
}

#[test]
fn one_long_step_reports_all_that_it_passes() {
    let events = Player::new(Clip::Pingpong3).advance(u32::MAX);
    assert!(events.steps().eq([0, 1, 2, 3, 2, 1, 0, 1, 2, 3]));
    assert_eq!(
        (events.loops(), events.finished(), events.entered(Sprite::Frame2)),
        (1, true, true)
    );
    assert_eq!(Player::new(Clip::Forward0).advance(u32::MAX).loops(), u64::from(u32::MAX / 100));
}

#[test]
fn it_pauses_changes_speed_and_keeps_a_clip_that_is_asked_for_again() {
    let mut player = Player::new(Clip::Forward0);
    player.set_speed_percent(200);
    player.advance(15);
    player.play(Clip::Forward0);
    player.pause();
    assert_eq!((player.advance(20).steps().count(), player.sprite()), (0, Sprite::Frame2));
    player.resume();
    player.play(Clip::Pingpong0);
    player.set_repeat(Repeat::Once);
    assert!(player.advance(999).steps().eq([0, 1, 2, 3, 2, 1, 0]));
    assert!(player.is_finished() && size_of_val(&player) <= 16);
}
