//! The arithmetic that the reference shares with the runtime, against its definitions.

use proptest::prelude::*;
use sheet_runtime::effects::Effects;
use sheet_runtime::format::*;
use sheet_runtime::{Canvas, DrawOptions, Image};

use crate::seeded;

#[test]
fn each_format_has_its_documented_bits() {
    let (r, g, b) = (0xFF, 0x84, 0x18);
    assert_eq!(Rgba8888::rgb(r, g, b).to_ne_bytes(), [r, g, b, 0xFF]);
    assert_eq!(Xrgb8888::rgb(r, g, b), 0xFF_8418);
    assert_eq!(Rgb565::rgb(r, g, b), 31 << 11 | 33 << 5 | 3);
    assert_eq!(Rgb565Be::rgb(r, g, b).to_ne_bytes(), Rgb565::rgb(r, g, b).to_be_bytes());
    assert_eq!(Bgr565::rgb(r, g, b), 3 << 11 | 33 << 5 | 31);
    assert_eq!(Bgr565Be::rgb(r, g, b).to_ne_bytes(), Bgr565::rgb(r, g, b).to_be_bytes());
    assert_eq!(Rgb888::rgb(r, g, b), RgbBytes([r, g, b]));
    assert_eq!((Gray2::rgb(r, g, b), Gray2::to_rgba(2)), (2, [170, 170, 170, 255]));
    assert_eq!(Bgr555::rgb(r, g, b), 3 << 10 | 16 << 5 | 31);
    assert_eq!((Gray8::rgb(r, g, b), Gray4::rgb(r, g, b)), (157, 9));
    assert_eq!((Mono::rgb(127, 127, 127), Mono::rgb(128, 128, 128)), (0, 1));
}

fn mixed(under: u32, over: u32, alpha: u8, widths: &[u32]) -> u32 {
    let (mut pixel, mut shift, share) = (0, 0, f64::from(alpha) / 255.0);
    for width in widths {
        let field = |pixel: u32| f64::from(pixel >> shift & ((1 << width) - 1));
        pixel |= ((field(over) * share + field(under) * (1.0 - share)).round() as u32) << shift;
        shift += width;
    }
    pixel
}

#[test]
fn pixels_that_share_a_byte_blend_to_the_nearest_level() {
    fn check<C: Color<Pixel = u8>>(bits: u32) {
        for alpha in 1..u8::MAX {
            for under in 0..1 << bits {
                for over in 0..1 << bits {
                    let blended = u32::from(C::over(under, over, alpha));
                    let expected = mixed(under.into(), over.into(), alpha, &[bits]);
                    assert_eq!(blended, expected, "{over} over {under} with {alpha}");
                }
            }
        }
    }
    check::<Gray4>(4);
    check::<Gray2>(2);
    check::<Mono>(1);
    check::<MonoPages>(1);
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn blending_rounds_each_channel_to_the_nearest(under: u32, over: u32, alpha in 1..255u8) {
        let (under_half, over_half) = (under as u16, over as u16);
        prop_assert_eq!(Xrgb8888::over(under, over, alpha), mixed(under, over, alpha, &[8, 8, 8]));
        let bytes = Rgb888::over(Word::truncate(under), Word::truncate(over), alpha);
        prop_assert_eq!(u32::from(bytes), mixed(under, over, alpha, &[8, 8, 8]));
        prop_assert_eq!(Rgb565::over(under_half, over_half, alpha), mixed(under, over, alpha, &[5, 6, 5]) as u16);
        prop_assert_eq!(Bgr555::over(under_half, over_half, alpha), mixed(under, over, alpha, &[5, 5, 5]) as u16);
        prop_assert_eq!(Gray8::over(under as u8, over as u8, alpha), mixed(under, over, alpha, &[8]) as u8);
    }

    #[test]
    fn blending_follows_the_order_of_bytes_and_of_channels(under: u16, over: u16, alpha in 1..255u8) {
        let expected = mixed(under.into(), over.into(), alpha, &[5, 6, 5]) as u16;
        prop_assert_eq!(Bgr565::over(under, over, alpha), expected);

        let high_byte_first = |pixel: u16| u16::from_ne_bytes(pixel.to_be_bytes());
        let blended = Rgb565Be::over(high_byte_first(under), high_byte_first(over), alpha);
        prop_assert_eq!(blended.to_ne_bytes(), expected.to_be_bytes());
        prop_assert_eq!(Bgr565Be::over(high_byte_first(under), high_byte_first(over), alpha), blended);
    }

    #[test]
    fn rgba_is_laid_over_a_translucent_canvas_as_straight_alpha(under: [u8; 4], [r, g, b]: [u8; 3], alpha in 1..255u8) {
        let result = Rgba8888::over(u32::from_ne_bytes(under), Rgba8888::rgb(r, g, b), alpha).to_ne_bytes();
        let above = f64::from(alpha) / 255.0;
        let below = f64::from(under[3]) / 255.0 * (1.0 - above);
        let channel = |over: u8, at: usize| (f64::from(over) * above + f64::from(under[at]) * below) / (above + below);
        for (got, exact) in result.into_iter().zip([channel(r, 0), channel(g, 1), channel(b, 2), 255.0 * (above + below)]) {
            prop_assert!((f64::from(got) - exact).abs() < 0.5001);
        }
    }
}

/// A row is mixed in vectors, and a lone pixel in one sum.
#[test]
fn every_pair_of_levels_is_mixed_to_the_nearest() {
    let gray = |level: u16| (level / 2) << 11 | level << 5 | (level / 2);
    let nearest = |under: u16, over: u16, alpha: u8| {
        let share = f64::from(alpha) / 255.0;
        (f64::from(over) * share + f64::from(under) * (1.0 - share)).round() as u16
    };
    for (over, alpha) in (0..64).flat_map(|over| (1..255).map(move |alpha| (over, alpha))) {
        let mut row: Vec<u16> = (0..64).map(gray).collect();
        let source = [gray(over); 64];
        let image = Image::<Rgb565>::from_pixels(&source, 64);
        let faded = Effects::new().with_opacity(alpha);
        let options = DrawOptions::new();
        Canvas::new(&mut row, 64).draw_with_effects(image, 0, 0, options, faded);
        for (under, drawn) in (0..).zip(row) {
            let outer = nearest(under / 2, over / 2, alpha);
            let expected = outer << 11 | nearest(under, over, alpha) << 5 | outer;
            assert_eq!((drawn, Rgb565::over(gray(under), gray(over), alpha)), (expected, expected));
        }
    }
}
