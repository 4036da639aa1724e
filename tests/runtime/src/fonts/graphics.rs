//! A font as embedded-graphics' `TextRenderer`.

use embedded_graphics::mock_display::MockDisplay;
use embedded_graphics::pixelcolor::{self, BinaryColor};
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use embedded_graphics::text::renderer::{CharacterStyle, TextRenderer};
use embedded_graphics::text::{Alignment, Baseline, Text};
use proptest::prelude::*;
use sheet_runtime::engines::embedded_graphics_0_8::FontStyle;
use sheet_runtime::format::{Color, Rgb565, Rgb888};
use sheet_runtime::{Canvas, include_font};

use super::reference::TEXT;
use crate::seeded;

include_font!("../../examples/assets/small.fnt", pixels = alpha1);
include_font!(mod hard, "$OUT_DIR/ragged.fnt", pixels = alpha1, allow(all));
include_font!(mod soft, "$OUT_DIR/ragged.fnt", pixels = alpha4, allow(all));
include_font!(mod colored, "$OUT_DIR/ragged.fnt", pixels = rgb565, encoding = smallest, alpha = mask, allow(all));

fn picture<C: Color>(draw: impl FnOnce(&mut Canvas<'_, C>)) -> Vec<C::Pixel> {
    let mut buffer = vec![C::from_rgb(0, 0, 255); 80 * 48];
    draw(&mut Canvas::new(&mut buffer, 80));
    buffer
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn it_draws_what_a_canvas_does(text in TEXT, x in -20..60, y in -20..40) {
        let at = Point::new(x, y);
        let red = pixelcolor::Rgb565::RED;
        let expected = picture::<Rgb565>(|canvas| canvas.draw_text(&hard::FONT, &text, x, y, 0xF800));
        let one_bit = Text::with_baseline(&text, at, FontStyle::new(&hard::FONT, red), Baseline::Top);
        prop_assert!(expected == picture::<Rgb565>(|canvas| _ = one_bit.draw(canvas)));
        let cut = Text::with_baseline(&text, at, FontStyle::new(&soft::FONT, red), Baseline::Top);
        prop_assert!(expected == picture::<Rgb565>(|canvas| _ = cut.draw(canvas)));
        let in_its_box = picture::<Rgb565>(|canvas| _ = cut.draw(&mut canvas.clipped(&cut.bounding_box())));
        prop_assert!(expected == in_its_box);

        let expected = picture(|canvas| canvas.draw_text(&colored::FONT, &text, x, y, 0));
        let own_colors = Text::with_baseline(&text, at, FontStyle::new(&colored::FONT, red), Baseline::Top);
        prop_assert!(expected == picture::<Rgb565>(|canvas| _ = own_colors.draw(canvas)));
    }

    #[test]
    fn a_smooth_background_blends_as_a_canvas_does(text in "[a-z]") {
        let style = FontStyle::new(&soft::FONT, pixelcolor::Rgb888::YELLOW);
        let style = style.with_smooth_background(pixelcolor::Rgb888::BLUE);
        let smooth = Text::with_baseline(&text, Point::new(9, 9), style, Baseline::Top);
        let yellow = Rgb888::rgb(255, 255, 0);
        let expected = picture::<Rgb888>(|canvas| canvas.draw_text(&soft::FONT, &text, 9, 9, yellow));
        prop_assert!(expected == picture::<Rgb888>(|canvas| _ = smooth.draw(canvas)));
    }
}

#[test]
fn letters_stand_on_the_row_of_the_baseline_and_a_pair_is_kerned() {
    let mut display = MockDisplay::new();
    let style = FontStyle::new(&small::FONT, BinaryColor::On);
    let next =
        Text::with_alignment("Top", Point::new(14, 6), style, Alignment::Right).draw(&mut display);
    assert_eq!(next, Ok(Point::new(15, 6)));
    display.assert_pattern(&[
        "#####         ",
        "  #           ",
        "  #   ##  ### ",
        "  #  #  # #  #",
        "  #  #  # #  #",
        "  #  #  # #  #",
        "  #   ##  ### ",
        "          #   ",
        "          #   ",
    ]);
}

#[test]
fn each_baseline_names_its_row_of_the_line() {
    let style = FontStyle::new(&small::FONT, BinaryColor::On);
    assert_eq!(style.line_height(), 11);
    for (baseline, top) in [
        (Baseline::Top, 20),
        (Baseline::Middle, 15),
        (Baseline::Alphabetic, 13),
        (Baseline::Bottom, 10),
    ] {
        let metrics = style.measure_string("oo", Point::new(3, 20), baseline);
        assert_eq!(metrics.bounding_box, Rectangle::new(Point::new(3, top), Size::new(10, 11)));
        assert_eq!(metrics.next_position, Point::new(13, 20));
    }
}

#[test]
fn a_style_with_only_a_background_fills_the_line() {
    let mut style = FontStyle::new(&small::FONT, BinaryColor::On);
    style.set_text_color(None);
    style.set_background_color(Some(BinaryColor::Off));
    let mut display = MockDisplay::new();
    let next = style.draw_string("o", Point::zero(), Baseline::Top, &mut display).unwrap();
    style.draw_whitespace(2, next, Baseline::Top, &mut display).unwrap();
    display.assert_pattern(&["......."; 11]);
}

#[test]
fn a_position_at_the_end_of_the_numbers_draws_nothing() {
    let style = FontStyle::new(&hard::FONT, BinaryColor::On).with_background(BinaryColor::Off);
    let mut display = MockDisplay::new();
    for end in [i32::MIN, i32::MAX] {
        let at = Point::new(end, end);
        let next = style.draw_string("abc", at, Baseline::Bottom, &mut display).unwrap();
        assert_eq!(style.measure_string("abc", at, Baseline::Bottom).next_position, next);
    }
    display.assert_pattern(&[]);
}
