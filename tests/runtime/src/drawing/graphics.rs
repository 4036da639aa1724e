//! embedded-graphics, in both directions.

use embedded_graphics::image::{Image, ImageDrawableExt};
use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{PrimitiveStyle, Rectangle};
use sheet_runtime::encoding::{Alpha, Encoding};
use sheet_runtime::engines::embedded_graphics_0_8::GraphicsColor;
use sheet_runtime::format::Format;
use sheet_runtime::{Canvas, DrawOptions, Frame, Rect, format, include_sheet};

use super::reference::source;
use crate::art;

include_sheet!(mod small, "$OUT_DIR/any.xml", pixels = rgb565, encoding = smallest, alpha = mask, allow(lost_sprite));

const PAGE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/any.rgba"));
pub const AMBER: u16 = format::Rgb565::rgb(255, 176, 0);

/// The page's alphas, with every colour [`AMBER`].
pub fn amber_page() -> Vec<u8> {
    PAGE.chunks(4).flat_map(|pixel| [255, 176, 0, pixel[3]]).collect()
}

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

/// A target that keeps the windows that it is sent.
struct Panel<C> {
    windows: Vec<(Rectangle, Vec<C>)>,
    /// The most pixels that it takes from a window, as one that clips may take only some.
    appetite: usize,
    /// It refuses any window after this many.
    patience: usize,
}

impl<C> Panel<C> {
    fn new() -> Self {
        Self { windows: Vec::new(), appetite: usize::MAX, patience: usize::MAX }
    }
}

impl<C> OriginDimensions for Panel<C> {
    fn size(&self) -> Size {
        Size::new(999, 99)
    }
}

impl<C: PixelColor> DrawTarget for Panel<C> {
    type Color = C;
    type Error = ();

    fn draw_iter<I>(&mut self, _: I) -> Result<(), ()> {
        panic!("pixels were sent one by one")
    }

    fn fill_contiguous<I: IntoIterator<Item = C>>(
        &mut self,
        area: &Rectangle,
        colors: I,
    ) -> Result<(), ()> {
        self.windows.push((*area, colors.into_iter().take(self.appetite).collect()));
        if self.windows.len() > self.patience { Err(()) } else { Ok(()) }
    }
}

/// The windows for an area of a sprite: one if what is drawn there is all that `stored` has of it,
/// and else one for each stretch of a row.
fn fewest_windows<C: GraphicsColor>(
    page: &[u8],
    frame: Frame,
    stored: Rect,
    area: Rectangle,
) -> Vec<(Rectangle, Vec<C::Graphics>)> {
    let Some(part) = stored.intersection(area.into()) else { return Vec::new() };
    let part = Rectangle::from(part);
    let color_at = |point: Point| {
        let [red, green, blue, alpha] = source(page, frame, (point.x.into(), point.y.into()));
        (alpha >= 128).then(|| C::to_graphics(C::from_rgb(red, green, blue)))
    };
    if let Some(colors) = part.points().map(color_at).collect() {
        return vec![(part.translate(-area.top_left), colors)];
    }

    let mut windows: Vec<(Rectangle, Vec<_>)> = Vec::new();
    for point in part.points() {
        let Some(color) = color_at(point) else { continue };
        let point = point - area.top_left;
        match windows.last_mut() {
            Some((window, colors)) if window.contains(point - Point::new(1, 0)) => {
                window.size.width += 1;
                colors.push(color);
            }
            _ => windows.push((Rectangle::new(point, Size::new(1, 1)), vec![color])),
        }
    }
    windows
}

fn check_windows<C: GraphicsColor, F: Format<Color = C>, E: Encoding, A: Alpha>(
    page: &[u8],
    image: sheet_runtime::Image<'_, F, E, A>,
    sprite: art::Sprite,
) {
    let stored = image.bounds(0, 0, DrawOptions::new());
    let areas =
        [image.bounding_box(), Rect::new(6, 3, 20, 9).into(), Rect::new(-2, 1, 40, 2).into()];
    for area in areas {
        let expected = fewest_windows::<C>(page, sprite.frame(), stored, area);
        let mut panel = Panel::new();
        image.draw_sub_image(&mut panel, &area).unwrap();
        assert!(panel.windows == expected, "{sprite} in {area:?}");

        let mut clipping = Panel { appetite: 1, ..Panel::new() };
        image.draw_sub_image(&mut clipping, &area).unwrap();
        let firsts: Vec<_> =
            expected.iter().map(|(window, colors)| (*window, vec![colors[0]])).collect();
        assert!(clipping.windows == firsts, "{sprite} in {area:?}");

        let mut failing = Panel { patience: 0, ..Panel::new() };
        assert_eq!(image.draw_sub_image(&mut failing, &area).is_ok(), expected.is_empty());
        assert_eq!(failing.windows.len(), expected.len().min(1));
    }
}

/// Each line has a test's name, and the options of its module.
macro_rules! windows {
    ($($name:ident: ($($option:tt)*);)*) => {$(
        #[test]
        fn $name() {
            include_sheet!(mod sheet, "$OUT_DIR/any.xml", $($option)*, allow(lost_sprite));
            for (sprite, &same) in sheet::Sprite::ALL.iter().zip(art::Sprite::ALL.iter()) {
                check_windows(PAGE, sprite.image(), same);
            }
        }
    )*};
}

windows! {
    windows_of_fastest: (pixels = rgb565, alpha = mask);
    windows_of_smallest: (pixels = rgb565_be, encoding = smallest, alpha = mask);
    windows_of_raw: (pixels = rgb565, encoding = raw);
    windows_of_blended_fastest: (pixels = rgb565, alpha = blend);
    windows_of_blended_smallest: (pixels = gray4, encoding = smallest, alpha = blend);
    windows_of_own_alpha: (pixels = rgba8888);
    windows_of_mono: (pixels = mono);
    windows_of_pages: (pixels = mono_pages);
    windows_of_packed: (pixels = gray4, encoding = packed);
}

#[test]
fn windows_of_tinted_alphas() {
    include_sheet!(mod fast, "$OUT_DIR/any.xml", pixels = alpha8, allow(lost_sprite));
    include_sheet!(mod small, "$OUT_DIR/any.xml", pixels = alpha4, encoding = smallest, allow(lost_sprite));
    let page = amber_page();
    for (index, &sprite) in art::Sprite::ALL.iter().enumerate() {
        check_windows(
            &page,
            fast::Sprite::ALL[index].image().tinted::<format::Rgb565>(AMBER),
            sprite,
        );
        check_windows(
            &page,
            small::Sprite::ALL[index].image().tinted::<format::Rgb565>(AMBER),
            sprite,
        );
    }
}

#[test]
fn shapes_draw_on_a_canvas() {
    let mut buffer = [0; 9];
    let outline = Rectangle::new(Point::new(1, 0), Size::new(3, 3))
        .into_styled(PrimitiveStyle::with_stroke(Rgb565::BLUE, 1));
    outline.draw(&mut Canvas::<format::Rgb565>::new(&mut buffer, 3)).unwrap();
    assert_eq!(buffer, [0, 31, 31, 0, 31, 0, 0, 31, 31]);
}
