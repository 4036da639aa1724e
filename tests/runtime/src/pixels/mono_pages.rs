//! `mono_pages`, in which pixel (x, y) is bit `y % 8` of byte `y / 8 * width + x`.

use proptest::prelude::*;
use sheet_runtime::format::{Gray8, MonoPages};
use sheet_runtime::{Canvas, Image, Rect, include_sheet};

use crate::drawing::reference::{noise, rect, source};
use crate::seeded;

include_sheet!(
    mod raw, "$OUT_DIR/any.xml", pixels = mono_pages, encoding = raw, threshold = 70,
    allow(lost_sprite)
);

fn is_set(pages: &[u8], stride: usize, x: usize, y: usize) -> bool {
    pages[y / 8 * stride + x] >> (y % 8) & 1 == 1
}

#[test]
fn raw_bytes_and_masks_are_pages_that_are_lit_from_the_threshold() {
    let page = include_bytes!(concat!(env!("OUT_DIR"), "/any.rgba"));
    for sprite in raw::Sprite::ALL {
        let image = sprite.image();
        let (width, height) = (image.size().0 as usize, image.size().1 as usize);
        assert_eq!(image.stride(), width);
        assert_eq!(image.bytes().len(), width * height.div_ceil(8));
        for y in 0..height.next_multiple_of(8) {
            for x in 0..width {
                let [red, green, blue, alpha] = source(page, sprite.frame(), (x as i64, y as i64));
                let is_lit = alpha >= 128 && Gray8::rgb(red, green, blue) >= 70;
                assert_eq!(is_set(image.bytes(), width, x, y), is_lit);
                let is_drawn = image.mask().map_or(y < height, |mask| is_set(mask, width, x, y));
                assert_eq!(is_drawn, alpha >= 128);
            }
        }
    }
}

#[test]
fn rows_are_the_pages_that_a_rect_touches() {
    let mut buffer = [1, 2, 3, 0, 4, 5, 6, 0, 7, 8, 9];
    let mut canvas = Canvas::<MonoPages>::with_stride(&mut buffer, 3, 4);
    canvas.set_origin(10, -3);
    assert_eq!(canvas.bounds(), Rect::new(10, -3, 3, 24));
    assert!(canvas.rows(canvas.bounds()).eq([[1, 2, 3], [4, 5, 6], [7, 8, 9]]));
    assert!(canvas.rows(Rect::new(11, 12, 9, 2)).eq([[5, 6], [8, 9]]));
    assert!(canvas.rows(Rect::new(10, 5, 1, 8)).eq([[4]]));
    assert_eq!(canvas.rows(Rect::new(0, 0, 5, 5)).len(), 0);
    assert_eq!(canvas.as_bytes().len(), 11);
    assert_eq!([-3, -2, 7].map(|y| canvas.pixel(10, y)), [Some(1), Some(0), Some(1)]);
}

#[test]
fn an_image_over_ram_is_pages() {
    let image = Image::<MonoPages>::from_pixels(&[0x81, 0x0F, 0x01, 0x00, 0xFF], 2);
    assert_eq!(image.size(), (2, 16));

    let mut buffer = [0x40; 6];
    Canvas::new(&mut buffer, 2).draw(image, 0, 1);
    assert_eq!(buffer, [0x02, 0x1E, 0x03, 0x00, 0x40, 0x40]);

    let mut buffer = [0x40; 6];
    Canvas::new(&mut buffer, 2).draw(image.with_color_key(0), 0, 1);
    assert_eq!(buffer, [0x42, 0x5E, 0x43, 0x40, 0x40, 0x40]);
}

#[test]
fn strips_add_up_to_the_screen() {
    let scene = |canvas: &mut Canvas<MonoPages>| {
        canvas.fill(0);
        canvas.fill_rect(Rect::new(2, 5, 30, 13), 1);
        canvas.draw(raw::Sprite::S6, 1, 3);
    };
    let mut screen = [0; 40 * 3];
    scene(&mut Canvas::new(&mut screen, 40));

    let mut strip = [0; 40];
    let mut canvas = Canvas::new(&mut strip, 40);
    for (top, page) in (0..).step_by(8).zip(screen.chunks(40)) {
        canvas.set_origin(0, top);
        scene(&mut canvas);
        assert_eq!(canvas.as_bytes(), page);
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn a_fill_changes_only_its_rect_inside_the_clip(area in rect(), clip in rect(), top in -9..9, color in 0..2u8) {
        let before = noise::<MonoPages>(23 * 3, 7);
        let mut after = before.clone();
        let mut canvas = Canvas::<MonoPages>::with_stride(&mut after, 20, 23);
        canvas.set_origin(0, top);
        canvas.set_clip(clip);
        canvas.fill_rect(area, color);
        for row in 0..24 {
            for column in 0..23 {
                let (x, y) = (column as i32, top + row as i32);
                let is_filled = column < 20 && area.contains(x, y) && clip.contains(x, y);
                let expected = if is_filled { color == 1 } else { is_set(&before, 23, column, row) };
                prop_assert_eq!(is_set(&after, 23, column, row), expected);
            }
        }
    }
}
