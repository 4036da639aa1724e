//! What is refused before the work is done. `docs/formats.md` lists these for users.

/// The sprites in one module. Clips, slices and pages each have the same limit.
pub const SPRITES: usize = 65_535;
/// The steps of all a module's clips together.
pub const STEPS: usize = 1_048_576;
/// A position or a size, in pixels.
pub const COORDINATE: u32 = 999_999;
/// An atlas's own file.
pub const METADATA_BYTES: u64 = 32 << 20;
/// A recipe's own file.
pub const RECIPE_BYTES: usize = 1 << 20;
/// The sources of one module, with those of the recipes among them.
pub const SOURCES: usize = 4_096;
/// The sprites that are read for one module, from all its sources, before `only` drops any.
pub const SPRITES_READ: usize = 1_048_576;
/// The steps of the clips that are read with them.
pub const STEPS_READ: usize = 4_194_304;
/// The bytes of sprites' names that one list of patterns is tried against.
pub const PATTERN_WORK: usize = 67_108_864;
/// The `*`s in one pattern. Those that stand together count as one.
pub const PATTERN_STARS: usize = 256;
/// How many recipes may lie within each other.
pub const RECIPE_DEPTH: usize = 8;
/// An image's file.
pub const IMAGE_BYTES: u64 = 2 << 30;
/// A TrueType or OpenType font's file.
pub const FONT_BYTES: u64 = 256 << 20;
/// The depth of elements, objects or groups.
pub const NESTING: usize = 64;
/// The pixels that are decoded for one module. Its distinct sprites together have the same limit.
pub const PIXELS: u64 = 268_435_456;
/// The pixels that `render` lays for a map. One that many tiles cover counts for each.
pub const RENDERED_PIXELS: u64 = 1_073_741_824;
/// A side of a sprite whose pixels are stored. A span's length has 15 bits.
pub const IMAGE_SIDE: u32 = 32_767;
/// The pixels to an em.
pub const FONT_SIZE: u32 = 1_024;
/// A glyph's size, place, offset or advance, a line's height, or a pair's kerning, in pixels.
pub const FONT_METRIC: u32 = 32_767;
/// The kerning pairs that one font keeps.
pub const KERNING_PAIRS: usize = 1_048_576;
/// The cells in all of a map's layers. An infinite layer counts the rectangle around its chunks.
pub const CELLS: u64 = 16_777_216;
/// The layers of a map, with its groups.
pub const LAYERS: u64 = 4_096;
/// How many tiles of one layer may lie on each other, directly or by a chain of overlaps.
pub const PLIES: usize = 256;
/// The cells of the further grids that hold such tiles, in all levels together.
pub const PLY_CELLS: u64 = 67_108_864;
pub const TILESETS: usize = 4_096;
/// The objects of a map, with the collision shapes of its tilesets.
pub const OBJECTS: u64 = 262_144;
/// The bytes that a map's objects and layers inherit from templates, tiles and groups.
pub const INHERITED: u64 = 134_217_728;
/// The levels of a world. Each keeps to a map's limits too.
pub const LEVELS: usize = 4_096;
pub const WORLD_CELLS: u64 = 67_108_864;
/// The runtime numbers them in 16 bits.
pub const WORLD_LAYERS: u64 = 65_535;
pub const WORLD_OBJECTS: u64 = 1_048_576;
pub const WORLD_INHERITED: u64 = 536_870_912;
/// The files of all a world's levels.
pub const WORLD_BYTES: u64 = 536_870_912;
/// The neighbours of all a world's levels together.
pub const NEIGHBORS: usize = 1_048_576;
/// The patterns of a `.world`.
pub const WORLD_PATTERNS: usize = 256;
/// How far a cell or an object is from a map's origin, in pixels.
pub const MAP_REACH: u32 = 16_777_216;
/// How far a map, a layer's offset or a tile may reach, in pixels. The runtime counts on it.
pub const DRAWN_REACH: u32 = 100_000_000;
/// A layer's parallax factor, either side of 0.
pub const PARALLAX: f64 = 100.0;
/// The fields of all a map's structs of properties together.
pub const PROPERTY_NAMES: usize = 4_096;
/// The values in all a map's tables of properties. A field has one for each item from the first that
/// has it to the last.
pub const PROPERTY_VALUES: usize = 8_388_608;
/// The items of all a map's lists together.
pub const LIST_ITEMS: usize = 262_144;
/// The option `scale`.
pub const SCALE: std::ops::RangeInclusive<f64> = 0.001..=1_000.0;
/// The elements of an SVG, where each counts as often as it is used.
pub const SVG_ELEMENTS: u64 = 262_144;
/// The bytes of an SVG's entities, or of its attributes, where each counts as often as it is used.
pub const SVG_BYTES: u64 = 64 << 20;
/// The rules of an SVG's style sheets, times its elements.
pub const SVG_STYLING: usize = 16_777_216;
/// The pixels that drawing an SVG paints. One that many shapes or filters cover counts for each.
pub const SVG_PAINTED: u64 = 1_073_741_824;
pub const FPS: u32 = 1_000;
/// After this many errors a file is read no further.
pub const FAULTS: usize = 300_000;
