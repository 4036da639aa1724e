//! What a map says of its layers, cells, tiles and objects.

use sheet_runtime::effects::Orientation;
use sheet_runtime::map::{LayerKind, Shape};
use sheet_runtime::{Rect, include_map};

use self::everything::{Layer, MAP, Object};

include_map!("../maps/everything.tmx", pixels = rgb565);
include_map!("../maps/isometric.tmx", rename("Things" = Props));
include_map!("../maps/project/market.tmx");

fn points(shape: Shape) -> Vec<(f32, f32)> {
    let (Shape::Polygon(points) | Shape::Polyline(points)) = shape else { panic!("{shape:?}") };
    points.collect()
}

#[test]
fn an_infinite_map_starts_at_its_first_cell() {
    assert_eq!((MAP.first_cell(), MAP.size_in_cells()), ((-2, -1), (4, 2)));
    assert_eq!((MAP.cell_size(), MAP.size_in_pixels()), ((16, 8), (64, 16)));
    assert_eq!((MAP.pixel_to_cell(0, 0), MAP.pixel_to_cell(-1, 8)), ((-2, -1), (-3, 0)));
    assert_eq!(MAP.cell_rect(0, 0), Rect::new(32, 8, 16, 8));
    assert_eq!((MAP.class(), MAP.background()), ("cave", Some([0x10, 0x20, 0x30, 0x80])));
}

#[test]
fn a_cell_has_its_tile_and_its_turn() {
    let cell =
        |x, y| Layer::Ground.cell(x, y).map(|cell| (cell.sprite().index(), cell.orientation()));
    assert_eq!(cell(-2, -1), Some((0, Orientation::Upright)));
    assert_eq!(cell(-1, -1), Some((0, Orientation::FlipHorizontal)));
    assert_eq!(cell(-2, 0), Some((0, Orientation::CounterClockwise)));
    assert_eq!(cell(0, 0), Some((1, Orientation::FlipVertical)));
    for (x, y) in [(0, -1), (-3, 0), (2, -1), (-2, 1), (i32::MIN, i32::MAX)] {
        assert_eq!(cell(x, y), None);
    }
    assert_eq!((Layer::Sky.cell(0, 0), Layer::Things.cell(0, 0)), (None, None));
}

#[test]
fn layers_may_share_a_name_or_have_none() {
    let all = "[Sky, Ground, Ground_2, Unnamed, Blank, Things, Nobody, Foes]";
    assert_eq!(format!("{:?}", Layer::ALL), all);
    assert_eq!(Layer::from_name("Ground"), Some(Layer::Ground));
    assert_eq!(isometric::Layer::Props.name(), "Things");

    let second = Layer::Ground_2;
    assert_eq!((second.opacity(), second.tint()), (128, Some([255, 128, 0])));
    assert_eq!((second.offset(), Layer::Sky.parallax()), ((2, -2), (0.5, 0.0)));
    assert_eq!((Layer::Ground.class(), second.class()), ("floor", ""));
    assert_eq!((Layer::Ground.properties().depth, second.properties().depth), (Some(-3), None));
    assert!(second.is_visible() && !Layer::Unnamed.is_visible());
    assert_eq!(Layer::Blank.kind(), LayerKind::Image);
    assert_eq!(Layer::Blank.tiles_in_view(0, 0, Rect::new(0, 0, 99, 99), 0).count(), 0);
}

