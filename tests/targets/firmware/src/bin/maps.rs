//! It does all that a map or a world can, with any arguments, and links only if none of that can panic.

#![no_std]
#![no_main]

use core::hint::black_box;

use sheet_runtime::format::Rgb565;
use sheet_runtime::map::{Changes, Shape};
use sheet_runtime::{Canvas, Rect, include_map, include_world};

include_map!("../../maps/everything.tmx", pixels = rgb565, encoding = smallest);
include_map!("../../maps/isometric.tmx", pixels = rgb565);
include_world!(
    mod grids,
    ["../../maps/everything.tmx", "../../maps/isometric.tmx", "../../maps/comb.tmx"],
    pixels = rgb565
);
include_world!("../../../examples/assets/orchard.ldtk", pixels = rgb565);

/// A number that the compiler knows nothing of.
fn any<T: Default>() -> T {
    black_box(T::default())
}

macro_rules! use_all_of {
    ($module:ident, $canvas:ident) => {{
        use $module::{Layer, MAP, Object, Sprite};

        $canvas.draw_map(&MAP, any(), any(), any());
        black_box((MAP.pixel_to_cell(any(), any()), MAP.cell_rect(any(), any())));

        let layer = black_box(Layer::Ground);
        $canvas.draw_layer(layer, any(), any(), any());
        black_box((layer.cell(any(), any()), layer.objects(), layer.properties(), layer.class()));
        for tile in layer.tiles_in_view(any(), any(), any::<Rect>(), any()) {
            black_box((tile.frame(), tile.orientation()));
        }

        let sprite = black_box(Sprite::ALL[0]);
        black_box((
            sprite.properties(),
            sprite.class(),
            sprite.frame_at(any()),
            sprite.animation(),
        ));
        for shape in sprite.shapes() {
            black_box((shape.name(), shape.bounds(), shape.shape()));
        }

        let object = black_box(Object::ALL[0]);
        black_box((object.id(), object.layer(), object.bounds(), object.position()));
        black_box((object.tile(), object.properties()));
        if let Shape::Polyline(points) = object.shape() {
            black_box((points.get(any()), points.last()));
        }
    }};
}

macro_rules! use_levels_of {
    ($module:ident, $canvas:ident) => {{
        use $module::{Layer, Level, Sprite};

        let level = black_box(Level::ALL[0]);
        let mut changes = black_box(Changes::<Layer, 4>::new());
        black_box((level.bounds(), level.neighbors(), level.properties()));
        black_box(level.layer(black_box(Layer::ALL[0])));
        for layer in level.layers() {
            black_box(changes.set(layer, any(), any(), black_box(Some(Sprite::ALL[0]))).is_ok());
            changes.restore(layer, any(), any());
            black_box((layer.cell(any(), any()), changes.layer(layer).cell(any(), any())));
            black_box((layer.pixel_to_cell(any(), any()), layer.neighbors(any(), any()).last()));
            black_box((layer.solids().last(), changes.layer(layer).cells_in(any()).last()));
        }
        for object in level.objects() {
            black_box((object.level(), object.name(), object.bounds(), object.entity()));
        }
        $canvas.draw_map(&level.map(), any(), any(), any());
        $canvas.draw_map(&changes.map(level.map()), any(), any(), any());
        $canvas.draw_objects(&level.map(), any(), any(), any());
    }};
}

#[unsafe(no_mangle)]
extern "C" fn _start() {
    let mut buffer = [0; 64];
    let mut canvas = Canvas::<Rgb565>::new(black_box(&mut buffer[..]), any());
    canvas.set_origin(any(), any());
    use_all_of!(everything, canvas);
    use_all_of!(isometric, canvas);
    use_levels_of!(grids, canvas);
    use_levels_of!(orchard, canvas);
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    // Nothing defines this.
    unsafe extern "C" {
        safe fn a_panic_can_be_reached() -> !;
    }
    a_panic_can_be_reached()
}
