//! What a map says of its properties, layers and shapes, where `items.rs` has only defaults.

use std::vec::Vec;

use sheet_runtime::effects::Orientation;
use sheet_runtime::map::{BlendMode, LayerKind, Shape};
use sheet_runtime::{include_map, Rect};

use self::cave::{Class, Group, Layer, MapBossProperties, MapProperties, Object, Sprite, MAP};

include_map!("assets/cave.tmx", serde);

#[test]
fn each_kind_of_property_has_its_type() {
    let expected = MapProperties {
        is_dark: true,
        depth: Some(-3i32),
        gravity: Some(9.5f32),
        fog: Some([0x10u8, 0x20, 0x30, 0x80]),
        music: Some("drip.ogg"),
        exit: Some(Object::Sign2),
        boss: Some(MapBossProperties { lives: Some(70_000) }),
    };
    assert_eq!(MAP.properties(), expected);
    assert_eq!(Layer::Floor.properties().friction, Some(7));
    assert_eq!(Layer::Sky.properties().friction, None);
}

#[test]
fn a_map_is_isometric_and_has_a_group_for_each_tileset() {
    assert_eq!((MAP.is_isometric(), MAP.class()), (true, "cave"));
    assert_eq!(MAP.cell_rect(1, 0), Rect::new(8, 4, 16, 8));
    assert_eq!(Group::ALL, &[Group::Rocks, Group::Fruit, Group::Images]);

    let turned = Layer::Floor.cell(0, 0).unwrap();
    assert_eq!(turned.sprite(), Sprite::RocksTile0);
    assert_eq!((turned.orientation(), turned.swaps_axes()), (Orientation::Clockwise, true));
}

#[test]
fn a_layer_has_its_looks() {
    let kinds = [LayerKind::Image, LayerKind::Tiles, LayerKind::Objects];
    assert_eq!(Layer::ALL.map(Layer::kind), kinds);
    assert_eq!(Layer::ALL.map(Layer::is_visible), [true, true, false]);
    assert_eq!((Layer::Floor.opacity(), Layer::Floor.tint()), (51, Some([255, 128, 0])));
    assert_eq!((Layer::Floor.offset(), Layer::Floor.class()), ((3, -2), "wet"));
    assert_eq!((Layer::Sky.parallax(), MAP.parallax_origin()), ((0.5, 0.0), (0, 0)));
    assert_eq!(Layer::Floor.blend_mode(), BlendMode::Normal);

    let mut sky = Layer::Sky.tiles_in_view(0, 0, Rect::new(0, 0, 64, 64), 0);
    assert_eq!(sky.next().unwrap().sprite(), Sprite::ImagesSky);
}

#[test]
fn an_object_has_a_shape_and_a_class() {
    assert_eq!(Object::ALL, &[Object::Pool, Object::Sign2, Object::Object3]);
    assert_eq!(Object::ALL.map(Object::is_visible), [true, false, true]);
    assert_eq!(Object::Pool.shape(), Shape::Ellipse);
    assert_eq!(Object::Sign2.shape(), Shape::Text("Way out"));
    let Shape::Polygon(points) = Object::Object3.shape() else { panic!("it is a polygon") };
    // The file counts along the diamond's edges, and these are in pixels of the picture.
    assert_eq!(points.collect::<Vec<_>>(), [(0.0, 0.0), (8.0, 4.0), (-8.0, 4.0)]);

    assert_eq!((Class::ALL, Class::COUNT, Object::COUNT), (&[Class::Hazard, Class::Sign], 2, 3));
    assert_eq!("hazard".parse::<Class>().unwrap().objects(), [Object::Pool]);
}

#[test]
fn its_enums_are_saved_by_name() {
    let saved = (Layer::Floor, Object::Pool, Class::Sign);
    let text = r#"["Floor","pool","sign"]"#;
    assert_eq!(serde_json::to_string(&saved).unwrap(), text);
    assert_eq!(serde_json::from_str::<(Layer, Object, Class)>(text).unwrap(), saved);
}
