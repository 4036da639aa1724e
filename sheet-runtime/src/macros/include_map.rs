//! The public face of the macro for maps.

/// Reads a map while compiling, and makes a module of constants from it. Needs the feature `maps`.
///
/// It reads Tiled's orthogonal, isometric, staggered and hexagonal maps, as XML or JSON, or with
/// `cell`, cuts a picture into tiles.
///
/// Paths and options are those of [`include_sheet!`](crate::include_sheet).
///
/// ```
/// # #[cfg(feature = "maps")] {
/// sheet_runtime::include_map!("assets/level.tmx", pixels = rgb565);
///
/// let mut screen = [0u16; 64 * 48];
/// let mut canvas = sheet_runtime::Canvas::new(&mut screen, 64);
/// let (camera_x, camera_y, now_ms) = (8, 16, 250);
/// canvas.draw_map(&level::MAP, -camera_x, -camera_y, now_ms);
///
/// let hero = level::Object::Start.bounds();
/// let (x, y) = level::MAP.pixel_to_cell(hero.x, hero.y);
/// let below = level::Layer::Ground.cell(x, y + 1);
/// assert!(below.is_some_and(|cell| cell.sprite().properties().solid));
/// # }
/// ```
///
/// # What is generated
///
/// The module has a sheet's items, with a `Sprite` for each tile that a cell, an object or an
/// animation uses, and these. Every method is a `const fn`, but `MAP.layer` and those that iterate.
///
/// | Item | Has |
/// |---|---|
/// | `MAP`, a `map::Map` | `size_in_pixels`, `size_in_cells`, `first_cell`, `cell_size`, `is_isometric`, `pixel_to_cell`, `cell_rect`, `neighbors`, `background`, `class`, `properties`, `layers`, `layer`, `each_layer`, `object_tiles` |
/// | `enum Layer`, a `map::LayerId` | `cell`, `cells_in`, `tiles_in_view`, `solids`, `objects`, `kind`, `is_visible`, `opacity`, `tint`, `offset`, `parallax`, `class`, `properties` |
/// | `enum Object` | `id`, `class`, `layer`, `is_visible`, `bounds`, `position`, `size`, `rotation`, `shape`, `tile`, `tile_at`, `properties` |
/// | `enum Class`, of the objects | `objects` |
/// | more of `Sprite` | `class`, `properties`, `shapes`, `animation`, `frame_at` |
/// | `Cell`, a `map::Cell` | `sprite`, `orientation`, `flip`, `swaps_axes` |
/// | `MapProperties`, `LayerProperties`, `TileProperties`, `ObjectProperties` | a public field for each custom property, in snake case: a `bool`, or else an `Option` |
/// | with `encoding = tiles` | `TILES`, `SIZE_IN_TILES`, and `Layer`'s `entries` and `entry` |
///
/// The enums also have `ALL`, `COUNT`, `index`, `from_index`, `name` and `from_name`. An object's
/// variant is its name. If it shares that or has none, its id follows its name, its class or
/// `Object`, as in `Coin12`.
#[macro_export]
macro_rules! include_map {
    ($($arguments:tt)*) => {
        $crate::__private::include_sheet! { map $crate; $($arguments)* }
    };
}
