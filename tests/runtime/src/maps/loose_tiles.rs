//! Tiles that are stacked, off the grid or faded, against `sheet render`.

use std::path::Path;

use proptest::prelude::*;
use sheet_build::__private::Subject;
use sheet_model::kind::Kind;
use sheet_model::options::{Input, Options};
use sheet_runtime::map::Changes;
use sheet_runtime::{Canvas, Rect};

use self::heaps::{Layer, Level};
use crate::seeded;

sheet_runtime::include_world!("$OUT_DIR/heaps.ldtk", pixels = rgba8888);

const SIZE: (u32, u32) = (96, 72);

fn rendered(level: Level) -> Vec<u8> {
    let path = Path::new(env!("OUT_DIR")).join("heaps.ldtk");
    let mut options = Options::of(vec![Input { group: None, path }]);
    options.read.kind = Kind::World;
    let subject = Subject { level: Some(level.name()), ..Subject::default() };
    sheet_build::__private::render(&options, subject).picture.unwrap().rgba
}

/// The whole level, drawn a window of this size at a time.
fn drawn(level: Level, (width, height): (u32, u32)) -> Vec<u8> {
    let mut buffer = vec![0; (SIZE.0 * SIZE.1) as usize];
    let mut canvas = Canvas::new(&mut buffer, SIZE.0);
    for top in (0..SIZE.1 as i32).step_by(height as usize) {
        for left in (0..SIZE.0 as i32).step_by(width as usize) {
            canvas.set_clip(Rect::new(left, top, width, height));
            canvas.draw_map(&level.map(), 0, 0, 0);
        }
    }
    canvas.as_bytes().to_vec()
}

#[test]
fn a_level_is_drawn_as_sheet_render_draws_it() {
    let difference = |level| {
        let (drawn, expected) = (drawn(level, SIZE), rendered(level));
        assert_eq!(drawn.len(), expected.len());
        drawn.iter().zip(expected).map(|(drawn, expected)| drawn.abs_diff(expected)).max().unwrap()
    };
    assert_eq!((difference(Level::Heaped), difference(Level::Stacked)), (0, 0));
    // The runtime rounds after each tile that it blends, and `sheet render` once.
    assert!(difference(Level::Faded) <= 2, "{}", difference(Level::Faded));
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn a_tile_shows_in_every_view_that_it_reaches(window in (1..40u32, 1..30u32)) {
        for &level in Level::ALL {
            assert!(drawn(level, window) == drawn(level, SIZE), "{level}");
        }
    }
}

#[test]
fn a_cell_gives_its_top_tile_and_a_change_replaces_its_whole_stack() {
    let floor = Level::Stacked.layer(Layer::Floor).unwrap();
    let cells = (0..9).flat_map(|y| (0..12).map(move |x| (x, y)));
    let mut highest = 0;
    for (x, y) in cells {
        let view = floor.cell_rect(x, y);
        let stack: Vec<_> = floor.tiles_in_view(0, 0, view, 0).map(|tile| tile.cell()).collect();
        assert_eq!(floor.cell(x, y), stack.last().copied());
        highest = highest.max(stack.len());

        let mut changes = Changes::<Layer, 1>::new();
        changes.set(floor, x, y, None).unwrap();
        assert_eq!(changes.layer(floor).tiles_in_view(0, 0, view, 0).count(), 0);
    }
    assert!(highest > 3);
}

#[test]
fn each_layer_has_its_own_cells() {
    let sizes: Vec<_> = Level::Heaped.layers().map(|layer| layer.size_in_cells()).collect();
    assert_eq!(sizes, [(12, 9), (8, 6), (24, 18)]);
    assert_eq!(Level::Heaped.layer(Layer::Coarse).unwrap().pixel_to_cell(25, 11), (2, 0));
}
