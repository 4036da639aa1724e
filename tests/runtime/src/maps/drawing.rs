//! Maps on a canvas: against `sheet render`, and against a loop over every cell.

use std::path::Path;

use proptest::prelude::*;
use sheet_build::__private::Subject;
use sheet_model::kind::Kind;
use sheet_model::options::{Input, Options};
use sheet_runtime::format::{Color, Format, Rgba8888};
use sheet_runtime::map::{LayerId, LayerKind, Map};
use sheet_runtime::{Canvas, Rect, ToImage, include_map};

use super::grids::{diamond_columns, diamond_rows, hexagon_columns, hexagon_rows, parted_rows};
use super::reference::{Order, SCREEN, Shot, draw_naively, picture, shots};
use crate::seeded;

include_map!("$OUT_DIR/right_down.tmx", pixels = rgba8888);
include_map!("$OUT_DIR/right_up.tmx", pixels = rgba8888, encoding = smallest);
include_map!("$OUT_DIR/left_down.tmx", pixels = rgba8888, encoding = raw);
include_map!("$OUT_DIR/left_up.tmx", pixels = indexed4, encoding = packed);
include_map!("$OUT_DIR/diamonds.tmx", pixels = rgba8888);
include_map!("$OUT_DIR/endless_diamonds.tmx", pixels = rgba8888);
include_map!("$OUT_DIR/shaded.tmx", pixels = rgba8888);
include_map!(mod small, "$OUT_DIR/shaded.tmx", pixels = rgb565, encoding = smallest);
include_map!(mod valley, "../../examples/quest/assets/valley.tmx", pixels = rgb565);
include_map!(mod paged, "$OUT_DIR/shaded.tmx", pixels = mono_pages, allow(lost_sprite));

include_map!("$OUT_DIR/plain_8.tmx", pixels = rgb565);
include_map!("$OUT_DIR/plain_13.tmx", pixels = rgb565);
include_map!("$OUT_DIR/plain_16.tmx", pixels = rgb888);
include_map!("$OUT_DIR/plain_24.tmx", pixels = rgb565);
include_map!("$OUT_DIR/plain_32.tmx", pixels = rgb565_be);
include_map!(mod plain_bytes, "$OUT_DIR/plain_24.tmx", pixels = gray8);
include_map!(mod plain_words, "$OUT_DIR/plain_32.tmx", pixels = xrgb8888);

include_map!("$OUT_DIR/stacked_8.tmx", pixels = rgba8888);
include_map!("$OUT_DIR/stacked_13.tmx", pixels = rgb565);
include_map!("$OUT_DIR/stacked_16.tmx", pixels = rgb565);
include_map!("$OUT_DIR/stacked_24.tmx", pixels = rgb565, encoding = smallest);
include_map!("$OUT_DIR/stacked_32.tmx", pixels = indexed8, encoding = raw);

fn rendered(name: &str) -> sheet_model::picture::Picture {
    let path = Path::new(env!("OUT_DIR")).join(name).with_extension("tmx");
    let inputs = vec![Input { group: None, path }];
    let mut options = Options::of(inputs);
    options.read.kind = Kind::Map;
    sheet_build::__private::render(&options, Subject::default()).picture.unwrap()
}

/// The most that any channel of the whole map differs from `sheet render`'s.
fn difference<L>(map: &Map<L>, name: &str) -> u8
where
    L: LayerId<Sprite: ToImage<Format: Format<Color = Rgba8888>>>,
{
    let expected = rendered(name);
    // The layer that is furthest out is 50 to the right and another is 40 down.
    let (width, height) = map.size_in_pixels();
    assert_eq!(expected.size(), (width + 50, height + 40));
    let mut buffer = vec![0; expected.rgba.len() / 4];
    let mut canvas = Canvas::new(&mut buffer, expected.width);
    // `sheet render` has no parallax, so the view is where all layers line up.
    let (x, y) = map.parallax_origin();
    canvas.draw_map_in_view(map, 0, 0, Rect::new(x - 5, y - 9, 10, 18), 0);
    let channels = canvas.as_bytes().iter().zip(&expected.rgba);
    channels.map(|(drawn, expected)| drawn.abs_diff(*expected)).max().unwrap()
}

