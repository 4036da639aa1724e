//! Tile objects on a canvas, against a loop over the screen in floating point.

use sheet_runtime::effects::Effects;
use sheet_runtime::format::{Color, Rgba8888};
use sheet_runtime::map::BlendMode;
use sheet_runtime::{Canvas, DrawOptions, include_map};

use self::props::{Layer, Object};

include_map!("$OUT_DIR/props.tmx", pixels = rgba8888, allow(blend_mode));
include_map!(
    mod small,
    "$OUT_DIR/props.tmx",
    pixels = rgba8888,
    encoding = smallest,
    allow(blend_mode)
);

const SIDE: usize = 96;

fn picture(draw: impl FnOnce(&mut Canvas<'_, Rgba8888>)) -> Vec<u32> {
    let mut buffer = vec![0; SIDE * SIDE];
    draw(&mut Canvas::new(&mut buffer, SIDE as u32));
    buffer
}

fn drawn(object: Object) -> Vec<u32> {
    picture(|canvas| canvas.draw_tile(object.tile_at(0, 0, 0).unwrap()))
}

/// The pixel of its tile that an object shows at a point, as Tiled's manual describes it.
fn sample(object: Object, tile: &[u32], x: f64, y: f64) -> u32 {
    let cell = object.tile().unwrap();
    let (sine, cosine) = f64::from(object.rotation()).to_radians().sin_cos();
    let mut corner = (f64::from(object.position().0), f64::from(object.position().1));
    let (width, height) = (f64::from(object.size().0), f64::from(object.size().1));
    corner = (corner.0 + height * sine, corner.1 - height * cosine);
    if object.rotation() == 0.0 {
        corner = (corner.0.round(), corner.1.round());
    }
    let (right, down) = (x - corner.0, y - corner.1);
    let u = (right * cosine + down * sine) / width;
    let v = (down * cosine - right * sine) / height;
    if !(0.0..1.0).contains(&u) || !(0.0..1.0).contains(&v) {
        return 0;
    }
    let u = if cell.flip().is_horizontal() { 1.0 - u } else { u };
    let v = if cell.flip().is_vertical() { 1.0 - v } else { v };
    let (columns, rows) = cell.sprite().frame().size();
    tile[(v * f64::from(rows)) as usize * SIDE + (u * f64::from(columns)) as usize]
}

#[test]
fn each_pixel_shows_the_one_that_its_center_falls_in() {
    for &object in Layer::Props.objects() {
        let tile = picture(|canvas| canvas.draw(object.tile().unwrap().sprite(), 0, 0));
        let found = drawn(object);
        assert!(found.iter().any(|pixel| *pixel != 0), "{} is blank", object.id());
        for (at, pixel) in found.iter().enumerate() {
            let (x, y) = ((at % SIDE) as f64 + 0.5, (at / SIDE) as f64 + 0.5);
            // Places are stored to a 256th of a pixel, so a centre on an edge may go either way.
            let mut near = [-0.01, 0.0, 0.01].into_iter().flat_map(|across| {
                [-0.01, 0.0, 0.01].map(|down| sample(object, &tile, x + across, y + down))
            });
            assert!(near.any(|expected| expected == *pixel), "{} at ({x}, {y})", object.id());
        }

        let packed = small::Object::ALL[object.index()].tile_at(0, 0, 0).unwrap();
        assert!(picture(|canvas| canvas.draw_tile(packed)) == found, "{}", object.id());
    }
}

/// The tile of an object at twice its size, with its top left at (`x`, `y`).
fn doubled(object: Object, x: i32, y: i32) -> Vec<u32> {
    let cell = object.tile().unwrap();
    let effects = Effects::new().with_orientation(cell.orientation());
    let options = DrawOptions::new().with_scale(2);
    picture(|canvas| canvas.draw_with_effects(cell.sprite(), x, y, options, effects))
}

#[test]
fn a_tileset_can_keep_a_tiles_shape_or_move_it() {
    assert!(drawn(Object::Even) == doubled(Object::Even, 10, 10 + 9));
    // The offset of (-3, 2) is doubled too.
    assert!(drawn(Object::Moved) == doubled(Object::Moved, 10 - 6, 12 + 4));
    assert!(drawn(Object::Swapped) == doubled(Object::Swapped, 10, 40 - 16));

    let tile = Object::Even.tile_at(100, 200, 0).unwrap();
    assert_eq!((tile.position(), tile.size()), ((110, 219), (16.0, 12.0)));
}

#[test]
fn an_object_has_its_layers_tint_and_both_opacities() {
    let tile = Object::Ghost.tile_at(0, 0, 0).unwrap();
    assert_eq!(tile.color(), [255, 0, 0, 64]);
    let [red, ..] = Rgba8888::to_rgba(picture(|canvas| canvas.draw(tile.sprite(), 0, 0))[0]);
    assert_eq!(Rgba8888::to_rgba(drawn(Object::Ghost)[0]), [red, 0, 0, 64]);
}

#[test]
fn a_layer_tells_its_blend_mode() {
    assert_eq!(Layer::Haze.blend_mode(), BlendMode::Screen);
    assert_eq!(Layer::Props.blend_mode(), BlendMode::Normal);
}

#[test]
fn no_place_panics() {
    for object in Object::ALL {
        for far in [i32::MIN, i32::MAX] {
            let tile = object.tile_at(far, far, 0).unwrap();
            assert!(picture(|canvas| canvas.draw_tile(tile)).iter().all(|pixel| *pixel == 0));
        }
    }
}

#[test]
fn one_call_draws_a_layers_objects_from_the_top_down() {
    let expected = picture(|canvas| {
        for layer in Layer::ALL {
            let mut objects = layer.objects().to_vec();
            objects.sort_by_key(|object| match object {
                Object::Moved => 50,
                Object::Even | Object::Swapped => 40,
                _ => 45,
            });
            for object in objects {
                canvas.draw_tile(object.tile_at(3, 2, 0).unwrap());
            }
        }
    });
    assert!(picture(|canvas| canvas.draw_objects(&props::MAP, 3, 2, 0)) == expected);
}
