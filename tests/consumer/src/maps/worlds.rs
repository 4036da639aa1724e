//! A world's levels, by the names that a call gives them.

sheet_runtime::include_world!(
    mod game,
    "../../examples/assets/levels/game.world",
    rename("cave" = Grotto),
    alias("field" = Meadow),
);

use game::Level;
use sheet_runtime::map::Side;

const _: () = {
    assert!(Level::COUNT == 2);
    assert!(matches!(Level::from_name("cave"), Some(Level::Grotto)));
    assert!(matches!(Level::from_name("field"), Some(Level::Meadow)));
    assert!(matches!(Level::Meadow.neighbors(), [(Side::East, Level::Grotto)]));
    assert!(Level::Grotto.bounds().x == 64);
};
