//! What the thermostat shows, and which rects change with it. Nothing here knows of strips, or that
//! the panel lies on its side.

use sheet_runtime::effects::{Angle, Effects};
use sheet_runtime::font::{Align, TextOptions};
use sheet_runtime::format::Rgb565Be;
use sheet_runtime::{Insets, Rect, include_sheet};

use crate::texts::body::FONT;
use crate::texts::{ENGLISH, GERMAN, JAPANESE, Texts};

include_sheet!(mod icons, "assets/icons", pixels = alpha4, fit = 24);
include_sheet!(mod digits, "assets/digits", pixels = alpha4, fit = (24, 40));
include_sheet!(mod parts, "assets/parts", pixels = rgb565_be);

type Canvas<'a> = sheet_runtime::Canvas<'a, Rgb565Be>;

pub const WIDTH: u32 = 320;
pub const HEIGHT: u32 = 240;

pub const NIGHT: u16 = Rgb565Be::rgb(16, 24, 40);
const WHITE: u16 = Rgb565Be::rgb(240, 244, 255);
const GREY: u16 = Rgb565Be::rgb(152, 168, 200);
const ORANGE: u16 = Rgb565Be::rgb(255, 128, 64);
const YELLOW: u16 = Rgb565Be::rgb(255, 208, 80);
const BLUE: u16 = Rgb565Be::rgb(72, 176, 255);

const CARD: parts::Image = parts::Sprite::Card.image().with_nine_slice(Insets::new(8, 8, 8, 8));
const NEEDLE: parts::Image = parts::Sprite::Needle.image().with_pivot(8, 60);
const SMOOTH: Effects<Rgb565Be> = Effects::new().with_smoothing(true);

/// The middle of the dial.
const HUB: (i32, i32) = (100, 130);
const READING: Rect = Rect::new(HUB.0 - 24, 156, 72, 40);
const TARGET: Rect = Rect::new(HUB.0 - 50, 206, 100, 26);
const MODE: Rect = Rect::new(200, 38, 112, 40);
const HUMIDITY: Rect = Rect::new(200, 84, 112, 40);
const NOTICE: Rect = Rect::new(200, 130, 112, 102);

const CENTERED: TextOptions = TextOptions::new().with_align(Align::Center);
/// A label that is too long for its card ends in an ellipsis.
const LABEL: TextOptions = TextOptions::new().with_wrap(70).with_max_lines(1);
const PARAGRAPH: TextOptions = TextOptions::new().with_wrap(100).with_max_lines(4);
// A notice that is too long fails the build instead.
const _: () = {
    assert!(FONT.fits(ENGLISH.open_window, PARAGRAPH));
    assert!(FONT.fits(GERMAN.open_window, PARAGRAPH));
    assert!(FONT.fits(JAPANESE.open_window, PARAGRAPH));
};

#[derive(Clone, Copy)]
pub struct Screen {
    pub texts: &'static Texts,
    /// The room's temperature, in tenths of a degree. The dial runs from 10 to 30 degrees.
    pub tenths: u16,
    /// The temperature that is wanted, in degrees.
    pub target: u8,
    /// In percent.
    pub humidity: u8,
    pub is_window_open: bool,
}

impl Screen {
    /// The rects in which this looks different from `old`.
    pub fn changes(&self, old: &Self) -> impl Iterator<Item = Rect> {
        [
            (self.texts != old.texts, Rect::new(0, 0, WIDTH, HEIGHT)),
            (self.angle() != old.angle(), self.needle_bounds().union(old.needle_bounds())),
            (self.degrees() != old.degrees(), READING),
            (self.target != old.target, TARGET),
            (self.is_heating() != old.is_heating(), MODE),
            (self.humidity != old.humidity, HUMIDITY),
            (self.is_window_open != old.is_window_open, NOTICE),
        ]
        .into_iter()
        .filter_map(|(has_changed, rect)| has_changed.then_some(rect))
    }

