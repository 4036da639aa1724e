//! Recipes as a user saved them.

use sheet_runtime::{include_font, include_map, include_sheet, Direction, Insets};

use self::everything::{Clip, Sprite};

include_sheet!("assets/saved/everything.sheet.toml", rename("grid/frame_1" = Second));
include_map!("assets/saved/tiled.map.toml");
include_font!("assets/saved/letters.font.toml");
include_sheet!(mod loose, "assets/fruit_spritesheet.png", cell = 8, infer_clips = false);
include!(concat!(env!("OUT_DIR"), "/cooked.rs"));

#[test]
fn a_recipe_has_clips_with_their_own_timing() {
    assert_eq!(Clip::Top.frames(), [Sprite::First, Sprite::Second]);
    assert_eq!((Clip::Top.cycle_ms(), Clip::Listed.cycle_ms()), (400, 90));
    assert_eq!((Clip::Hit.duration_ms(1), Clip::Hit.frame_at(999)), (200, Sprite::GridFrame2));
    assert_eq!(Clip::Quick.timeline().direction(), Direction::PingPong);
    // After an hour at 12 frames a second, it has not drifted.
    let [first, second] = *Clip::Quick.frames() else { panic!("it has two frames") };
    assert_eq!([3_599_999, 3_600_000].map(|ms| Clip::Quick.frame_at(ms)), [second, first]);
    assert_eq!(cooked::Clip::Quick.cycle_ms(), 167);
    assert_eq!(loose::Clip::COUNT, 0);
}

#[test]
fn a_recipe_has_options_pivots_and_borders() {
    assert_eq!(Sprite::First.frame().pivot(), Some((4.0, 8.0)));
    assert_eq!(Sprite::Second.frame().pivot(), Some((1.5, 2.0)));
    assert_eq!(Sprite::Second.image().nine_slice(), Insets::new(1, 2, 3, 4));
    assert!(everything::PAGES[0].bytes().starts_with(b"\x89PNG"));
    assert_eq!(tiled::MAP.cell_size(), (8, 8));
    assert_eq!(letters::FONT.measure("BA"), (16, 8));
}

#[test]
fn a_player_keeps_real_time_between_clips_of_different_fps() {
    use core::time::Duration;

    let mut player = sheet_runtime::Player::new(Clip::Top);
    player.advance(100);
    player.switch_to(Clip::Quick);
    assert_eq!((player.time(), player.step()), (Duration::from_millis(100), 1));

    let mut chain = sheet_runtime::Chain::new(Clip::Top);
    chain.play_once_then(Clip::Top, Clip::Quick);
    chain.advance_by(Duration::from_millis(450));
    assert_eq!(chain.player().time(), Duration::from_millis(50));
    assert_eq!(chain.clip(), Clip::Quick);
    assert_eq!(player.sprite_in(cooked::Clip::Hit), cooked::Sprite::GridFrame2);
}
