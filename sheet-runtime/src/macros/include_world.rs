//! The public face of the macro for worlds.

/// Reads all of a game's levels while compiling, and makes one module of them. Needs the feature
/// `maps`.
///
/// A level is a value. All levels share one `Sprite` and one `Layer`, one copy of each tile, and
/// one copy of the code that draws them. Paths and options are those of
/// [`include_map!`](crate::include_map).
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
#[macro_export]
macro_rules! include_world {
    ($($arguments:tt)*) => {
        $crate::__private::include_sheet! { world $crate; $($arguments)* }
    };
}
