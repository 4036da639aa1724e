//! Walk with the arrow keys, take the gems, and go up the stairs.
//!
//! With `--features live`, save any file in `../quest/assets` while it runs.

mod game;

use bevy::prelude::*;

fn main() -> AppExit {
    App::new().add_plugins((DefaultPlugins, game::plugin)).run()
}
