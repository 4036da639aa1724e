//! Rects, grids and frames, and what a frame gives an engine.

#![expect(clippy::float_cmp, reason = "these values are exact")]

use sheet_runtime::effects::Orientation;
use sheet_runtime::engines::SpriteOptions;
use sheet_runtime::{
    Anchor, DrawOptions, Flip, Frame, Grid, Insets, NineSliceQuads, Placement, Quad, Rect, Rotation,
};

const UNIT: Rect = Rect { x: 0, y: 0, w: 1, h: 1 };

const PANEL: Frame = Frame::from_rect(Rect::new(8, 0, 8, 8))
    .with_nine_slice(Insets::new(2, 2, 2, 2))
    .with_pivot(4.0, 8.0);

#[test]
fn geometry_is_constant() {
    const BOX: Rect = Rect::new(1, 2, 3, 4).translate(-1, -2).union(Rect::EMPTY);
    const EDGES: (i64, i64, Option<Rect>) = (BOX.right(), BOX.bottom(), BOX.intersection(UNIT));
    const TRUTHS: [bool; 4] =
        [BOX.contains(0, 0), BOX.contains_rect(UNIT), BOX.intersects(UNIT), Rect::EMPTY.is_empty()];
    const GRID: Grid = Grid::by_columns((1, 1), 2, 3).at(0, 0).with_spacing(1).with_first(1);
    const CELLS: (usize, bool, Option<Rect>) =
        (GRID.len(), GRID.is_empty(), Grid::by_rows((1, 1), 1, 1).get(0));
    const FLIP: Flip = Flip::new(true, false).then(Flip::Vertical);
    const FRAME: Frame = Frame::from_rect(BOX);
    const PLACED: (Rect, Rect, Placement) =
        (FRAME.dest(0, 0, FLIP), FRAME.rect_y_up(4), FRAME.placement(0, 0, Flip::None));
    const UV: [[f32; 2]; 4] = FRAME.uv((3, 4), Flip::Horizontal);

    assert_eq!(
        (EDGES, TRUTHS, CELLS, GRID.iter().count()),
        ((3, 4, Some(UNIT)), [true; 4], (3, false, Some(UNIT)), 3)
    );
    assert!(FLIP == Flip::Both && FLIP.is_horizontal() && FLIP.is_vertical());
    let Placement { source, dest, degrees, flip, .. } = PLACED.2;
    assert_eq!(
        ([PLACED.0, PLACED.1, source, dest], degrees, flip, UV.map(|[u, _]| u > 0.5)),
        ([BOX; 4], 0i32, FRAME.flip(), [true, false, false, true])
    );
    assert_eq!(
        (FRAME.page(), FRAME.offset(), FRAME.size(), FRAME.trimmed_size()),
        (0usize, (0i32, 0i32), (3u32, 4u32), (3u32, 4u32))
    );
    assert_eq!((FRAME.pivot(), FRAME.nine_slice()), (None::<(f32, f32)>, None::<Insets>));
    match FRAME.rotation() {
        Rotation::None => {}
        Rotation::Clockwise | Rotation::CounterClockwise | Rotation::Half => {
            panic!("it is upright")
        }
    }
}

#[test]
fn a_frame_gives_quads() {
    let mut quads: NineSliceQuads = PANEL.nine_slice_quads(Rect::new(10, 10, 20, 20));
    let corner: Quad = quads.next().unwrap();
    let Quad { page, source, orientation, dest, .. } = corner;
    assert_eq!((page, orientation), (0, Orientation::Upright));
    assert_eq!((source, dest), (Rect::new(8, 0, 2, 2), Rect::new(10, 10, 2, 2)));
    assert_eq!(corner.uv((16, 8))[2], [0.625, 0.25]);
    assert_eq!(quads.count(), 8);
}

#[test]
fn a_frame_places_rects_and_points() {
    const LEFT: DrawOptions =
        DrawOptions::new().with_anchor(Anchor::Pivot).with_flip(Flip::Horizontal);
    const BOX: Rect = PANEL.place_rect(Rect::new(5, 1, 3, 2), 100, 50, LEFT);
    const POINT: (i32, i32) = PANEL.place_point((5, 1), 100, 50, LEFT);
    assert_eq!((BOX, POINT), (Rect::new(96, 43, 3, 2), (99, 43)));
}

#[test]
fn a_sprite_has_options() {
    const OPTIONS: SpriteOptions = SpriteOptions::new()
        .with_flip(Flip::Both)
        .with_anchor(Anchor::Pivot)
        .with_scale(1.5)
        .with_degrees(30.0);
    assert_eq!((OPTIONS.flip(), OPTIONS.anchor()), (Flip::Both, Anchor::Pivot));
    assert_eq!((OPTIONS.scale(), OPTIONS.degrees()), (1.5, 30.0));
    assert_eq!(OPTIONS.with_radians(core::f32::consts::PI).degrees(), 180.0);
    assert_eq!(SpriteOptions::from(DrawOptions::new()), SpriteOptions::default());
}
