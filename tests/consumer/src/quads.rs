//! What a frame gives an engine: its nine-slice, its placed slices, and the options of a sprite.

#![expect(clippy::float_cmp, reason = "these values are exact")]

use sheet_runtime::effects::Orientation;
use sheet_runtime::engines::SpriteOptions;
use sheet_runtime::{Anchor, DrawOptions, Flip, Frame, Insets, NineSliceQuads, Quad, Rect};

const PANEL: Frame = Frame::from_rect(Rect::new(8, 0, 8, 8))
    .with_nine_slice(Insets::new(2, 2, 2, 2))
    .with_pivot(4.0, 8.0);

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
