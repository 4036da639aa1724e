//! Solid cells, merged into rects.

use sheet_runtime::Rect;

use self::solids::Layer;

sheet_runtime::include_map!("assets/solids.tmx");

fn cells(layer: Layer) -> Vec<Rect> {
    layer.solids().map(|solid| solid.cells()).collect()
}

#[test]
fn a_tile_is_solid_by_its_property_or_a_shape_that_covers_it() {
    let expected = [Rect::new(0, 0, 2, 3), Rect::new(4, 0, 1, 3), Rect::new(2, 2, 2, 1)];
    assert_eq!(cells(Layer::Ground), expected);
    assert_eq!(cells(Layer::Bare), []);
}

#[test]
fn a_solid_layer_makes_every_tile_solid_that_does_not_say_otherwise() {
    assert_eq!(cells(Layer::Walls), [Rect::new(1, 1, 2, 1), Rect::new(4, 1, 1, 1)]);
}

#[test]
fn bounds_are_in_pixels_with_the_layers_offset() {
    let last = Layer::Ground.solids().last().unwrap();
    assert_eq!((last.bounds(), last.value()), (Rect::new(18, 15, 16, 8), 1));
}
