//! embedded-graphics, in both directions.

use std::convert::Infallible;

use embedded_graphics::image::{Image, ImageDrawableExt};
use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{PrimitiveStyle, Rectangle};
use sheet_runtime::{Canvas, Rect, format, include_sheet};

use crate::art;

include_sheet!(mod small, "$OUT_DIR/any.xml", pixels = rgb565, encoding = smallest, allow(lost_sprite));

fn picture(draw: impl FnOnce(&mut Canvas<format::Rgb565>)) -> Vec<u16> {
    let mut buffer = vec![0x1234; 40 * 20];
    draw(&mut Canvas::new(&mut buffer, 40));
    buffer
}

#[test]
fn an_image_draws_on_any_target_as_it_does_on_a_canvas() {
    let (at, part) = (Point::new(-3, 2), Rectangle::new(Point::new(2, 1), Size::new(9, 3)));
    for (sprite, small) in art::Sprite::ALL.iter().zip(small::Sprite::ALL) {
        let whole = picture(|canvas| canvas.draw(sprite, -3, 2));
        assert!(
            picture(|canvas| Image::new(&sprite.image(), at).draw(canvas).unwrap()) == whole,
            "{sprite}"
        );
        assert!(
            picture(|canvas| Image::new(&small.image(), at).draw(canvas).unwrap()) == whole,
            "{sprite}"
        );

        let clipped = picture(|canvas| {
            canvas.set_clip(Rect::new(5, 5, 9, 3));
            canvas.draw(sprite, 3, 4);
        });
        assert!(
            picture(|canvas| Image::new(&small.image().sub_image(&part), Point::new(5, 5))
                .draw(canvas)
                .unwrap())
                == clipped,
            "{sprite}"
        );
    }
}

/// The length of each run that it is sent.
struct Runs(Vec<u32>);

impl OriginDimensions for Runs {
    fn size(&self) -> Size {
        Size::new(99, 99)
    }
}

impl DrawTarget for Runs {
    type Color = Rgb565;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, _: I) -> Result<(), Infallible> {
        panic!("pixels were sent one by one")
    }

    fn fill_contiguous<I>(&mut self, area: &Rectangle, _: I) -> Result<(), Infallible> {
        self.0.push(area.size.width);
        Ok(())
    }
}

#[test]
fn pixels_reach_a_target_in_runs() {
    let mut runs = Runs(Vec::new());
    Image::new(&art::Sprite::S14.image(), Point::zero()).draw(&mut runs).unwrap();
    assert_eq!(runs.0, [35; 17]);
}

#[test]
fn shapes_draw_on_a_canvas() {
    let mut buffer = [0; 9];
    let outline = Rectangle::new(Point::new(1, 0), Size::new(3, 3))
        .into_styled(PrimitiveStyle::with_stroke(Rgb565::BLUE, 1));
    outline.draw(&mut Canvas::<format::Rgb565>::new(&mut buffer, 3)).unwrap();
    assert_eq!(buffer, [0, 31, 31, 0, 31, 0, 0, 31, 31]);
}
