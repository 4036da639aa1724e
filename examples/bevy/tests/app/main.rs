//! The plugin in a real `App`. The pictures need a graphics driver, and Mesa's software one will do.

mod events;
#[path = "../../src/game.rs"]
mod game;
mod levels;
mod manual;
mod pictures;
#[cfg(feature = "live")]
mod saves;
mod screen;

sheet_runtime::include_sheet!(
    "../../tests/engines/assets/sprites.atlas",
    embed,
    live,
    pixels = rgba8888,
    alpha = blend
);
sheet_runtime::include_map!("../../tests/engines/assets/world.tmx", embed, live, pixels = rgba8888);
