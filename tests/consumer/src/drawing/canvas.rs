//! Images on a canvas.

use sheet_runtime::encoding::{Blended, Fastest, Masked, Raw};
use sheet_runtime::format::{Rgb565, Rgba8888};
use sheet_runtime::{Anchor, Canvas, DrawOptions, Flip, Image, Insets, Rect, ToImage};

use crate::{expanded, fresh};

const UNIT: Rect = Rect { x: 0, y: 0, w: 1, h: 1 };

#[test]
fn images_draw_on_a_canvas() {
    const OPTIONS: DrawOptions =
        DrawOptions::new().with_flip(Flip::Both).with_anchor(Anchor::Pivot).with_scale(1);
    const DOT: Image<Rgb565> =
        Image::from_pixels(&[7], 1).with_pivot(1, 1).with_nine_slice(Insets::new(0, 0, 0, 0));
    struct Dot;
    impl ToImage for Dot {
        type Format = Rgb565;
        type Encoding = Fastest;
        type Alpha = Masked;

        fn to_image(&self) -> Image<'_, Rgb565, Fastest, Masked> {
            DOT.with_color_key(0)
        }
    }

    let mut buffer = [0u16; 5];
    let mut canvas: Canvas<'_, Rgb565> = Canvas::with_stride(&mut buffer, 5u32, 5usize);
    canvas.set_origin(0, 0);
    canvas.set_clip(UNIT);
    assert_eq!((canvas.clip(), canvas.bounds().w), (Some(UNIT), 5));
    canvas.set_clip(None);
    canvas.fill(1);
    canvas.fill_rect(UNIT, 2);
    canvas.set_pixel(1, 0, 3);
    canvas.draw(Dot, 2, 0);
    canvas.draw_with(DOT, 3, 0, OPTIONS);
    canvas.draw_nine_slice(DOT, UNIT.translate(4, 0));
    assert_eq!((canvas.pixel(0, 0), canvas.rows(UNIT).len()), (Some(2), 1));
    assert_eq!(buffer, [2, 3, 7, 7, 7]);

    assert_eq!(
        (OPTIONS.flip(), OPTIONS.scale(), DrawOptions::default().anchor()),
        (Flip::Both, 1u16, Anchor::TopLeft)
    );
    assert_eq!((DOT.pivot(), DOT.bounds(0, 0, OPTIONS)), ((1i32, 1i32), UNIT));
    assert_eq!(DOT.nine_slice(), Insets { left: 0u32, top: 0, right: 0, bottom: 0 });
    let raw: Image<'static, Rgba8888, Raw, Blended> = fresh::Sprite::FireFlame1.image();
    assert_eq!(
        (raw.bytes().len(), raw.stride(), raw.mask(), raw.alpha()),
        (192, 24, None::<&[u8]>, None::<&[u8]>)
    );

    let mut bits = [0u8; 32];
    Canvas::new(&mut bits, 16).draw(expanded::Sprite::Best.image().with_palette(&[1; 4]), 0, 0);
    assert_eq!(bits[14], 0xFF);
}
