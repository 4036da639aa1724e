//! Clips, players and chains.

use core::time::Duration;

use sheet_runtime::{
    Chain, ChainEvents, ClipId, Direction, Events, Player, Repeat, SpriteId, UnknownName,
};

use crate::hero;

#[test]
fn code_can_be_generic_over_sheets() {
    fn check<C: ClipId>() {
        let (clip, sprite): (C, C::Sprite) = (C::ALL[0], C::Sprite::ALL[0]);
        assert_eq!(
            (C::from_name(clip.name()), clip.frames()[0], clip.frame_at(0)),
            (Some(clip), sprite, sprite)
        );
        assert_eq!(
            [C::Sprite::from_name(sprite.name()), C::Sprite::from_index(sprite.index())],
            [Some(sprite); 2]
        );
        assert_eq!(sprite.rect(), sprite.frame().rect());
        let timeline = clip.timeline();
        assert_eq!(
            (timeline.repeat(), timeline.duration_ms(0), timeline.cycle_ms()),
            (0u32, 90u32, 360u32)
        );
        assert_eq!((timeline.step_at(90), timeline.pick(&['a', 'b'], 90)), (1usize, Some('b')));
        match timeline.direction() {
            Direction::Forward => {}
            Direction::Reverse | Direction::PingPong | Direction::PingPongReverse => {
                panic!("it runs forward")
            }
        }
    }
    check::<hero::Clip>();
    let error: UnknownName = "?".parse::<hero::Sprite>().unwrap_err();
    assert!(core::error::Error::source(&error).is_none());
}

#[test]
fn a_player_plays() {
    let mut player: Player<hero::Clip> = const { Player::new(hero::Clip::Idle) };
    player.play(hero::Clip::Run);
    player.pause();
    player.resume();
    player.set_speed_percent(100u16);
    player.set_repeat(Repeat::Forever);
    player.set_repeat(Repeat::Once);
    player.restart();
    let events: Events<hero::Clip> = player.advance(90u32);
    assert!(
        events.steps().eq([0usize, 1])
            && events.sprites().count() == 2
            && events.entered(player.sprite())
    );
    assert_eq!(
        (events.loops(), events.finished(), player.is_finished(), player.is_paused()),
        (0u64, false, false, false)
    );
    assert_eq!(
        (player.clip(), player.step(), player.speed_percent()),
        (hero::Clip::Run, 1usize, 100)
    );
    assert_ne!(player.repeat(), Repeat::AsDeclared);
}

#[test]
fn a_player_goes_by_durations() {
    let mut player = Player::new(hero::Clip::Run);
    player.set_time(Duration::from_millis(100));
    player.switch_to(hero::Clip::Idle);
    let events: Events<hero::Clip> = player.advance_by(Duration::from_micros(500));
    assert_eq!((events.clip(), player.time()), (hero::Clip::Idle, Duration::from_micros(100_500)));

    let mut chain = Chain::from(player);
    chain.play(hero::Clip::Run);
    chain.play_once_then(hero::Clip::Hurt, hero::Clip::Idle);
    assert_eq!(chain.next_clip(), Some(hero::Clip::Idle));
    let events: ChainEvents<hero::Clip> = chain.advance_by(Duration::from_millis(250));
    assert!(events.finished(hero::Clip::Hurt) && events.entered(chain.sprite()));
    assert_eq!((events.by_clip().count(), events.sprites().count()), (2, 3));
    assert_eq!(chain.player().time(), Duration::from_millis(10));
}
