//! Every item of a map's module, and of the runtime's `map`.

use std::vec::Vec;

use sheet_runtime::effects::{Angle, Orientation};
use sheet_runtime::map::{
    Cell, Figure, Figures, LayerId, LayerKind, Map, Points, Shape, Tile, Tiles,
};
use sheet_runtime::{include_map, Canvas, Flip, Rect};

use self::orchard::{Layer, Object, Sprite, MAP};

include_map!(mod orchard, "assets/orchard.tmx", pixels = rgb565, rename("Front" = Leaves));

include!(concat!(env!("OUT_DIR"), "/row.rs"));

const WALL: orchard::Cell = Layer::Ground.cell(0, 0).unwrap();
const FRUIT: Sprite = Layer::Leaves.cell(2, 0).unwrap().sprite();

#[test]
fn the_map_and_its_layers_are_constants() {
    const SIZES: [(u32, u32); 3] = [MAP.size_in_pixels(), MAP.size_in_cells(), MAP.cell_size()];
    const CELLS: [(i32, i32); 2] = [MAP.first_cell(), MAP.pixel_to_cell(17, 40)];
    const GRID: (Rect, bool) = (MAP.cell_rect(1, 2), MAP.is_isometric());
    const LOOKS: (Option<[u8; 4]>, &str) = (MAP.background(), MAP.class());
    const PROPERTIES: orchard::MapProperties = MAP.properties();
    const LAYER: Layer = MAP.layers()[0];
    const SHOWN: (bool, u8, Option<[u8; 3]>) = (LAYER.is_visible(), LAYER.opacity(), LAYER.tint());
    const MOVED: ((i32, i32), (f32, f32)) = (LAYER.offset(), LAYER.parallax());
    const KIND: (LayerKind, &str) = (LAYER.kind(), LAYER.class());
    const _: orchard::LayerProperties = LAYER.properties();

    assert_eq!((SIZES, CELLS), ([(96, 64), (6, 4), (16, 16)], [(0, 0), (1, 2)]));
    assert_eq!(GRID, (Rect::new(16, 32, 16, 16), false));
    assert_eq!((LOOKS, PROPERTIES.title), ((Some([16, 32, 48, 255]), ""), Some("The orchard")));
    assert_eq!((SHOWN, MOVED), ((true, 255, None), ((0, 0), (1.0, 1.0))));
    assert_eq!(KIND, (LayerKind::Tiles, ""));
    assert_eq!((Layer::COUNT, Layer::from_index(1)), (3, Layer::from_name("Front")));
    assert!(!matches!(Layer::Leaves.kind(), LayerKind::Image | LayerKind::Objects));
}

#[test]
fn cells_and_tiles_are_constants() {
    const TURN: (Orientation, Flip, bool) = (WALL.orientation(), WALL.flip(), WALL.swaps_axes());
    const PROPERTIES: orchard::TileProperties = WALL.sprite().properties();
    const SHOWN: (Sprite, Option<orchard::Clip>) = (FRUIT.frame_at(250), FRUIT.animation());
    const SHAPES: Figures = WALL.sprite().shapes();
    const BOX: Figure = SHAPES.get(0).unwrap();
    const PLACE: ((f32, f32), (f32, f32), f32) = (BOX.position(), BOX.size(), BOX.rotation());
    const REST: (&str, &str, Rect, Shape) = (BOX.name(), BOX.class(), BOX.bounds(), BOX.shape());
    const COUNT: (usize, bool, &str) = (SHAPES.len(), SHAPES.is_empty(), WALL.sprite().class());

    assert_eq!(TURN, (Orientation::Upright, Flip::None, false));
    assert_eq!((PROPERTIES.solid, PROPERTIES.hit_points), (true, None));
    assert_eq!(SHOWN, (WALL.sprite(), Some(orchard::Clip::ALL[0])));
    assert_eq!(PLACE, ((2.0, 4.0), (12.0, 12.0), 0.0));
    assert_eq!(REST, ("", "", Rect::new(2, 4, 12, 12), Shape::Rectangle));
    assert_eq!((COUNT, SHAPES.count()), ((1, false, "wall"), 1));
}

