//! A transparent picture that others are laid on.

use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::limits;
use sheet_model::map::Cell;
use sheet_model::picture::Picture;
use sheet_model::source::Span;
use sheet_model::wording::thousands;

use super::stance::Stance;

/// A rectangle by its edges, in pixels.
#[derive(Clone, Copy, Default)]
pub struct Edges {
    pub left: i64,
    pub top: i64,
    pub right: i64,
    pub bottom: i64,
}

impl Edges {
    pub fn cover(&mut self, (x, y): (i64, i64), (width, height): (i64, i64)) {
        self.left = self.left.min(x);
        self.top = self.top.min(y);
        self.right = self.right.max(x + width);
        self.bottom = self.bottom.max(y + height);
    }

    pub fn size(self) -> (i64, i64) {
        (self.right - self.left, self.bottom - self.top)
    }

    /// How many pixels of a rectangle are inside.
    pub fn overlap(self, (x, y): (i64, i64), (width, height): (i64, i64)) -> u64 {
        let across = (x + width).min(self.right) - x.max(self.left);
        let down = (y + height).min(self.bottom) - y.max(self.top);
        across.max(0) as u64 * down.max(0) as u64
    }
}

/// How a picture is changed as it is laid.
#[derive(Clone, Copy)]
pub struct Brush {
    /// Only its flags count.
    pub turn: Cell,
    /// What red, green, blue and alpha are multiplied by.
    pub factors: [f32; 4],
    /// Without this, a pixel is laid whole from half opacity up, and else not at all.
    pub mixes: bool,
}

impl Brush {
    pub const PLAIN: Self = Self { turn: Cell::EMPTY, factors: [1.0; 4], mixes: true };

    /// The size of a picture once it is turned.
    pub fn size_of(self, picture: &Picture) -> (i64, i64) {
        let (width, height) = (picture.width.into(), picture.height.into());
        if self.turn.has(Cell::SWAP_AXES) { (height, width) } else { (width, height) }
    }

    pub fn faded(mut self, opacity: f64) -> Self {
        self.factors[3] *= opacity as f32;
        self
    }
}

pub struct Ground {
    pub edges: Edges,
    pub picture: Picture,
}

impl Ground {
    /// It has at least one pixel, as a PNG must.
    pub fn new(edges: Edges, span: Span, report: &Report) -> Result<Self, Stop> {
        let width = (edges.right - edges.left).max(1) as u64;
        let height = (edges.bottom - edges.top).max(1) as u64;
        if width.saturating_mul(height) > limits::PIXELS {
            let limit = thousands(limits::PIXELS);
            let message = format!(
                "the picture would be {width} x {height}, past the limit of {limit} pixels"
            );
            let help = "render a smaller map, or less text";
            return Err(report.fatal(Diagnostic::new(message).at(span).help(help)));
        }
        Ok(Self { edges, picture: Picture::transparent((width as u32, height as u32)) })
    }

    /// Lays a picture with its top left at (`left`, `top`).
    pub fn lay(&mut self, picture: &Picture, (left, top): (i64, i64), brush: Brush) {
        let bounds = ((left, top), brush.size_of(picture));
        self.lay_within(bounds, picture, brush, |x, y| Some((x - left, y - top)));
    }

    /// Lays a picture so that it fills a box.
    pub fn lay_in(&mut self, picture: &Picture, stance: Stance, brush: Brush) {
        let size = brush.size_of(picture);
        self.lay_within(stance.bounds(), picture, brush, |x, y| stance.pixel_under((x, y), size));
    }

    /// `pixel_under` says which pixel of the turned picture each of the ground's takes, if any.
    fn lay_within(
        &mut self,
        ((left, top), size): ((i64, i64), (i64, i64)),
        picture: &Picture,
        brush: Brush,
        pixel_under: impl Fn(i64, i64) -> Option<(i64, i64)>,
    ) {
        let edges = self.edges;
        let (width, height) = brush.size_of(picture);
        let from = picture.rgba.as_chunks::<4>().0;
        let pitch = i64::from(self.picture.width);
        let to = self.picture.rgba.as_chunks_mut::<4>().0;
        for y in top.max(edges.top)..(top + size.1).min(edges.bottom) {
            for x in left.max(edges.left)..(left + size.0).min(edges.right) {
                let Some((u, v)) = pixel_under(x, y) else { continue };
                let u = if brush.turn.has(Cell::FLIP_X) { width - 1 - u } else { u };
                let v = if brush.turn.has(Cell::FLIP_Y) { height - 1 - v } else { v };
                let (u, v) = if brush.turn.has(Cell::SWAP_AXES) { (v, u) } else { (u, v) };
                let source = from[(v * i64::from(picture.width) + u) as usize];
                let target = &mut to[((y - edges.top) * pitch + x - edges.left) as usize];
                *target = over(source, *target, brush);
            }
        }
    }
}

/// One colour over another, neither of them premultiplied.
fn over(top: [u8; 4], bottom: [u8; 4], brush: Brush) -> [u8; 4] {
    let Brush { factors, mixes, .. } = brush;
    if top[3] == u8::MAX && factors == Brush::PLAIN.factors {
        return top;
    }
    let mut top_share = f32::from(top[3]) / 255.0 * factors[3];
    if !mixes {
        top_share = top_share.round();
    }
    if top_share == 0.0 {
        return bottom;
    }
    let bottom_share = f32::from(bottom[3]) / 255.0 * (1.0 - top_share);
    let alpha = top_share + bottom_share;
    // Adding a half takes far less time than `round` does.
    let level = |exact: f32| (exact + 0.5) as u8;
    let mix = |channel: usize| {
        let upper = f32::from(top[channel]) * factors[channel] * top_share;
        let lower = f32::from(bottom[channel]) * bottom_share;
        level((upper + lower) / alpha)
    };
    [mix(0), mix(1), mix(2), level(alpha * 255.0)]
}
