//! The macro's public face. It passes `$crate` on, so that the dependency may be renamed.

/// Reads an atlas while compiling, and makes a module of constants from it.
///
/// ```
/// use sheet_runtime::include_sheet;
///
/// // `pub mod atlas`: the file's stem, in snake case.
/// include_sheet!("assets/atlas.xml");
/// // A name and a visibility of your own, and options.
/// include_sheet!(mod fire, "assets/atlas.xml", only = ["flame*"], fps = 12, pixels = rgb565);
/// // Several sources in one enum, with a `Group` for each.
/// include_sheet!(pub(crate) mod all, [old = "assets/atlas.xml", new = "assets/rocket.json"]);
///
/// assert_eq!(atlas::Sprite::from_name("ship"), Some(atlas::Sprite::Ship));
/// assert_eq!(fire::Clip::Flame.duration_ms(0), 83);
/// assert_eq!(all::Sprite::OldShip.group(), all::Group::Old);
/// ```
///
/// A path is relative to your crate's `Cargo.toml`, or absolute, or starts with `$OUT_DIR/`.
/// Editing the atlas or its image rebuilds the crate. Cargo can't notice an image that was missing
/// and is now there, or a file that is replaced by an older one: `touch` the atlas then.
/// rust-analyzer may show the old names until you edit the call.
///
/// The source may be a list of images, such as `["assets/sun.png", "assets/rain.png"]`, a folder, or a
/// pattern such as `"assets/icons/*.png"`. Each needs `pixels` or `embed`. A macro can't notice a new
/// file, so the last two need a build script that calls `sheet_build::watch`, which the error gives.
///
/// The file may be a *recipe*, such as `hero.sheet.toml`, which holds options and adds clips, pivots
/// and borders to its sources. `sheet init` writes one to start from.
///
/// # Options
///
/// | Option | Meaning |
/// |---|---|
/// | `format = starling_xml` | skips detection, which goes by content |
/// | `image = "page.png"` | the page's image, whatever the atlas says; a path like the atlas's own |
/// | `cell = 16` or `(16, 24)`, `margin`, `spacing` | the grid of a names list, a bare image or a lone Aseprite file |
/// | `fps = 12` | the pace of frames with no duration of their own: 1 to 1,000, and 10 by default |
/// | `infer_clips = false` | numbered names, and the cells of a grid, make no clips |
/// | `only = ["hero_*"]` | keeps the sprites whose names match; `*` is any text, `?` any character |
/// | `names = tags` | names an Aseprite frame by its tag and its step there, as in `walk_0` |
/// | `layers = ["Body", "Hat*"]` | draws only these layers of a native Aseprite file, hidden or not |
/// | `shared_slices` | makes one slice of those that have the same name in several sources |
/// | `rename("#0000" = Hash)` | names the variant of a sprite, a clip or a slice |
/// | `alias("old_name" = NewName)` | `from_name`, `FromStr` and serde also find that variant by its old name |
/// | `serde`, `defmt` | the enums implement their traits, by name, with the features `serde-1` and `defmt-1` |
/// | `derive(bevy::prelude::Component)` | more derives for the enums, by their full paths |
/// | `premultiplied` | the page's colours are multiplied by their alpha, whatever the atlas says |
/// | `color_key = "#ff00ff"` | opaque pixels of that colour become transparent |
/// | `background = "#ffffff"` | each sprite is laid on that colour, and is opaque |
/// | `invert` | red, green and blue become 255 less themselves |
/// | `colors = 16` | at most so many colours, with the feature `quantize` |
/// | `colors = ["#000000", "#ffffff"]` or `"game.gpl"` | a fixed palette, in which index `i` is entry `i` |
/// | `dither = ordered` | or `floyd_steinberg`: mixes the shades that the palette or the format lacks |
/// | `embed` | each page's file, byte for byte |
/// | `pixels = rgb565` | decoded pixels, in the [format](crate::format) of that name, such as `rgba8888`, `rgb565_be`, `mono_pages`, `indexed4` or `alpha4` |
/// | `encoding = fastest` | or `smallest`, `raw`, `packed` or `tiles`: see [`encoding`](crate::encoding) |
/// | `alpha = blend` | or `mask`; translucent art blends by default, where the format and the encoding can |
/// | `alpha_threshold = 96` | masks, and draws a pixel from this alpha up; 128 by default |
/// | `palette = rgb565` | the colour type of an indexed format, `rgba8888` by default; or `indices`, for a canvas of indices |
/// | `threshold = 128` | the luma from which a `mono` pixel is lit |
/// | `max_bytes = 4096` | fails the build if the pixels and embedded pages take more |
/// | `link_section = ".qspi"` | links the pixels and their tables in sections whose names start with that |
/// | `external`, `band_bytes = 256` | puts the pixels in a bundle, for [storage that is not mapped](crate::external) |
/// | `live` | the art as it is saved, [in the running program](crate::live) |
/// | `allow(..)`, `warn(..)`, `deny(..)` | the levels of lints; `deny(warnings)` denies all that warn |
///
/// # What is generated
///
/// Every method is a `const fn`. `sheet expand` prints the code.
///
/// | Item | Has |
/// |---|---|
/// | `enum Sprite` | `ALL`, `COUNT`, `index`, `from_index`, `name`, `from_name`, `rect`, `frame`, and [`SpriteId`](crate::SpriteId) |
/// | `RECTS` | each sprite's [`Rect`](crate::Rect), in the enum's order |
/// | `PAGES` | each image's [`Page`](crate::Page) |
/// | `enum Clip` | the first six of those, `frames`, `duration_ms`, `cycle_ms`, `frame_at`, `timeline`, and [`ClipId`](crate::ClipId) |
/// | `enum Group`, with several sources | the first six, `sprites`, and `Sprite::group` |
/// | `enum Slice`, where the file has slices | the first six, and `Sprite::slice` |
/// | with Tiled tilesets | `Sprite::id`, and `Sprite::from_id` or, with several, `Group::sprite_with_id` |
/// | with `pixels` | `Sprite::image`, [`ToImage`](crate::ToImage), the aliases `Image` and `Color`, and `BACKGROUND_LEN` |
/// | with an indexed format | `PALETTE`, `TRANSPARENT_INDEX` and `HAS_TRANSPARENT_INDEX` |
/// | with `encoding = tiles` | `Sprite::bank` |
///
/// The enums are `Copy`, `Eq`, `Ord`, `Hash`, `Debug`, `Display` and `FromStr`. An index changes
/// when the atlas is exported again, so **save names, not indices**.
///
/// A variant is the name in `UpperCamelCase`, less an image's extension: `ui/ok button.png` gives
/// `UiOkButton`. Names that are one stem plus a number, such as `flame_1` and `flame_2`, make a
/// clip unless the file declares its own.
#[macro_export]
macro_rules! include_sheet {
    ($($arguments:tt)*) => {
        $crate::__private::include_sheet! { sheet $crate; $($arguments)* }
    };
}
