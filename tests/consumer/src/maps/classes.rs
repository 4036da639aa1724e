//! What a Tiled project gives a map, and the properties of groups, tilesets and collision shapes.

use sheet_runtime::include_map;
use sheet_runtime::map::Shape;

use self::market::{Layer, LayerGroup, Object, PropertyValue, Sprite, Tileset};

include_map!("../maps/project/market.tmx", project = "../maps/project/game.tiled-project");

#[test]
fn a_member_has_its_classs_default_and_a_list_is_a_slice() {
    const SHOP: market::ObjectProperties = Object::Shop.properties();
    assert_eq!((SHOP.open, SHOP.key), (true, Some(PropertyValue::Int(7))));
    assert_eq!(SHOP.doors, [Some(Object::Door), None]);
}

#[test]
fn a_layer_knows_its_group() {
    const CELLAR: LayerGroup = Layer::Things.group().unwrap().parent().unwrap();
    const PROPERTIES: market::GroupProperties = CELLAR.properties();
    const FACTS: (&str, &[Layer]) = (CELLAR.class(), CELLAR.layers());
    assert_eq!((CELLAR, PROPERTIES.ambience), (LayerGroup::Cellar, Some("dripping")));
    assert_eq!(FACTS, ("zone", &[Layer::Stairs, Layer::Things][..]));
}

#[test]
fn a_tile_knows_its_tileset_and_its_shapes() {
    const FRUIT: Tileset = Sprite::Tile1.tileset().unwrap();
    const FACTS: (&str, market::TilesetProperties) = (FRUIT.class(), FRUIT.properties());
    const SHAPE: market::ShapeProperties = Sprite::Tile1.shape_properties(1).unwrap();
    assert_eq!((FRUIT, FACTS.0, FACTS.1.season), (Tileset::Fruit, "food", Some("autumn")));
    assert_eq!(SHAPE.damage, Some(3));
    assert_eq!(Sprite::Tile0.shapes().next().unwrap().shape(), Shape::Capsule);
}
