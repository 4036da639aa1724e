//! The public face of the macro for worlds.

/// Reads all of a game's levels while compiling, and makes one module of them. Needs the feature
/// `maps`.
///
/// A level is a value. All levels share one `Sprite` and one `Layer`, one copy of each tile, and
/// one copy of the code that draws them. Paths and options are those of
/// [`include_map!`](crate::include_map).
///
/// ```
/// # #[cfg(feature = "maps")] {
/// sheet_runtime::include_world!(pub mod game, ["assets/level.tmx"], pixels = rgb565);
///
/// let mut screen = [0u16; 64 * 48];
/// let mut canvas = sheet_runtime::Canvas::new(&mut screen, 64);
/// for level in game::Level::ALL {
///     canvas.draw_map(&level.map(), 0, 0, 250);
///     assert!(level.layer(game::Layer::Ground).is_some());
/// }
/// # }
/// ```
///
/// | The levels | Write |
/// |---|---|
/// | of a Tiled world | `include_world!("assets/game.world")` |
/// | of an LDtk project, with the feature `ldtk` | `include_world!("assets/game.ldtk")` |
/// | in a list | `include_world!(pub mod game, ["assets/meadow.tmx", "assets/cave.tmx"])` |
/// | in a folder | `include_world!("assets/levels")` |
///
/// A macro can't notice a new file. So a folder, and a `.world` that has patterns, need a build
/// script that calls `sheet_build::watch` with that folder. The error for a missing one gives it.
///
/// # What is generated
///
/// The module has a map's items, but for `MAP`, and with these differences.
///
/// | Item | Has |
/// |---|---|
/// | `enum Level` | `map`, `layer`, `layers`, `objects`, `properties`, `bounds`, `neighbors`, `depth`, `world` |
/// | `enum Layer` | a variant for each name that any level's layer has |
/// | `Object` | no variants, but a value for each object of any level, with its `level` |
#[macro_export]
macro_rules! include_world {
    ($($arguments:tt)*) => {
        $crate::__private::include_sheet! { world $crate; $($arguments)* }
    };
}
