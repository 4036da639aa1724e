//! What a frame tells an engine leads to the pixels that a canvas draws.

use sheet_runtime::{Canvas, DrawOptions, Flip, Rect, include_sheet};

include_sheet!("../../examples/assets/turned.atlas", pixels = rgba8888);
include_sheet!(mod page, "../../examples/assets/turned.png", cell = (96, 24), pixels = rgba8888);

#[test]
fn texture_coordinates_undo_every_rotation_under_every_flip() {
    let mut texture = [0; 96 * 24];
    Canvas::new(&mut texture, 96).draw(page::Sprite::Frame0, 0, 0);
    for sprite in turned::Sprite::ALL {
        for flip in [Flip::None, Flip::Horizontal, Flip::Vertical, Flip::Both] {
            let (mut drawn, mut sampled) = ([0; 40 * 40], [0; 40 * 40]);
            Canvas::new(&mut drawn, 40).draw_with(sprite, 3, 4, DrawOptions::new().with_flip(flip));
            let (dest, [origin, right, _, down]) =
                (sprite.frame().dest(3, 4, flip), sprite.frame().uv((96, 24), flip));
            for (x, y) in (0..dest.h).flat_map(|y| (0..dest.w).map(move |x| (x, y))) {
                let (s, t) = ((x as f32 + 0.5) / dest.w as f32, (y as f32 + 0.5) / dest.h as f32);
                let [u, v] = [0, 1].map(|axis| {
                    origin[axis]
                        + s * (right[axis] - origin[axis])
                        + t * (down[axis] - origin[axis])
                });
                sampled[((dest.y as u32 + y) * 40 + dest.x as u32 + x) as usize] =
                    texture[(v * 24.0) as usize * 96 + (u * 96.0) as usize];
            }
            assert!(drawn == sampled && drawn != [0; 40 * 40], "{sprite} {flip:?}");
        }
    }
}

#[test]
fn a_rect_can_be_measured_from_the_bottom() {
    assert_eq!(turned::Sprite::Run1.frame().rect_y_up(24), Rect::new(25, 5, 21, 18));
}

#[test]
fn a_cell_may_be_written_as_the_command_writes_it() {
    include_sheet!("../../examples/assets/runner.png", cell = 18x21, fps = 12u32);
    assert_eq!(runner::Sprite::Frame5.rect(), Rect::new(18, 21, 18, 21));
}
