//! What serde saves loads again, in a format that names its fields and in one that doesn't.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::select;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{from_str, json, to_value};
use sheet_runtime::{Chain, Player, Rect, Repeat, include_map, include_sheet};

use crate::seeded;

include_sheet!(mod slow, "../../examples/assets/atlas.xml", serde, alias("fire" = Flame, "boat" = Ship));
include_sheet!(mod fast, "../../examples/assets/atlas.xml", serde, fps = 60);
include_map!(mod level, "assets/namesakes.tmx", serde, alias("Floor" = Ground_2));

#[track_caller]
fn assert_round_trip<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    let text = serde_json::to_string(value).unwrap();
    assert_eq!(&from_str::<T>(&text).unwrap(), value);
    assert_eq!(&serde_json::from_reader::<_, T>(text.as_bytes()).unwrap(), value);
    assert_eq!(&serde_json::from_value::<T>(to_value(value).unwrap()).unwrap(), value);
    let mut buffer = [0; 256];
    let bytes = postcard::to_slice(value, &mut buffer).unwrap();
    assert_eq!(&postcard::from_bytes::<T>(bytes).unwrap(), value);
}

fn error_of<T: DeserializeOwned + Debug>(text: &str) -> String {
    from_str::<T>(text).unwrap_err().to_string()
}

fn load_in_fast(player: Player<slow::Clip>) -> Player<fast::Clip> {
    serde_json::from_value(to_value(player).unwrap()).unwrap()
}

#[test]
fn enums_are_saved_by_name_as_values_and_as_keys() {
    assert_eq!(to_value(slow::Sprite::Flame1).unwrap(), "flame_1");
    assert_round_trip(slow::Sprite::ALL);
    assert_round_trip(&BTreeMap::from([(slow::Sprite::Ship, Rect::new(-1, 2, 3, 4))]));
    assert!(error_of::<slow::Sprite>(r#""ufo""#).starts_with("no `Sprite` is named `ufo`"));
}

#[test]
fn namesakes_are_told_apart() {
    assert_eq!(to_value(level::Object::ALL).unwrap(), json!(["start", "coin#5", "coin#8", "#9"]));
    assert_eq!(to_value(level::Layer::ALL).unwrap(), json!(["Ground", "Ground#2#1", "Ground#2"]));
    assert_round_trip(level::Object::ALL);
    assert_round_trip(level::Layer::ALL);
    assert_round_trip(level::Class::ALL);
    assert_eq!(from_str::<level::Object>(r#""start#3""#).unwrap(), level::Object::Start);
    assert!(error_of::<level::Object>(r#""coin#6""#).contains("`coin#6`"));
}

#[test]
fn an_old_name_is_found_in_its_own_enum() {
    const BOAT: Option<slow::Sprite> = slow::Sprite::from_name("boat");
    assert_eq!(BOAT, Some(slow::Sprite::Ship));
    assert_eq!("fire".parse(), Ok(slow::Clip::Flame));
    assert_eq!(slow::Sprite::from_name("fire"), None);
    assert_eq!(from_str::<level::Layer>(r#""Floor""#).unwrap(), level::Layer::Ground_2);
}

#[test]
fn a_player_keeps_real_time_when_its_clip_gets_shorter() {
    let mut player = Player::new(slow::Clip::Flame);
    player.advance(20);
    assert_eq!(load_in_fast(player).time(), Duration::from_millis(20));
    player.advance(100);
    assert_eq!(load_in_fast(player).time(), Duration::from_millis(20));

    player.set_repeat(Repeat::Once);
    assert!(load_in_fast(player).advance(0).finished());
    assert!(player.advance(100).finished());
    assert!(load_in_fast(player).is_finished());
    assert!(!load_in_fast(player).advance(0).finished());
}

#[test]
fn a_damaged_player_is_an_error() {
    let error_of = error_of::<Player<slow::Clip>>;
    assert!(error_of(r#"{"clip": "walk", "time_ms": 0}"#).contains("`walk`"));
    assert!(error_of(r#"{"clip": "flame", "other": [1]}"#).contains("missing field `time_ms`"));
    assert!(error_of(r#"{"clip": "flame", "clip": "flame"}"#).contains("duplicate field `clip`"));
    let too_fine = r#"{"clip": "flame", "time_ms": 0, "rest_fs": 18446744073709551615}"#;
    assert!(error_of(too_fine).contains("under a millisecond"));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_player_loads_exactly_as_it_was(
        repeat in select(&[Repeat::AsDeclared, Repeat::Forever, Repeat::Once]),
        speed in 0..300u16,
        nanoseconds in 0..99_000_000u64,
    ) {
        let mut player = Player::new(fast::Clip::Flame);
        player.set_repeat(repeat);
        player.set_speed_percent(speed);
        assert_round_trip(&player);
        let mut chain = Chain::from(player);
        player.advance_by(Duration::from_nanos(nanoseconds));
        player.pause();
        assert_round_trip(&player);
        chain.play_once_then(fast::Clip::Flame, fast::Clip::Flame);
        chain.advance_by(Duration::from_nanos(nanoseconds));
        assert_round_trip(&chain);
    }
}
