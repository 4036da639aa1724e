//! Mirrored, scaled and nine-slice drawing of rows long enough to reach every size of block.

use proptest::prelude::*;
use sheet_runtime::format::{Color, Gray8, Rgb565, Rgb888, Rgba8888, Word};
use sheet_runtime::{Canvas, DrawOptions, Flip, Image, Insets, Rect};

const SCREEN_WIDTH: u32 = 330;
const SCREEN_HEIGHT: u32 = 20;
const HEIGHT: u32 = 5;
const KEY: u32 = 0x0012_3456;

#[derive(Clone, Copy, Debug)]
enum Stretch {
    Scale { scale: u16, across: bool, down: bool },
    NineSlice { border: u32, width: u32, height: u32 },
}

#[derive(Clone, Debug)]
struct Case {
    pixels: Vec<u32>,
    width: u32,
    is_keyed: bool,
    corner: (i32, i32),
    clip: Rect,
    stretch: Stretch,
}

fn cases() -> impl Strategy<Value = Case> {
    let color = prop_oneof![Just(KEY), any::<u32>(), any::<u32>().prop_map(|rgb| rgb | 0xFF << 24)];
    let runs = prop::collection::vec((color, prop_oneof![8 => Just(1), 1 => 1..90usize]), 1..90);
    let scale = prop_oneof![4 => 1..5u16, 1 => 5..40u16];
    let stretch = prop_oneof![
        2 => (scale, any::<[bool; 2]>())
            .prop_map(|(scale, [across, down])| Stretch::Scale { scale, across, down }),
        1 => (0..12u32, 24..400u32, 2..30u32)
            .prop_map(|(border, width, height)| Stretch::NineSlice { border, width, height }),
    ];
    let clip = (-9..9, -9..9, 100..400u32, 8..40u32).prop_map(|(x, y, w, h)| Rect::new(x, y, w, h));
    (runs, 1..150u32, any::<bool>(), (-30..30, -6..6), clip, stretch).prop_map(
        |(runs, width, is_keyed, corner, clip, stretch)| {
            let colors = runs.iter().flat_map(|&(color, len)| std::iter::repeat_n(color, len));
            let pixels = colors.cycle().take((width * HEIGHT) as usize).collect();
            Case { pixels, width, is_keyed, corner, clip, stretch }
        },
    )
}

/// Which of `size` pixels is shown `along` pixels into a scaled image.
fn scaled(along: u32, size: u32, scale: u16, is_flipped: bool) -> Option<u32> {
    let source = along / u32::from(scale);
    (source < size).then(|| if is_flipped { size - 1 - source } else { source })
}

/// Which of `size` pixels is shown `along` pixels into a nine-slice that has room for its borders.
fn sliced(along: u32, size: u32, border: u32, len: u32) -> Option<u32> {
    if along >= len {
        None
    } else if along < border {
        Some(along)
    } else if along >= len - border {
        Some(size - (len - along))
    } else {
        Some(border + (along - border) * (size - 2 * border) / (len - 2 * border))
    }
}

/// Compares the case with plain draws of one pixel each.
fn check<C: Color>(case: &Case) {
    let pixels: Vec<C::Pixel> = case.pixels.iter().map(|&pixel| Word::truncate(pixel)).collect();
    let image_of = |pixels, width| {
        let image: Image<'_, C> = Image::from_pixels(pixels, width);
        if case.is_keyed { image.with_color_key(Word::truncate(KEY)) } else { image }
    };
    let background = (0..SCREEN_WIDTH * SCREEN_HEIGHT).map(|at| Word::truncate(!(at * 77)));
    let mut drawn: Vec<C::Pixel> = background.collect();
    let mut expected = drawn.clone();
    let (left, top) = case.corner;
    let side_border = |border: u32| border.min((case.width - 1) / 2);

    let mut canvas = Canvas::<C>::new(&mut drawn, SCREEN_WIDTH);
    canvas.set_clip(case.clip);
    let image = image_of(&pixels[..], case.width);
    match case.stretch {
        Stretch::Scale { scale, across, down } => {
            let options = DrawOptions::new().with_flip(Flip::new(across, down)).with_scale(scale);
            canvas.draw_with(image, left, top, options);
        }
        Stretch::NineSlice { border, width, height } => {
            let insets = Insets::new(side_border(border), 1, side_border(border), 1);
            let dest = Rect::new(left, top, width, height);
            canvas.draw_nine_slice(image.with_nine_slice(insets), dest);
        }
    }

    let mut canvas = Canvas::<C>::new(&mut expected, SCREEN_WIDTH);
    canvas.set_clip(case.clip);
    for y in top.max(0)..SCREEN_HEIGHT as i32 {
        for x in left.max(0)..SCREEN_WIDTH as i32 {
            let (right, below) = (x.abs_diff(left), y.abs_diff(top));
            let source = match case.stretch {
                Stretch::Scale { scale, across, down } => {
                    scaled(right, case.width, scale, across).zip(scaled(below, HEIGHT, scale, down))
                }
                Stretch::NineSlice { border, width, height } => {
                    let column = sliced(right, case.width, side_border(border), width);
                    column.zip(sliced(below, HEIGHT, 1, height))
                }
            };
            if let Some((column, row)) = source {
                let at = (row * case.width + column) as usize;
                canvas.draw(image_of(&pixels[at..=at], 1), x, y);
            }
        }
    }
    assert_eq!(drawn.iter().zip(&expected).position(|(drawn, expected)| drawn != expected), None);
}

proptest! {
    #![proptest_config(crate::seeded(400))]

    #[test]
    fn long_rows_are_drawn_as_their_pixels_are_one_by_one(case in cases()) {
        check::<Gray8>(&case);
        check::<Rgb565>(&case);
        check::<Rgb888>(&case);
        check::<Rgba8888>(&case);
    }
}
