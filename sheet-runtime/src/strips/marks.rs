//! The rects that are still to be drawn.

use crate::geometry::rect::Rect;

const MOST_RECTS: usize = 8;

/// No two overlap. An empty rect is a free place. All lie on a panel, whose sides fit a `u16`.
pub(super) struct Marks {
    rects: [Rect; MOST_RECTS],
    /// The rect that is being drawn, less the bands that are done, and how much of its next band is.
    begun: (Rect, u32),
}

impl Marks {
    pub(super) const NONE: Self =
        Self { rects: [Rect::EMPTY; MOST_RECTS], begun: (Rect::EMPTY, 0) };

    pub(super) fn add(&mut self, rect: Rect) {
        // A strip that was begun may have changed again, so its band starts over.
        let (begun, _) = core::mem::take(&mut self.begun);
        self.join(begun);
        self.join(rect);
    }

    fn join(&mut self, mut rect: Rect) {
        while !rect.is_empty() {
            let is_worth_joining = |other: Rect| {
                other.intersects(rect) || (!other.is_empty() && waste(rect, other) == 0)
            };
            let place = self.rects.iter().position(|other| is_worth_joining(*other));
            let place = place.or_else(|| self.rects.iter().position(|other| other.is_empty()));
            let other = match place {
                Some(place) => self.rects.get_mut(place),
                None => self.rects.iter_mut().min_by_key(|other| waste(rect, **other)),
            };
            let Some(other) = other else { return };
            if other.is_empty() {
                *other = rect;
                return;
            }
            // The union may overlap others, so it goes round again.
            rect = rect.union(core::mem::take(other));
        }
    }

    /// Takes the next strip. `first_of` gives the size of those that a rect is cut into.
    pub(super) fn take(&mut self, first_of: impl Fn(Rect) -> (u32, u32)) -> Option<Rect> {
        if self.begun.0.is_empty() {
            // From the top, as a panel is refreshed.
            let filled = self.rects.iter_mut().filter(|rect| !rect.is_empty());
            self.begun = (core::mem::take(filled.min_by_key(|rect| rect.y)?), 0);
        }
        let (rect, done) = self.begun;
        let (width, height) = first_of(rect);
        let strip = Rect::new(rect.x + done as i32, rect.y, width.min(rect.w - done), height);
        self.begun = if done + strip.w < rect.w {
            (rect, done + strip.w)
        } else {
            (Rect { y: rect.y + height as i32, h: rect.h - height, ..rect }, 0)
        };
        Some(strip)
    }
}

/// The pixels that the union of two rects has and that neither has, if they don't overlap.
fn waste(one: Rect, other: Rect) -> u32 {
    let area = |rect: Rect| rect.w * rect.h;
    area(one.union(other)).saturating_sub(area(one)).saturating_sub(area(other))
}
