//! One sprite, and where its file describes it.

use super::hull::Hull;
use crate::diagnostic::Diagnostic;
use crate::geometry::{Cut, Rect, Rotation, round};
use crate::source::Span;
use crate::wording::Quoted;

#[derive(Clone, Debug)]
pub struct Sprite {
    pub name: String,
    pub cut: Cut,
    pub pivot: Option<(f64, f64)>,
    /// Left, top, right, bottom.
    pub nine_slice: Option<[u32; 4]>,
    /// How long it shows in a clip that is inferred.
    pub duration_ms: Option<u32>,
    pub tile_id: Option<u32>,
    /// Its row, if it is a cell of a grid.
    pub row: Option<u32>,
    /// Its exporter gives several frames one name, so a namesake is no mistake.
    pub may_share_name: bool,
    /// The part of its rect that is its own, if it was packed as a polygon.
    pub hull: Option<Hull>,
    pub origin: Origin,
}

/// Where a sprite was written, for messages.
#[derive(Clone, Copy, Debug)]
pub struct Origin {
    pub name: Span,
    pub x: Span,
    pub y: Span,
    pub trim: Span,
    /// A number of its rect that was not whole.
    pub fraction: Option<Span>,
}

impl Origin {
    pub fn at(span: Span) -> Self {
        Self { name: span, x: span, y: span, trim: span, fraction: None }
    }
}

/// A number, and where it was written.
#[derive(Clone, Copy, Debug)]
pub struct Number {
    pub value: f64,
    pub span: Span,
}

impl Sprite {
    /// An upright, untrimmed sprite.
    pub fn new(name: String, page: usize, rect: Rect, span: Span) -> Self {
        let cut = Cut { page, rect, size: (rect.w, rect.h), ..Cut::default() };
        Self {
            name,
            cut,
            pivot: None,
            nine_slice: None,
            duration_ms: None,
            tile_id: None,
            row: None,
            may_share_name: false,
            hull: None,
            origin: Origin::at(span),
        }
    }

    /// An untrimmed sprite from the x, y, width and height of its stored pixels.
    ///
    /// Where they could not be read it is blank, so that it keeps its place and trips no lint.
    pub fn from_numbers(
        name: String,
        span: Span,
        page: usize,
        numbers: Option<[Number; 4]>,
        rotation: Rotation,
    ) -> Self {
        let mut sprite = Self::new(name, page, Rect::default(), span);
        let Some(numbers @ [x, y, w, h]) = numbers else { return sprite };
        // Rounding edges, and not sizes, keeps neighbours from overlapping.
        let edges = |start: Number, len: Number| {
            (round(start.value) as u32, round(start.value + len.value) as u32)
        };
        let (left, right) = edges(x, w);
        let (top, bottom) = edges(y, h);
        sprite.cut.rect = Rect { x: left, y: top, w: right - left, h: bottom - top };
        sprite.cut.rotation = rotation;
        sprite.cut.size = sprite.cut.trimmed_size();
        // Tools that compute in floats write 31.999998 for 32.
        let fraction =
            numbers.iter().find(|number| (number.value - round(number.value)).abs() > 1e-4);
        sprite.origin = Origin {
            x: x.span,
            y: y.span,
            fraction: fraction.map(|number| number.span),
            ..sprite.origin
        };
        sprite
    }

    pub fn trim(&mut self, (x, y): (f64, f64), (w, h): (f64, f64), span: Span) {
        self.cut.offset = (round(x) as i32, round(y) as i32);
        self.cut.size = (round(w) as u32, round(h) as u32);
        self.origin.trim = span;
    }

    /// Sets the pivot from fractions of the untrimmed size, with y down.
    pub fn pivot_at_fraction(&mut self, (x, y): (f64, f64)) {
        self.pivot = Some((x * f64::from(self.cut.size.0), y * f64::from(self.cut.size.1)));
    }

    /// Starts a message that begins with its name, points at it, and marks its rect.
    pub fn diagnostic(&self, predicate: impl std::fmt::Display) -> Diagnostic {
        Diagnostic::new(format!("sprite {} {predicate}", Quoted(&self.name)))
            .at(self.origin.name)
            .mark(self.cut.page, self.cut.rect)
    }

    pub fn has_data_of(&self, other: &Self) -> bool {
        (self.cut, self.pivot, self.nine_slice) == (other.cut, other.pivot, other.nine_slice)
    }
}
