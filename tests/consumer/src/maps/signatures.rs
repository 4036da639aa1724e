//! The types and the `const`-ness of the functions of the runtime's `map` and of a map's module.

#![allow(dead_code, reason = "these only have to compile")]
#![allow(clippy::pedantic, reason = "the signatures are not this crate's to choose")]

use sheet_runtime::effects::{Angle, Orientation};
use sheet_runtime::format::Rgb565;
use sheet_runtime::map::{
    BlendMode, Cell, ChangeError, Changed, Changes, Figure, Figures, LayerId, LayerKind, Map,
    MapLayer, Points, Shape, Solid, Tile, Tiles,
};
use sheet_runtime::{include_map, Canvas, Flip, Frame, Rect};

use self::orchard::{
    Class, Clip, Layer, LayerProperties, MapProperties, Object, ObjectProperties, Sprite,
    TileProperties,
};

include_map!("assets/orchard.tmx", pixels = rgb565);
include_map!(mod console, "assets/atlas.png", cell = 8, pixels = indexed8, encoding = tiles);

/// The methods of `LayerId`, which a layer's own would hide.
fn layer_id<L: LayerId>() {
    let _: &'static [L] = L::ALL;
    let _: fn(L) -> usize = L::index;
    let _: fn(L) -> &'static str = L::name;
    let _: fn(&str) -> Option<L> = L::from_name;
    let _: fn(L) -> LayerKind = L::kind;
    let _: fn(L) -> bool = L::is_visible;
    let _: fn(L) -> u8 = L::opacity;
    let _: fn(L) -> Option<[u8; 3]> = L::tint;
    let _: fn(L) -> BlendMode = L::blend_mode;
    let _: fn(L, i32, i32, Rect) -> (i32, i32) = L::map_position;
    let _: fn(L) -> (i32, i32) = L::offset;
    let _: fn(L) -> (f32, f32) = L::parallax;
    let _: fn(L, i32, i32) -> Option<Cell<L::Sprite>> = L::cell;
    let _: fn(L, i32, i32, Rect, u32) -> Tiles<L> = L::tiles_in_view;
}

signatures! {
    impl Cell<Sprite>;
    const fn sprite(this: This) -> Sprite;
    const fn orientation(this: This) -> Orientation;
    const fn swaps_axes(this: This) -> bool;
    const fn flip(this: This) -> Flip;
}

signatures! {
    impl Figure;
    const fn name(this: This) -> &'static str;
    const fn class(this: This) -> &'static str;
    const fn position(this: This) -> (f32, f32);
    const fn size(this: This) -> (f32, f32);
    const fn rotation(this: This) -> f32;
    const fn bounds(this: This) -> Rect;
    const fn shape(this: This) -> Shape;
}

signatures! {
    impl Figures;
    const fn len(this: &This) -> usize;
    const fn is_empty(this: &This) -> bool;
    const fn get(this: &This, index: usize) -> Option<Figure>;
}

signatures! {
    impl Points;
    const fn len(this: &This) -> usize;
    const fn is_empty(this: &This) -> bool;
    const fn get(this: &This, index: usize) -> Option<(f32, f32)>;
}

signatures! {
    impl Tile<Sprite>;
    const fn sprite(this: &This) -> Sprite;
    fn frame(this: &This) -> Frame;
    const fn position(this: &This) -> (i32, i32);
    const fn orientation(this: &This) -> Orientation;
    const fn flip(this: &This) -> Flip;
    fn size(this: &This) -> (f32, f32);
    const fn angle(this: &This) -> Angle;
    const fn color(this: &This) -> [u8; 4];
    const fn cell(this: &This) -> Cell<Sprite>;
    const fn column_and_row(this: &This) -> (i32, i32);
}

signatures! {
    impl Map<Layer>;
    const fn size_in_pixels(this: &This) -> (u32, u32);
    const fn size_in_cells(this: &This) -> (u32, u32);
    const fn first_cell(this: &This) -> (i32, i32);
    const fn cell_size(this: &This) -> (u32, u32);
    const fn parallax_origin(this: &This) -> (i32, i32);
    const fn is_isometric(this: &This) -> bool;
    const fn background(this: &This) -> Option<[u8; 4]>;
    const fn class(this: &This) -> &'static str;
    const fn properties(this: &This) -> MapProperties;
    const fn layers(this: &This) -> &'static [Layer];
    const fn pixel_to_cell(this: &This, x: i32, y: i32) -> (i32, i32);
    const fn cell_rect(this: &This, x: i32, y: i32) -> Rect;
    fn layer(this: &This, name: Layer) -> Option<MapLayer<Layer>>;
    const fn layer_at(this: &This, position: usize) -> Option<MapLayer<Layer>>;
    fn each_layer(this: &This) -> impl DoubleEndedIterator<Item = MapLayer<Layer>> + Clone;
    fn object_tiles(this: &This, x: i32, y: i32, view: Rect, now_ms: u32)
        -> impl Iterator<Item = (Object, Tile<Sprite>)> + Clone;
}