#[test]
fn a_map_is_drawn_as_sheet_render_draws_it() {
    assert_eq!(difference(&right_down::MAP, "right_down"), 0);
    assert_eq!(difference(&right_up::MAP, "right_up"), 0);
    assert_eq!(difference(&left_down::MAP, "left_down"), 0);
    assert_eq!(difference(&left_up::MAP, "left_up"), 0);
    assert_eq!(difference(&diamonds::MAP, "diamonds"), 0);
    assert_eq!(difference(&endless_diamonds::MAP, "endless_diamonds"), 0);
    assert_eq!(difference(&diamond_rows::MAP, "diamond_rows"), 0);
    assert_eq!(difference(&diamond_columns::MAP, "diamond_columns"), 0);
    assert_eq!(difference(&hexagon_rows::MAP, "hexagon_rows"), 0);
    assert_eq!(difference(&hexagon_columns::MAP, "hexagon_columns"), 0);
    assert_eq!(difference(&parted_rows::MAP, "parted_rows"), 0);
    assert_ne!(difference(&right_down::MAP, "right_up"), 0);
    // The runtime rounds after the tint and again after blending, and `sheet render` only once.
    assert!(difference(&shaded::MAP, "shaded") <= 1);
}

fn check<L, C: Color>(
    map: &Map<L>,
    shot: Shot,
    order: Order,
    shown: fn(L::Sprite, u32) -> L::Sprite,
) where
    L: LayerId<Sprite: ToImage<Format: Format<Color = C>>>,
{
    let Shot { x, y, now_ms, origin } = shot;
    for &layer in map.layers() {
        if layer.kind() == LayerKind::Tiles && layer.tint().is_none() {
            let drawn = picture(origin, |canvas| canvas.draw_layer(layer, x, y, now_ms));
            let naive = picture(origin, |canvas| {
                draw_naively(canvas, (map, layer), shot, order, shown, |x, y| layer.cell(x, y));
            });
            assert!(drawn == naive, "{layer} of {}", std::any::type_name::<L>());
        }
    }
    let whole = picture(origin, |canvas| canvas.draw_map(map, x, y, now_ms));
    let in_strips_of_layers = picture(origin, |canvas| {
        for top in (0..SCREEN.1 as i32).step_by(4) {
            canvas.set_clip(Rect::new(origin.0, origin.1 + top, SCREEN.0, 4));
            for &layer in map.layers().iter().filter(|layer| layer.is_visible()) {
                canvas.draw_layer(layer, x, y, now_ms);
            }
        }
    });
    assert!(whole == in_strips_of_layers, "{}", std::any::type_name::<L>());
}

/// Checks a module's map, whose animations are taken from its clips.
macro_rules! check {
    ($module:ident, $shot:expr, $order:expr) => {
        check(&$module::MAP, $shot, $order, |sprite, ms| {
            let shown = sprite.animation().map_or(sprite, |clip| clip.frame_at(ms));
            assert_eq!(sprite.frame_at(ms), shown);
            shown
        })
    };
}

/// Compares `draw_map` with a `draw` for each tile, none of which may be turned.
///
/// The two starts in the buffer leave its rows both aligned to four bytes and not.
fn check_against_draw<L, C: Color>(map: &Map<L>, shot: Shot, (width, height): (u32, u32))
where
    L: LayerId<Sprite: ToImage<Format: Format<Color = C>>>,
{
    let Shot { x, y, now_ms, .. } = shot;
    for start in 0..2 {
        let mut drawn = vec![C::from_rgb(9, 99, 199); start + (width * height) as usize];
        let mut expected = drawn.clone();
        Canvas::new(&mut drawn[start..], width).draw_map(map, x, y, now_ms);
        let mut canvas = Canvas::new(&mut expected[start..], width);
        for layer in map.layers() {
            for tile in layer.tiles_in_view(x, y, Rect::new(0, 0, width, height), now_ms) {
                canvas.draw(tile.sprite(), tile.position().0, tile.position().1);
            }
        }
        assert!(drawn == expected, "{}", std::any::type_name::<L>());
    }
}

