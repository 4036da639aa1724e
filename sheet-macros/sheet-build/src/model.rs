//! The common model that every format fills.

use std::ops::Range;
use std::rc::Rc;

use crate::image::{Found, Picture};
use crate::source::Span;

/// A rect on a page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rect {
    pub x: u32,
    pub y: u32,
    pub w: u32,
    pub h: u32,
}

impl Rect {
    pub fn of_size((w, h): (u32, u32)) -> Self {
        Self { x: 0, y: 0, w, h }
    }

    pub fn right(self) -> u32 {
        self.x + self.w
    }

    pub fn bottom(self) -> u32 {
        self.y + self.h
    }

    pub fn is_empty(self) -> bool {
        self.w == 0 || self.h == 0
    }
}

impl std::fmt::Display for Rect {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{} x {} at ({}, {})", self.w, self.h, self.x, self.y)
    }
}

pub fn area((w, h): (u32, u32)) -> u64 {
    u64::from(w) * u64::from(h)
}

/// How the stored pixels were turned from upright. The runtime reads these numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Rotation {
    #[default]
    None = 0,
    Clockwise = 1,
    CounterClockwise = 2,
    Half = 3,
}

impl Rotation {
    pub fn clockwise_if(is_rotated: bool) -> Self {
        if is_rotated { Self::Clockwise } else { Self::None }
    }

    /// A stored size as it is upright, or the other way round.
    pub fn turn<T>(self, (w, h): (T, T)) -> (T, T) {
        if matches!(self, Self::Clockwise | Self::CounterClockwise) { (h, w) } else { (w, h) }
    }
}

/// All that decides which pixels a sprite has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cut {
    pub page: usize,
    pub rect: Rect,
    pub rotation: Rotation,
    pub flip: (bool, bool),
    /// Of the upright, trimmed pixels in the untrimmed box.
    pub offset: (i32, i32),
    /// Of the untrimmed box.
    pub size: (u32, u32),
}

impl Cut {
    pub fn trimmed_size(&self) -> (u32, u32) {
        self.rotation.turn((self.rect.w, self.rect.h))
    }
}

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
    /// Its exporter gives several frames one name, so a namesake is no mistake.
    pub may_share_name: bool,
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

/// To the nearest whole number, halves up.
pub fn round(value: f64) -> f64 {
    (value + 0.5).floor()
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
            may_share_name: false,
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
        let ((left, right), (top, bottom)) = (edges(x, w), edges(y, h));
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

    pub fn has_data_of(&self, other: &Self) -> bool {
        (self.cut, self.pivot, self.nine_slice) == (other.cut, other.pivot, other.nine_slice)
    }
}

/// The runtime reads these numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Direction {
    #[default]
    Forward = 0,
    Reverse = 1,
    PingPong = 2,
    PingPongReverse = 3,
}

impl Direction {
    /// In the order of their numbers, which Aseprite's files use too.
    pub const ALL: [(Self, &'static str); 4] = [
        (Self::Forward, "forward"),
        (Self::Reverse, "reverse"),
        (Self::PingPong, "pingpong"),
        (Self::PingPongReverse, "pingpong_reverse"),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub sprite: usize,
    /// `None` falls back to the `fps` option, and 0 halts the clip.
    pub duration_ms: Option<u32>,
}

#[derive(Clone, Debug)]
pub struct Clip {
    pub name: String,
    /// Never empty.
    pub steps: Vec<Step>,
    pub direction: Direction,
    /// One-way passes, or 0 for ever.
    pub repeat: u16,
    /// A clip that was only inferred never causes a message.
    pub is_declared: bool,
    pub span: Span,
}

impl Clip {
    /// A declared clip that loops forward.
    pub fn new(name: String, steps: Vec<Step>, span: Span) -> Self {
        Self { name, steps, direction: Direction::Forward, repeat: 0, is_declared: true, span }
    }
}

#[derive(Clone, Debug)]
pub struct Slice {
    pub name: String,
    /// In the order of their sprites, which they don't share.
    pub keys: Vec<SliceKey>,
    pub span: Span,
}

/// Its coordinates are in the untrimmed box.
#[derive(Clone, Debug)]
pub struct SliceKey {
    pub sprites: Range<usize>,
    pub position: (i32, i32),
    pub size: (u32, u32),
    pub nine_slice: Option<[u32; 4]>,
    pub pivot: Option<(i32, i32)>,
}

#[derive(Clone, Debug)]
pub struct Page {
    /// The image's path as the atlas writes it.
    pub named: Option<String>,
    /// Where it is named, or else the start of the atlas.
    pub span: Span,
    pub declared_size: Option<((u32, u32), Span)>,
    pub naming: Naming,
    pub color_key: Option<[u8; 3]>,
    pub is_premultiplied: bool,
    pub image: PageImage,
}

/// What a format means by the path of an image.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    /// It counts from the atlas's folder.
    Plain,
    /// As `Plain`, but the format's exporters are known to name the wrong image.
    Doubtful,
    /// It counts from an engine's asset root, which is the atlas's folder or one above it.
    Virtual,
}

#[derive(Clone, Debug)]
pub enum PageImage {
    /// Not found, or not looked for yet.
    None,
    File(Rc<Found>),
    /// Packed from a file that holds its own pixels.
    Made(Rc<Picture>),
}

impl Page {
    /// A page whose image is still to be found.
    pub fn new(named: Option<String>, span: Span) -> Self {
        Self {
            named: named.filter(|name| !name.trim().is_empty()),
            span,
            declared_size: None,
            naming: Naming::Plain,
            color_key: None,
            is_premultiplied: false,
            image: PageImage::None,
        }
    }

    pub fn found(&self) -> Option<&Found> {
        match &self.image {
            PageImage::File(found) => Some(found),
            _ => None,
        }
    }

    pub fn real_size(&self) -> Option<(u32, u32)> {
        match &self.image {
            PageImage::None => None,
            PageImage::File(found) => found.content.size(),
            PageImage::Made(picture) => Some(picture.size()),
        }
    }

    /// The real size, or else the declared one.
    pub fn size(&self) -> Option<(u32, u32)> {
        self.real_size().or(self.declared_size.map(|(size, _)| size))
    }

    /// What a message calls it.
    pub fn title(&self) -> String {
        let name = self.found().map(|found| &found.name).or(self.named.as_ref());
        name.map_or("its page".into(), |name| crate::wording::shortened(name).into_owned())
    }
}

#[derive(Clone, Debug)]
pub struct Group {
    pub name: String,
    pub sprites: Range<usize>,
    pub span: Span,
}

#[derive(Clone, Debug, Default)]
pub struct Atlas {
    pub pages: Vec<Page>,
    pub sprites: Vec<Sprite>,
    pub clips: Vec<Clip>,
    pub slices: Vec<Slice>,
    pub groups: Vec<Group>,
}
