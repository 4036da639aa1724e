//! Any drawing call, made of linked art or of a bundle.

use proptest::prelude::*;
use sheet_runtime::effects::{Angle, Effects, Orientation};
use sheet_runtime::encoding::{Alpha, Encoding};
use sheet_runtime::external::{Error, External, Module, Picture, Storage};
use sheet_runtime::format::{Color, Format};
use sheet_runtime::{Anchor, Canvas, DrawOptions, Flip, Image, Insets, Rect};

const WIDTH: u32 = 56;
const BUFFER_LEN: usize = 56 * 40;
const INSETS: Insets = Insets::new(3, 5, 2, 4);
const PIVOT: (i32, i32) = (9, 6);

#[derive(Clone, Copy, Debug)]
pub enum Way {
    Plain,
    With(DrawOptions),
    NineSlice(u32, u32),
    Effects { options: DrawOptions, orientation: Orientation, degrees: i32, is_smooth: bool },
}

#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    pub sprite: usize,
    pub clip: Rect,
    at: (i32, i32),
    way: Way,
}

pub fn strokes(sprites: usize) -> impl Strategy<Value = Stroke> {
    let options = (any::<[bool; 3]>(), 1..4u16).prop_map(|([across, down, at_pivot], scale)| {
        let anchor = if at_pivot { Anchor::Pivot } else { Anchor::TopLeft };
        DrawOptions::new().with_flip(Flip::new(across, down)).with_anchor(anchor).with_scale(scale)
    });
    let effects = (
        options.clone(),
        prop::sample::select(&Orientation::ALL),
        prop_oneof![Just(0), 0..360],
        prop::bool::weighted(0.25),
    );
    let way = prop_oneof![
        Just(Way::Plain),
        options.prop_map(Way::With),
        (0..90u32, 0..70u32).prop_map(|(width, height)| Way::NineSlice(width, height)),
        effects.prop_map(|(options, orientation, degrees, is_smooth)| Way::Effects {
            options,
            orientation,
            degrees,
            is_smooth
        }),
    ];
    let at = (
        prop_oneof![4 => -20..30, 1 => -600..0, 1 => any::<i32>()],
        prop_oneof![4 => -20..20, 1 => -240..0],
    );
    let clip = (0..9, 0..9, 30..48u32, 1..32u32).prop_map(|(x, y, w, h)| Rect::new(x, y, w, h));
    (0..sprites, clip, at, way).prop_map(|(sprite, clip, at, way)| Stroke { sprite, clip, at, way })
}

/// The pixels of a canvas after some drawing, with their positions.
pub fn picture<C: Color>(
    clip: Rect,
    draw: impl FnOnce(&mut Canvas<'_, C>),
) -> Vec<((i32, i32), C::Pixel)> {
    let mut buffer = vec![C::Pixel::default(); BUFFER_LEN];
    let mut canvas = Canvas::<C>::new(&mut buffer, WIDTH);
    canvas.fill_rect(Rect::new(0, 0, 30, 99), C::from_rgb(200, 220, 90));
    canvas.set_clip(clip);
    draw(&mut canvas);
    let places = (0..40).flat_map(|y| (0..WIDTH as i32).map(move |x| (x, y)));
    places.map(|(x, y)| ((x, y), canvas.pixel(x, y).unwrap())).collect()
}

fn effects<C: Color>(orientation: Orientation, degrees: i32, is_smooth: bool) -> Effects<C> {
    let turned =
        Effects::new().with_orientation(orientation).with_rotation(Angle::from_degrees(degrees));
    turned.with_opacity(200).with_smoothing(is_smooth)
}

impl Stroke {
    pub fn draw<F: Format, E: Encoding, A: Alpha>(
        self,
        canvas: &mut Canvas<'_, F::Color>,
        image: Image<'_, F, E, A>,
    ) {
        let (image, (x, y)) = (image.with_pivot(PIVOT.0, PIVOT.1).with_nine_slice(INSETS), self.at);
        match self.way {
            Way::Plain => canvas.draw(image, x, y),
            Way::With(options) => canvas.draw_with(image, x, y, options),
            Way::NineSlice(width, height) => {
                canvas.draw_nine_slice(image, Rect::new(x, y, width, height))
            }
            Way::Effects { options, orientation, degrees, is_smooth } => {
                canvas.draw_with_effects(
                    image,
                    x,
                    y,
                    options,
                    effects(orientation, degrees, is_smooth),
                );
            }
        }
    }

    pub fn read_and_draw<M: Module, F: Format, S: Storage>(
        self,
        art: &mut External<'_, M, S>,
        canvas: &mut Canvas<'_, F::Color>,
        picture: Picture<M, F>,
    ) -> Result<(), Error<S::Error>> {
        let (picture, (x, y)) =
            (picture.with_pivot(PIVOT.0, PIVOT.1).with_nine_slice(INSETS), self.at);
        match self.way {
            Way::Plain => art.draw(canvas, picture, x, y),
            Way::With(options) => art.draw_with(canvas, picture, x, y, options),
            Way::NineSlice(width, height) => {
                art.draw_nine_slice(canvas, picture, Rect::new(x, y, width, height))
            }
            Way::Effects { options, orientation, degrees, is_smooth } => art.draw_with_effects(
                canvas,
                picture,
                x,
                y,
                options,
                effects(orientation, degrees, is_smooth),
            ),
        }
    }
}
