//! Saving, old names, and a player in a game loop. `tests/firmware` holds `defmt` and `derive`.

use core::time::Duration;

use sheet_build::Builder;
use sheet_runtime::{include_sheet, Chain, ChainEvents, Events, Player, Rect};

include_sheet!(mod hero, "assets/hero.json", serde, alias("walk" = Run), derive(Clone, core::hash::Hash));

type Game = (hero::Slice, Rect, Chain<hero::Clip>);

#[test]
fn saved_games_keep_loading() {
    let mut chain = Chain::new(hero::Clip::Run);
    chain.player_mut().set_speed_percent(50);
    chain.play_once_then(hero::Clip::Hurt, hero::Clip::Idle);
    chain.advance(261);
    let game = (hero::Slice::Basket, Rect::new(-1, 2, 3, 4), chain);

    let text = include_str!("../assets/saved/game.json");
    assert_eq!(serde_json::from_str::<Game>(text).unwrap(), game);
    let bytes = include_bytes!("../assets/saved/game.postcard");
    assert_eq!(postcard::from_bytes::<Game>(bytes).unwrap(), game);
    assert_eq!(postcard::to_slice(&game, &mut [0; 64]).unwrap(), bytes);
    assert_eq!(hero::Clip::from_name("walk"), Some(hero::Clip::Run));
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

const _: fn(Builder) -> Builder =
    |builder| builder.serde().defmt().derive("bevy::prelude::Component").alias("walk", "Run");