#[test]
fn objects_are_constants() {
    const COIN: Object = Layer::Things.objects()[2];
    const NAMES: (&str, &str, u32, Layer) = (COIN.name(), COIN.class(), COIN.id(), COIN.layer());
    const PLACE: ((f32, f32), (f32, f32), f32) = (COIN.position(), COIN.size(), COIN.rotation());
    const LOOKS: (bool, Rect, Shape) = (COIN.is_visible(), COIN.bounds(), COIN.shape());
    const TILE: Cell<Sprite> = COIN.tile().unwrap();
    const DOOR: orchard::ObjectProperties = Object::Door.properties();
    const POINTS: Points = match Object::Patrol.shape() {
        Shape::Polygon(points) | Shape::Polyline(points) => points,
        _ => panic!(),
    };
    const LAST: (bool, Option<(f32, f32)>) = (POINTS.is_empty(), POINTS.get(POINTS.len() - 1));

    assert_eq!((COIN, NAMES), (Object::Coin3, ("", "coin", 3, Layer::Things)));
    assert_eq!(PLACE, ((32.0, 32.0), (16.0, 16.0), 0.0));
    assert_eq!((LOOKS, TILE.sprite()), ((true, Rect::new(32, 16, 16, 16), Shape::Tile), FRUIT));
    assert_eq!(DOOR.leads_to, Object::from_name("start"));
    assert_eq!((LAST, POINTS.count()), ((false, Some((40.0, 12.5))), 3));
    assert_eq!(Object::Start.shape(), Shape::Point);
    assert!(!matches!(Object::Door.shape(), Shape::Ellipse | Shape::Text(_)));
}

/// As an engine's adapter would, for any map.
fn tiles_of<L: LayerId>(map: Map<L>, name: &str) -> Vec<Tile<L::Sprite>> {
    let _: L::MapProperties = map.properties();
    let layer = L::from_name(name).unwrap();
    assert_eq!((L::ALL[layer.index()].name(), layer.kind()), (name, LayerKind::Tiles));
    assert_eq!((layer.is_visible(), layer.opacity(), layer.tint()), (true, 255, None));
    assert_eq!((layer.offset(), layer.parallax(), layer.cell(0, 0)), ((0, 0), (1.0, 1.0), None));
    layer.tiles_in_view(-2, 1, Rect::new(0, 0, 64, 48), 250).collect()
}

#[test]
fn a_layer_gives_its_tiles_to_an_engine() {
    let [tile] = tiles_of(MAP, "Front")[..] else { panic!() };
    assert_eq!((tile.position(), tile.column_and_row()), ((30, 1), (2, 0)));
    assert_eq!((tile.cell().sprite(), tile.sprite()), (FRUIT, WALL.sprite()));
    assert_eq!((tile.orientation(), tile.flip()), (Orientation::Upright, Flip::None));
    assert_eq!(tile.frame(), WALL.sprite().frame());
    assert_eq!(
        (tile.size(), tile.angle(), tile.color()),
        ((16.0, 16.0), Angle::default(), [255; 4])
    );

    let tiles: Tiles<Layer> = Layer::Ground.tiles_in_view(0, 0, Rect::new(0, 0, 96, 64), 0);
    assert_eq!(tiles.count(), 13);
}

#[test]
fn a_map_and_a_layer_are_drawn() {
    let mut buffers = [[0u16; 16 * 16]; 5];
    Canvas::new(&mut buffers[0], 16).draw_map(&MAP, -32, 0, 0);
    Canvas::new(&mut buffers[1], 16).draw_layer(Layer::Leaves, -32, 0, 0);
    Canvas::new(&mut buffers[2], 16).draw(FRUIT, 0, 0);
    let view = Rect::new(0, 0, 16, 16);
    Canvas::new(&mut buffers[3], 16).draw_map_in_view(&MAP, -32, 0, view, 0);
    Canvas::new(&mut buffers[4], 16).draw_layer_in_view(Layer::Leaves, -32, 0, view, 0);
    assert_eq!(buffers, [buffers[2]; 5]);
    assert_ne!(buffers[0], [0; 16 * 16]);
}

#[test]
fn a_class_has_objects_to_draw_and_a_box_has_cells_to_hit() {
    const COINS: &[Object] = orchard::Class::Coin.objects();
    const COIN: Option<Tile<Sprite>> = COINS[0].tile_at(-32, -16, 0);
    let mut by_tile = [0; 16 * 16];
    let mut by_sprite = [0; 16 * 16];
    Canvas::new(&mut by_tile, 16).draw_tile(COIN.unwrap());
    Canvas::new(&mut by_sprite, 16).draw(COIN.unwrap().sprite(), 0, 0);
    assert_eq!((COINS.len(), by_tile), (2, by_sprite));

    let touched: Vec<_> = Layer::Ground.cells_in(Rect::new(8, 4, 16, 4)).collect();
    assert_eq!(touched, [(Rect::new(0, 0, 16, 16), WALL)]);
}

#[test]
fn a_builder_makes_a_map() {
    let mut blue_and_red = [0u16; 2];
    Canvas::new(&mut blue_and_red, 2).draw_map(&row::MAP, 0, 0, 0);
    assert_eq!(blue_and_red, [0x001F, 0xF800]);
}