fn extremes() -> impl Strategy<Value = i32> {
    prop_oneof![i32::MIN..i32::MIN + 300, i32::MAX - 300..=i32::MAX, -300..300, any::<i32>()]
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn rows_of_tiles_are_copied_as_draw_draws_each(shot in shots(), size in (90..94u32, 1..40u32)) {
        check_against_draw(&valley::MAP, shot, size);
        check_against_draw(&plain_8::MAP, shot, size);
        check_against_draw(&plain_13::MAP, shot, size);
        check_against_draw(&plain_16::MAP, shot, size);
        check_against_draw(&plain_24::MAP, shot, size);
        check_against_draw(&plain_32::MAP, shot, size);
        check_against_draw(&plain_bytes::MAP, shot, size);
        check_against_draw(&plain_words::MAP, shot, size);
    }

    #[test]
    fn a_layer_is_drawn_as_a_loop_over_all_its_cells_would_and_strips_make_the_whole(shot in shots()) {
        check!(right_down, shot, |&(x, y)| (y, x));
        check!(right_up, shot, |&(x, y)| (-y, x));
        check!(left_down, shot, |&(x, y)| (y, -x));
        check!(left_up, shot, |&(x, y)| (-y, -x));
        check!(diamonds, shot, |&(x, y)| (x + y, x));
        check!(endless_diamonds, shot, |&(x, y)| (x + y, x));
        check!(diamond_rows, shot, |&(x, y)| (y, x));
        check!(diamond_columns, shot, |&(x, y)| (2 * y + 1 - (x & 1), x));
        check!(hexagon_rows, shot, |&(x, y)| (y, x));
        check!(hexagon_columns, shot, |&(x, y)| (2 * y + (x & 1), x));
        check!(parted_rows, shot, |&(x, y)| (y, x));
        check!(small, shot, |&(x, y)| (y, x));
        check!(paged, shot, |&(x, y)| (y, x));
        check!(stacked_8, shot, |&(x, y)| (y, x));
        check!(stacked_13, shot, |&(x, y)| (y, x));
        check!(stacked_16, shot, |&(x, y)| (y, x));
        check!(stacked_24, shot, |&(x, y)| (y, x));
        check!(stacked_32, shot, |&(x, y)| (y, x));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_argument_panics(x in extremes(), y in extremes(), origin in (extremes(), extremes()), now_ms: u32) {
        picture(origin, |canvas| {
            canvas.draw_map(&shaded::MAP, x, y, now_ms);
            canvas.draw_map(&left_up::MAP, x, y, now_ms);
            canvas.draw_map(&hexagon_rows::MAP, x, y, now_ms);
            canvas.draw_map(&diamond_columns::MAP, x, y, now_ms);
            canvas.draw_map(&endless_diamonds::MAP, x, y, now_ms);
        });
        let view = Rect::new(origin.0, origin.1, now_ms, u32::MAX);
        for layer in endless_diamonds::Layer::ALL {
            layer.tiles_in_view(x, y, view, now_ms).take(1000).for_each(drop);
            let is_near = x.unsigned_abs() < 50 && y.unsigned_abs() < 50;
            prop_assert!(is_near || layer.cell(x, y).is_none());
        }
        let _ = (hexagon_rows::MAP.pixel_to_cell(x, y), hexagon_rows::MAP.cell_rect(x, y));
        let _ = (hexagon_rows::MAP.neighbors(x, y).count(), hexagon_rows::Layer::Varied.cells_in(view).count());
        let _ = (left_up::MAP.pixel_to_cell(x, y), left_up::MAP.cell_rect(x, y));
        let _ = (endless_diamonds::MAP.pixel_to_cell(x, y), endless_diamonds::MAP.cell_rect(x, y));
    }

    #[test]
    fn a_layer_looks_the_same_anywhere_on_the_screen(x in -150..20, y in -80..20, far in (extremes(), extremes())) {
        let far = (far.0.clamp(i32::MIN + 200, i32::MAX - 50), far.1.clamp(i32::MIN + 200, i32::MAX - 50));
        for layer in [diamonds::Layer::Scattered, diamonds::Layer::Fence, diamonds::Layer::Sign] {
            let near = picture((0, 0), |canvas| canvas.draw_layer(layer, x, y, 0));
            let view = Rect::new(far.0, far.1, SCREEN.0, SCREEN.1);
            prop_assert!(near == picture(far, |canvas| canvas.draw_layer_in_view(layer, far.0 + x, far.1 + y, view, 0)));
        }
    }

    #[test]
    fn a_cell_holds_the_pixel_at_its_middle(column in -999..999, row in -999..999) {
        let middle = |rect: Rect| (rect.x + rect.w as i32 / 2, rect.y + rect.h as i32 / 2);
        let (x, y) = middle(endless_diamonds::MAP.cell_rect(column, row));
        prop_assert_eq!(endless_diamonds::MAP.pixel_to_cell(x, y), (column, row));

        let (x, y) = left_up::MAP.pixel_to_cell(column, row);
        prop_assert!(left_up::MAP.cell_rect(x, y).contains(column, row));
    }
}

#[test]
fn a_buffer_may_have_any_stride() {
    let mut narrow = vec![0; 40 * 9];
    Canvas::new(&mut narrow, 40).draw_map(&plain_8::MAP, -3, -2, 0);
    for stride in [41, 65_535, 65_536] {
        let mut wide = vec![0; stride * 8 + 40];
        Canvas::with_stride(&mut wide, 40, stride).draw_map(&plain_8::MAP, -3, -2, 0);
        for (row, expected) in wide.chunks(stride).zip(narrow.chunks(40)) {
            assert_eq!(row[..40], *expected, "{stride}");
            assert!(row[40..].iter().all(|&pixel| pixel == 0), "{stride}");
        }
    }
}

#[test]
fn parallax_counts_from_the_views_center_and_the_maps_origin() {
    assert_eq!(right_down::MAP.parallax_origin(), (0, 0));
    // Its first cell is (-32, -16), of 8 x 6, and its file has the origin (20, -6).
    assert_eq!(left_up::MAP.parallax_origin(), (256 - 20, 96 + 6));

    // The view's centre is the map's pixel (260, 160), and the factors are 0.5 and -1.25.
    let view = Rect::new(0, 0, 320, 240);
    let far = right_down::Layer::Far;
    assert_eq!(far.map_position(-100, -40, view), (-100 + 130, -40 + 360));
    assert_eq!(right_down::Layer::Varied.map_position(-100, -40, view), (-100, -40));
    let first = far.tiles_in_view(-100, 120, view, 0).next().unwrap();
    assert_eq!((first.column_and_row(), first.position()), ((0, 0), (30, 120)));
}

#[test]
fn strips_that_know_their_screen_have_its_parallax() {
    let mut whole = vec![0; 48 * 32];
    Canvas::new(&mut whole, 48).draw_map(&right_down::MAP, -20, -3, 0);
    let mut joined = vec![0; 48 * 32];
    for (top, strip) in (0..).step_by(5).zip(joined.chunks_mut(48 * 5)) {
        let mut canvas = Canvas::new(strip, 48);
        canvas.set_origin(0, top);
        canvas.draw_map_in_view(&right_down::MAP, -20, -3, Rect::new(0, 0, 48, 32), 0);
    }
    assert_eq!(joined, whole);
}

#[test]
fn only_the_cells_in_view_are_given() {
    let places = |view| -> Vec<_> {
        let tiles = right_down::Layer::Hidden.tiles_in_view(-16, -6, view, 0);
        tiles.map(|tile| (tile.column_and_row(), tile.position())).collect()
    };
    assert_eq!(places(Rect::new(0, 0, 8, 6)), [((2, 1), (0, 0))]);
    assert_eq!(places(Rect::new(-1, 6, 2, 1)), [((1, 2), (-8, 6)), ((2, 2), (0, 6))]);
    assert_eq!(places(Rect::new(3, 3, 0, 1)), []);

    let view = Rect::new(70, 40, 20, 10);
    for tile in diamonds::Layer::Hidden.tiles_in_view(0, 0, view, 0) {
        let (x, y) = tile.position();
        assert!(view.intersects(Rect::new(x, y, 8, 6)), "{tile:?}");
    }
}