signatures! {
    impl MapLayer<Layer>;
    const fn name(this: This) -> Layer;
    const fn cell(this: This, x: i32, y: i32) -> Option<Cell<Sprite>>;
    fn cells_in(this: This, rect: Rect) -> impl Iterator<Item = (Rect, Cell<Sprite>)> + Clone;
    fn tiles_in_view(this: This, x: i32, y: i32, view: Rect, now_ms: u32) -> Tiles<Layer>;
    fn solids(this: This) -> impl ExactSizeIterator<Item = Solid> + Clone;
    fn objects(this: This) -> &'static [Object];
    fn properties(this: This) -> LayerProperties;
    const fn cell_size(this: This) -> (u32, u32);
    const fn size_in_cells(this: This) -> (u32, u32);
    const fn pixel_to_cell(this: This, x: i32, y: i32) -> (i32, i32);
    const fn cell_rect(this: This, x: i32, y: i32) -> Rect;
}

signatures! {
    impl Changes<Layer, 8>;
    const fn new() -> This;
    fn set(this: &mut This, layer: Layer, x: i32, y: i32, sprite: Option<Sprite>) -> Result<(), ChangeError>;
    fn restore(this: &mut This, layer: Layer, x: i32, y: i32);
    const fn clear(this: &mut This);
    const fn len(this: &This) -> usize;
    const fn is_empty(this: &This) -> bool;
    const fn map(this: &This, map: Map<Layer>) -> Map<Layer, Changed<'_>>;
    fn layer(this: &This, layer: Layer) -> MapLayer<Layer, Changed<'_>>;
}

signatures! {
    impl Solid;
    const fn cells(this: This) -> Rect;
    const fn bounds(this: This) -> Rect;
    const fn value(this: This) -> u32;
}

signatures! {
    impl Canvas<'static, Rgb565>;
    fn draw_map(this: &mut This, map: &Map<Layer>, x: i32, y: i32, now_ms: u32);
    fn draw_layer(this: &mut This, layer: Layer, x: i32, y: i32, now_ms: u32);
    fn draw_map_in_view(this: &mut This, map: &Map<Layer>, x: i32, y: i32, view: Rect, now_ms: u32);
    fn draw_layer_in_view(this: &mut This, layer: Layer, x: i32, y: i32, view: Rect, now_ms: u32);
    fn draw_objects(this: &mut This, map: &Map<Layer>, x: i32, y: i32, now_ms: u32);
    fn draw_tile(this: &mut This, tile: Tile<Sprite>);
}

signatures! {
    impl Layer;
    const fn index(this: This) -> usize;
    const fn from_index(index: usize) -> Option<This>;
    const fn name(this: This) -> &'static str;
    const fn from_name(name: &str) -> Option<This>;
    const fn cell(this: This, x: i32, y: i32) -> Option<Cell<Sprite>>;
    fn cells_in(this: This, rect: Rect) -> impl Iterator<Item = (Rect, Cell<Sprite>)> + Clone;
    fn tiles_in_view(this: This, x: i32, y: i32, view: Rect, now_ms: u32) -> Tiles<This>;
    const fn objects(this: This) -> &'static [Object];
    const fn properties(this: This) -> LayerProperties;
    const fn class(this: This) -> &'static str;
    const fn kind(this: This) -> LayerKind;
    const fn is_visible(this: This) -> bool;
    const fn opacity(this: This) -> u8;
    const fn tint(this: This) -> Option<[u8; 3]>;
    const fn blend_mode(this: This) -> BlendMode;
    const fn map_position(this: This, x: i32, y: i32, view: Rect) -> (i32, i32);
    const fn offset(this: This) -> (i32, i32);
    const fn parallax(this: This) -> (f32, f32);
}

signatures! {
    impl Object;
    const fn index(this: This) -> usize;
    const fn from_index(index: usize) -> Option<This>;
    const fn name(this: This) -> &'static str;
    const fn from_name(name: &str) -> Option<This>;
    const fn id(this: This) -> u32;
    const fn class(this: This) -> &'static str;
    const fn layer(this: This) -> Layer;
    const fn is_visible(this: This) -> bool;
    const fn bounds(this: This) -> Rect;
    const fn position(this: This) -> (f32, f32);
    const fn size(this: This) -> (f32, f32);
    const fn rotation(this: This) -> f32;
    const fn shape(this: This) -> Shape;
    const fn tile(this: This) -> Option<Cell<Sprite>>;
    const fn tile_at(this: This, x: i32, y: i32, now_ms: u32) -> Option<Tile<Sprite>>;
    const fn properties(this: This) -> ObjectProperties;
}

signatures! {
    impl Class;
    const fn index(this: This) -> usize;
    const fn from_index(index: usize) -> Option<This>;
    const fn name(this: This) -> &'static str;
    const fn from_name(name: &str) -> Option<This>;
    const fn objects(this: This) -> &'static [Object];
}

signatures! {
    impl Sprite;
    const fn properties(this: This) -> TileProperties;
    const fn class(this: This) -> &'static str;
    const fn shapes(this: This) -> Figures;
    const fn animation(this: This) -> Option<Clip>;
    const fn frame_at(this: This, ms: u32) -> This;
}

signatures! {
    impl console::Layer;
    const fn entries(this: This) -> &'static [u8];
    const fn entry(this: This, x: i32, y: i32) -> u16;
}

signatures! {
    impl console::Sprite;
    const fn bank(this: This) -> u8;
}