#[test]
fn tiles_have_properties_whatever_their_names() {
    let [wall, water, plain, ..] = *everything::Sprite::ALL;
    let expected = everything::TileProperties {
        solid: true,
        zero: Some(0),
        is_solid: Some(i32::MIN),
        type_: Some(r#""); panic!() // {} \"#),
        _2_2: Some([255; 4]),
    };
    assert_eq!(wall.properties(), expected);
    assert_eq!((water.properties().solid, water.properties().type_), (false, Some("")));
    assert_eq!(plain.properties(), everything::TileProperties::default());
    assert_eq!((wall.class(), water.class()), ("wall", ""));
}

#[test]
fn tiles_have_collision_shapes() {
    let [wall, water, plain, ..] = *everything::Sprite::ALL;
    let [feet, spike] = wall.shapes().collect::<Vec<_>>()[..] else { panic!() };
    assert_eq!((feet.name(), feet.class(), feet.shape()), ("feet", "hit", Shape::Rectangle));
    assert_eq!((feet.position(), feet.size()), ((2.0, 4.0), (12.0, 11.5)));
    assert_eq!(points(spike.shape()), [(0.0, 0.0), (4.0, -1.0), (2.0, 6.0)]);
    assert_eq!(spike.bounds(), Rect::new(1, 0, 4, 7));
    assert_eq!(water.shapes().map(|shape| shape.shape()).collect::<Vec<_>>(), [Shape::Ellipse]);
    assert!(plain.shapes().is_empty() && water.shapes().get(1).is_none());
}

#[test]
fn objects_are_named_and_found_by_layer() {
    assert_eq!(
        Layer::Things.objects(),
        [Object::Start, Object::Coin4, Object::Coin5, Object::Sign6]
    );
    assert_eq!(Layer::Foes.objects(), [Object::Object9]);
    assert!(Layer::Nobody.objects().is_empty() && Layer::Ground.objects().is_empty());
    assert_eq!((Object::Sign6.layer(), Object::Object9.layer()), (Layer::Things, Layer::Foes));
    assert_eq!((Object::Coin5.name(), Object::Coin5.id()), ("coin", 5));
    assert_eq!(Object::Sign6.class(), "sign");
    assert!(Object::Coin4.is_visible() && !Object::Coin5.is_visible());
}

#[test]
fn objects_are_placed_in_the_maps_pixels() {
    // The cell (0, 0) is at (32, 8), and the layer is 100 further right.
    assert_eq!((Object::Start.position(), Object::Start.shape()), ((132.25, 8.0), Shape::Point));
    assert_eq!(Object::Coin4.bounds(), Rect::new(148, 8, 32, 16));
    assert_eq!(Object::Coin4.tile().unwrap().orientation(), Orientation::FlipHorizontal);
    assert_eq!((Object::Coin5.rotation(), Object::Coin5.tile()), (90.0, None));
    assert_eq!(Object::Coin5.bounds(), Rect::new(128, 8, 4, 10));
    assert_eq!(Object::Sign6.shape(), Shape::Text("Keep\nout"));
    assert_eq!(points(Object::Object9.shape()), [(0.0, 0.0), (-3.0, 7.5)]);
}

#[test]
fn an_isometric_maps_objects_are_where_they_show() {
    use isometric::{MAP, Object};

    let cell = MAP.cell_rect(2, 1);
    assert_eq!((cell, MAP.size_in_pixels()), (Rect::new(16, 12, 16, 8), (40, 20)));
    assert_eq!(Object::Plot.bounds(), cell);
    assert_eq!(Object::Tree.bounds(), Rect::new(16, 4, 16, 16));
    assert_eq!(points(Object::Path.shape()), [(0.0, 0.0), (8.0, 4.0), (0.0, 8.0)]);
    // The corners of a cell's box are in its neighbours.
    assert_eq!((MAP.pixel_to_cell(16, 12), MAP.pixel_to_cell(31, 12)), ((1, 1), (2, 0)));
}

#[test]
fn properties_refer_to_objects_and_nest() {
    assert_eq!(MAP.properties().gravity, Some(9.5));
    let boss = MAP.properties().boss.unwrap().properties();
    assert_eq!((boss.target, boss.script), (Some(Object::Start), Some("../boss.lua")));
    let stats = boss.stats.unwrap();
    let armor =
        everything::ObjectStatsArmorProperties { is_heavy: true, paint: Some([255, 0, 1, 128]) };
    assert_eq!((stats.lives, stats.armor), (Some(70_000), Some(armor)));
    assert_eq!(Object::Start.properties().stats, None);
    // A tile object has its tile's.
    assert_eq!(Object::Coin4.properties().type_, Some(""));
}

#[test]
fn a_class_lists_its_objects_and_a_tile_object_has_a_place() {
    assert_eq!(everything::Class::Sign.objects(), [Object::Sign6]);
    let tile = Object::Coin4.tile_at(-100, 2, 0).unwrap();
    assert_eq!((tile.position(), tile.orientation()), ((48, 10), Orientation::FlipHorizontal));
    assert_eq!(Object::Sign6.tile_at(0, 0, 0), None);
}

proptest::proptest! {
    #[test]
    fn a_box_touches_every_cell_that_holds_one_of_its_pixels(
        (x, y) in (-20..120, -20..80),
        (w, h) in (0..30u32, 0..30u32),
    ) {
        let rect = Rect::new(x, y, w, h);
        macro_rules! check {
            ($module:ident) => {
                for layer in $module::Layer::ALL {
                    let touched: Vec<_> = layer.cells_in(rect).collect();
                    assert!(touched.iter().all(|(place, _)| place.intersects(rect)));
                    for at in 0..(w * h) as i32 {
                        let (column, row) = $module::MAP.pixel_to_cell(x + at % w as i32, y + at / w as i32);
                        if let Some(cell) = layer.cell(column, row) {
                            assert!(touched.contains(&($module::MAP.cell_rect(column, row), cell)));
                        }
                    }
                }
            };
        }
        check!(everything);
        check!(isometric);
    }
}

#[test]
fn a_member_that_is_not_set_has_its_classs_default() {
    use market::{Object, PropertyValue};

    let shop = Object::Shop.properties();
    let door = Object::Door.properties();
    assert_eq!((shop.open, door.open), (true, false));
    assert_eq!((shop.reach, door.reach), (Some(2.0), Some(0.5)));
    assert_eq!(shop.key, Some(PropertyValue::Int(7)));
    assert_eq!(door.key, Some(PropertyValue::Text("brass")));
}

#[test]
fn a_list_is_a_slice() {
    use market::{Object, ObjectProperties, PropertyValue};

    const SHOP: ObjectProperties = Object::Shop.properties();
    assert_eq!(SHOP.doors, [Some(Object::Door), None]);
    let wares: Vec<_> = SHOP.wares.iter().map(|ware| (ware.price, ware.tags)).collect();
    assert_eq!(wares, [(Some(10), &["new"][..]), (Some(25), &[])]);
    assert_eq!(Object::Door.properties().wares, []);

    let map = market::MAP.properties();
    assert_eq!(map.none, []);
    assert_eq!(map.rows, [&[i32::MIN, 2][..], &[]]);
    assert_eq!(map.speeds, [-1.0, f32::NEG_INFINITY]);
    let class = PropertyValue::Class(&[("to", PropertyValue::Object(Some(Object::Door)))]);
    assert_eq!(map.mixed, [PropertyValue::Color(Some([255, 0, 0, 255])), class]);
}

#[test]
fn groups_tilesets_and_shapes_have_properties() {
    use market::{Layer, LayerGroup, Sprite, Tileset};

    assert_eq!((Layer::Ground.group(), Layer::Things.group()), (None, Some(LayerGroup::Vault)));
    let cellar = LayerGroup::Vault.parent().unwrap();
    assert_eq!((cellar.class(), cellar.properties().ambience), ("zone", Some("dripping")));
    assert_eq!((cellar.parent(), cellar.layers()), (None, &[Layer::Stairs, Layer::Things][..]));
    assert_eq!(LayerGroup::Vault.layers(), [Layer::Things]);

    assert_eq!(Sprite::Tile1.tileset(), Some(Tileset::Fruit));
    assert_eq!(
        (Tileset::Fruit.class(), Tileset::Fruit.properties().season),
        ("food", Some("autumn"))
    );

    let damage = |position| Sprite::Tile1.shape_properties(position).map(|shape| shape.damage);
    assert_eq!([0, 1, 2].map(damage), [Some(None), Some(Some(3)), None]);
    assert_eq!(Sprite::Tile0.shapes().next().unwrap().shape(), Shape::Capsule);
}
