//! A glyph's outline, scaled and hinted.

use skrifa::instance::{LocationRef, Size};
use skrifa::metrics::GlyphMetrics;
use skrifa::outline::{DrawSettings, Engine, HintingInstance, HintingOptions, OutlinePen, Target};
use skrifa::{FontRef, GlyphId, MetadataProvider, OutlineGlyphCollection};
use zeno::{Command, Point};

use super::scale::Scale;
use super::shape::{Ink, Shape};
use crate::fonts::look::Look;
use crate::fonts::packing::LONGEST_SIDE;

pub struct Outlines<'a> {
    outlines: OutlineGlyphCollection<'a>,
    metrics: GlyphMetrics<'a>,
    location: LocationRef<'a>,
    scale: Scale,
    /// It is `None` where the font's hinting program fails. Its outlines are still good.
    hinting: Option<HintingInstance>,
    is_two_level: bool,
    /// Makes the ink of a path.
    ink: fn(Vec<Command>) -> Ink,
}

impl<'a> Outlines<'a> {
    pub fn new(font: &FontRef<'a>, location: LocationRef<'a>, scale: Scale, look: Look) -> Self {
        // Where a pixel is only drawn or not, stems have to be moved on to whole pixels.
        let is_two_level = look.is_two_level;
        // A threshold needs shades to choose among.
        let has_threshold = look.has_alpha_threshold;
        let ink = if is_two_level && !has_threshold { Ink::OneBit } else { Ink::Smooth };
        let outlines = font.outline_glyphs();
        // Only the font's own hints are followed. Automatic ones would bend a pixel font.
        let options = HintingOptions {
            engine: Engine::Interpreter,
            target: if is_two_level { Target::Mono } else { Target::default() },
        };
        let size = Size::new(scale.size as f32);
        let hinting = HintingInstance::new(&outlines, size, location, options).ok();
        let metrics = font.glyph_metrics(Size::unscaled(), location);
        Self { outlines, metrics, location, scale, hinting, is_two_level, ink }
    }

    /// Returns `None` for a glyph that is damaged.
    pub fn shape(&self, id: GlyphId) -> Option<Shape> {
        let settings = match &self.hinting {
            Some(hinting) => DrawSettings::hinted(hinting, false),
            None => DrawSettings::unhinted(Size::new(self.scale.size as f32), self.location),
        };
        let mut pen = Pen(Vec::new());
        let adjusted = self.outlines.get(id)?.draw(settings, &mut pen).ok()?;
        // Hints for two levels change a glyph's width, and those for shades only its height.
        let advance = match adjusted.advance_width {
            Some(hinted) if self.is_two_level => hinted.round() as i32,
            Some(_) | None => self.scale.pixels(self.metrics.advance_width(id)?.into()),
        };

        let bounds = zeno::bounds(pen.0.as_slice(), zeno::Fill::NonZero, None);
        let min = bounds.min.floor();
        let max = bounds.max.ceil();
        let corner = (min.x as i32, min.y as i32);
        let size = ((max.x - min.x) as u32, (max.y - min.y) as u32);
        let lengths = [
            corner.0.unsigned_abs(),
            corner.1.unsigned_abs(),
            size.0,
            size.1,
            advance.unsigned_abs(),
        ];
        let is_sensible = lengths.iter().all(|length| *length <= LONGEST_SIDE);
        is_sensible.then_some(Shape { ink: (self.ink)(pen.0), corner, size, advance })
    }
}

/// Gathers a path, and turns it over, since a font has y up.
struct Pen(Vec<Command>);

fn point(x: f32, y: f32) -> Point {
    Point::new(x, -y)
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.push(Command::MoveTo(point(x, y)));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.push(Command::LineTo(point(x, y)));
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.0.push(Command::QuadTo(point(cx, cy), point(x, y)));
    }

    fn curve_to(&mut self, cx0: f32, cy0: f32, cx1: f32, cy1: f32, x: f32, y: f32) {
        self.0.push(Command::CurveTo(point(cx0, cy0), point(cx1, cy1), point(x, y)));
    }

    fn close(&mut self) {
        self.0.push(Command::Close);
    }
}
