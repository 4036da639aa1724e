//! Rects against their pixels, and grids against FrameTables.

use proptest::prelude::*;
use sheet_build::__private::{Product, run};
use sheet_build::{FrameTable, Order};
use sheet_model::options::{Input, Options};
use sheet_runtime::{Grid, Rect};

use crate::drawing::reference::{coordinate, rect};
use crate::seeded;

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn rects_agree_with_their_pixels(a in rect(), b in rect(), points in prop::collection::vec((coordinate(), coordinate()), 40)) {
        for (x, y) in points {
            let is_in = |rect: Rect| (rect.x.into()..rect.right()).contains(&x.into()) && (rect.y.into()..rect.bottom()).contains(&y.into());
            prop_assert_eq!(a.contains(x, y), is_in(a));
            prop_assert_eq!(a.intersection(b).is_some_and(is_in), is_in(a) && is_in(b));
            let both = a.union(b);
            prop_assert!(is_in(both) || !(is_in(a) || is_in(b)) || both.w.max(both.h) == u32::MAX);
        }
    }

    #[test]
    fn a_grid_has_the_rects_of_its_frame_table([x, y, w, h, spacing, columns, rows, first] in prop::array::uniform8(1..9u32), by_column: bool) {
        let first = first % (columns * rows);
        let folder = tempfile::tempdir().unwrap();
        let count = columns * rows - first;
        let mut table = FrameTable::new(w.into(), h.into(), columns, count);
        (table.x, table.y, table.spacing, table.rows, table.first) = (x.into(), y.into(), spacing.into(), rows, first);
        table.order = if by_column { Order::Column } else { Order::Row };
        let path = folder.path().join("clip.toml");
        table.save(&path).unwrap();
        let options = Options::of(vec![Input { group: None, path }]);
        let Product::Whole { module, .. } = run(&options).product else { panic!("it was not read") };
        let sprites = &module.sheet.atlas.sprites;

        let grid = if by_column { Grid::by_columns((w, h), rows, count) } else { Grid::by_rows((w, h), columns, count) };
        let read = sprites.iter().map(|sprite| sprite.cut.rect).map(|rect| Rect::new(rect.x as i32, rect.y as i32, rect.w, rect.h));
        prop_assert!(grid.at(x as i32, y as i32).with_spacing(spacing).with_first(first).iter().eq(read));
    }
}

#[test]
fn a_union_is_the_smallest_that_holds_both() {
    assert_eq!(Rect::new(-2, 3, 4, 1).union(Rect::new(5, 0, 1, 2)), Rect::new(-2, 0, 8, 4));
    assert_eq!(Rect::new(9, 9, 1, 1).union(Rect::EMPTY), Rect::new(9, 9, 1, 1));
}