    /// Draws on a ground of [`NIGHT`].
    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        draw_icon(canvas, icons::Sprite::Home, 8, 6, GREY);
        canvas.draw_text(&FONT, self.texts.room, 38, 12, WHITE);
        draw_icon(canvas, icons::Sprite::Signal, 286, 6, GREY);
        self.draw_gauge(canvas);
        self.draw_target(canvas);
        self.draw_mode(canvas);
        self.draw_humidity(canvas);
        if self.is_window_open {
            self.draw_notice(canvas);
        }
    }

    fn draw_gauge(&self, canvas: &mut Canvas<'_>) {
        let (x, y) = HUB;
        canvas.draw(parts::Sprite::Dial, x - 88, y - 88);
        canvas.draw_text_with(&FONT, "10", x - 68, y + 50, GREY, CENTERED);
        canvas.draw_text_with(&FONT, "30", x + 68, y + 50, GREY, CENTERED);
        canvas.draw_rotated(NEEDLE, x, y, self.angle(), SMOOTH);

        let digit = |value: u16| digits::Sprite::ALL[usize::from(value % 10)];
        let reading = [digit(self.degrees() / 10), digit(self.degrees()), digits::Sprite::Unit];
        for (sprite, left) in reading.into_iter().zip([0, 24, 48]) {
            canvas.draw(sprite.image().tinted::<Rgb565Be>(WHITE), READING.x + left, READING.y);
        }
    }

    fn draw_target(&self, canvas: &mut Canvas<'_>) {
        canvas.draw_nine_slice(CARD, TARGET);
        canvas.draw_fmt(
            &FONT,
            format_args!("{} {}°", self.texts.target, self.target),
            HUB.0,
            TARGET.y + 6,
            WHITE,
            CENTERED,
        );
    }

    fn draw_mode(&self, canvas: &mut Canvas<'_>) {
        let (icon, ink, label) = if self.is_heating() {
            (icons::Sprite::Flame, ORANGE, self.texts.heating)
        } else {
            (icons::Sprite::Snowflake, BLUE, self.texts.cooling)
        };
        draw_card(canvas, MODE, icon, ink);
        canvas.draw_text_with(&FONT, label, MODE.x + 36, MODE.y + 13, ink, LABEL);
    }

    fn draw_humidity(&self, canvas: &mut Canvas<'_>) {
        let (x, y) = (HUMIDITY.x + 36, HUMIDITY.y + 6);
        draw_card(canvas, HUMIDITY, icons::Sprite::Drop, BLUE);
        canvas.draw_text_with(&FONT, self.texts.humidity, x, y, GREY, LABEL);
        canvas.draw_fmt(&FONT, format_args!("{}%", self.humidity), x, y + 14, WHITE, LABEL);
    }

    fn draw_notice(&self, canvas: &mut Canvas<'_>) {
        let (x, y) = (NOTICE.x + 8, NOTICE.y + 38);
        draw_card(canvas, NOTICE, icons::Sprite::Window, YELLOW);
        canvas.draw_text_with(&FONT, self.texts.open_window, x, y, WHITE, PARAGRAPH);
    }

    fn degrees(&self) -> u16 {
        self.tenths.saturating_add(5) / 10
    }

    fn is_heating(&self) -> bool {
        self.tenths <= 10 * u16::from(self.target)
    }

    /// The needle is upright at 20 degrees, and turns by 120 to each end of the dial.
    fn angle(&self) -> Angle {
        Angle::from_millidegrees((i32::from(self.tenths.clamp(100, 300)) - 200) * 1_200)
    }

    fn needle_bounds(&self) -> Rect {
        NEEDLE.rotated_bounds(HUB.0, HUB.1, self.angle(), SMOOTH)
    }
}

fn draw_card(canvas: &mut Canvas<'_>, place: Rect, icon: icons::Sprite, ink: u16) {
    canvas.draw_nine_slice(CARD, place);
    draw_icon(canvas, icon, place.x + 6, place.y + 8, ink);
}

fn draw_icon(canvas: &mut Canvas<'_>, icon: icons::Sprite, x: i32, y: i32, ink: u16) {
    canvas.draw(icon.image().tinted::<Rgb565Be>(ink), x, y);
}
