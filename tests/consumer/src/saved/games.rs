//! Saved enums, rects, players and chains. `tests/targets/firmware` holds `defmt` and `derive`.

use sheet_runtime::{include_sheet, Chain, Player, Rect, Repeat};

include_sheet!(mod hero, "assets/hero.json", serde, alias("walk" = Run), derive(Clone, core::hash::Hash));

type Game = (hero::Slice, Rect, Chain<hero::Clip>);

#[test]
fn saved_games_keep_loading() {
    let mut chain = Chain::new(hero::Clip::Run);
    chain.player_mut().set_speed_percent(50);
    chain.play_once_then(hero::Clip::Hurt, hero::Clip::Idle);
    chain.advance(261);
    let game = (hero::Slice::Basket, Rect::new(-1, 2, 3, 4), chain);

    let text = include_str!("../../assets/saved/game.json");
    assert_eq!(serde_json::from_str::<Game>(text).unwrap(), game);
    let bytes = include_bytes!("../../assets/saved/game.postcard");
    assert_eq!(postcard::from_bytes::<Game>(bytes).unwrap(), game);
    assert_eq!(postcard::to_slice(&game, &mut [0; 64]).unwrap(), bytes);
    assert_eq!(hero::Clip::from_name("walk"), Some(hero::Clip::Run));
}

#[test]
fn a_player_and_its_repeat_are_saved_without_a_chain() {
    use hero::Clip;

    let mut player = Player::new(Clip::Run);
    player.advance(100);
    let saved = serde_json::to_string(&(player, Repeat::Once)).unwrap();
    assert_eq!(
        serde_json::from_str::<(Player<Clip>, Repeat)>(&saved).unwrap(),
        (player, Repeat::Once)
    );
}
