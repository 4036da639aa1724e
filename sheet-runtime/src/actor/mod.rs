//! The classic software sprite.

mod background;
mod clock;

pub use self::background::{BufferTooSmall, NoBackground};
use self::clock::Clock;
pub use self::clock::Tick;
use crate::canvas::buffer::Canvas;
use crate::format::{Color, Format};
use crate::geometry::options::DrawOptions;
use crate::geometry::rect::Rect;
use crate::image::value::ToImage;

/// A sprite with a place on a screen that can't be redrawn whole.
///
/// It borrows its frames `I`, which are sprites or images. It may have a buffer `B` for the
/// background under it, and data `D` of your own. On each frame of the game:
///
/// 1. [`erase`](Self::erase) the actors, in the reverse of the order in which they were drawn;
/// 2. move them;
/// 3. [`draw`](Self::draw) them;
/// 4. send each one's [`take_dirty`](Self::take_dirty) rect to the panel.
///
/// ```
/// sheet_runtime::include_sheet!("assets/atlas.xml", pixels = rgb565);
/// use sheet_runtime::{Actor, Canvas, Rect};
///
/// let mut screen = [0u16; 64 * 64];
/// let mut canvas = Canvas::new(&mut screen, 64);
/// let mut flame = Actor::new(atlas::Clip::Flame.frames())
///     .with_background([0; atlas::BACKGROUND_LEN]);
/// flame.draw(&mut canvas)?;
/// flame.take_dirty(canvas.bounds());
///
/// flame.erase(&mut canvas);
/// flame.move_by(2, 0);
/// flame.draw(&mut canvas)?;
/// assert_eq!(flame.take_dirty(canvas.bounds()), Some(Rect::new(1, 0, 8, 8)));
/// # Ok::<(), sheet_runtime::BufferTooSmall>(())
/// ```
#[derive(Clone, Debug)]
pub struct Actor<'a, I, B = NoBackground, D = ()> {
    /// Your own data: a status, a score, anything.
    pub data: D,
    frames: &'a [I],
    background: Option<B>,
    look: Look,
    clock: Clock,
    trace: Trace,
}

/// All that decides which pixels an actor draws, apart from its frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Look {
    position: (i32, i32),
    frame: usize,
    options: DrawOptions,
    clip: Option<Rect>,
    is_visible: bool,
}

/// What an actor has left on the canvas and on the panel.
#[derive(Clone, Copy, Debug)]
struct Trace {
    last_drawn: Option<(i32, i32)>,
    /// What the background buffer holds.
    saved: Option<Rect>,
    is_erased: bool,
    /// Its area when the dirty rect was last taken, and whether it was erased then.
    sent: (Rect, bool),
    /// Whether its look or its frames have changed since then.
    has_changed: bool,
}

impl<'a, I> Actor<'a, I> {
    /// Makes a visible actor at (0, 0) that shows the first of `frames`, and stands still.
    #[must_use]
    pub const fn new(frames: &'a [I]) -> Self {
        Self {
            data: (),
            frames,
            background: None,
            look: Look {
                position: (0, 0),
                frame: 0,
                options: DrawOptions::new(),
                clip: None,
                is_visible: true,
            },
            clock: Clock::STOPPED,
            trace: Trace {
                last_drawn: None,
                saved: None,
                is_erased: false,
                sent: (Rect::EMPTY, false),
                has_changed: true,
            },
        }
    }
}

impl<'a, I, D> Actor<'a, I, NoBackground, D> {
    /// Gives it a buffer, owned or borrowed, in which to save what it covers.
    ///
    /// A module's `BACKGROUND_LEN` is enough for any of its sprites at a scale of 1.
    #[must_use]
    pub fn with_background<B>(self, buffer: B) -> Actor<'a, I, B, D> {
        let Self { data, frames, look, clock, trace, .. } = self;
        Actor { data, frames, background: Some(buffer), look, clock, trace }
    }
}

impl<'a, I, B, D> Actor<'a, I, B, D> {
    /// Gives it [`data`](Self::data) of your own.
    #[must_use]
    pub fn with_data<T>(self, data: T) -> Actor<'a, I, B, T> {
        let Self { frames, background, look, clock, trace, .. } = self;
        Actor { data, frames, background, look, clock, trace }
    }

    /// Returns its position.
    #[must_use]
    pub const fn position(&self) -> (i32, i32) {
        self.look.position
    }

    /// Returns the position at which it was last drawn.
    #[must_use]
    pub const fn last_drawn(&self) -> Option<(i32, i32)> {
        self.trace.last_drawn
    }

    /// Moves it to (`x`, `y`).
    pub fn set_position(&mut self, x: i32, y: i32) {
        self.change(Look { position: (x, y), ..self.look });
    }

    /// Moves it by (`dx`, `dy`), stopping at the ends of `i32`.
    pub fn move_by(&mut self, dx: i32, dy: i32) {
        let (x, y) = self.look.position;
        self.set_position(x.saturating_add(dx), y.saturating_add(dy));
    }

    /// Returns its frames.
    #[must_use]
    pub const fn frames(&self) -> &'a [I] {
        self.frames
    }

    /// Gives it other frames, and shows the first. The slice that it has already changes nothing.
    pub fn set_frames(&mut self, frames: &'a [I]) {
        if !core::ptr::eq(frames, self.frames) {
            self.frames = frames;
            self.look.frame = 0;
            self.trace.has_changed = true;
        }
    }

    /// Returns the position of the current frame in [`frames`](Self::frames).
    #[must_use]
    pub const fn frame(&self) -> usize {
        self.look.frame
    }

    /// Chooses the current frame. Past the last, it counts on from the first.
    pub fn set_frame(&mut self, frame: usize) {
        self.change(Look { frame: frame.checked_rem(self.frames.len()).unwrap_or(0), ..self.look });
    }

    /// Tells whether [`draw`](Self::draw) draws it.
    #[must_use]
    pub const fn is_visible(&self) -> bool {
        self.look.is_visible
    }

    /// Shows or hides it.
    pub fn set_visible(&mut self, is_visible: bool) {
        self.change(Look { is_visible, ..self.look });
    }

    /// Returns the rect that it is drawn inside. `None`, the default, is the whole screen.
    #[must_use]
    pub const fn clip(&self) -> Option<Rect> {
        self.look.clip
    }

    /// Sets the rect that it is drawn inside.
    pub fn set_clip(&mut self, clip: impl Into<Option<Rect>>) {
        self.change(Look { clip: clip.into(), ..self.look });
    }

    /// Returns its flip, anchor and scale.
    #[must_use]
    pub const fn options(&self) -> DrawOptions {
        self.look.options
    }

    /// Sets its flip, anchor and scale.
    pub fn set_options(&mut self, options: DrawOptions) {
        self.change(Look { options, ..self.look });
    }

    /// Returns how far it goes each time that [`tick`](Self::tick) moves it.
    #[must_use]
    pub const fn velocity(&self) -> (i32, i32) {
        self.clock.velocity
    }

    /// Sets how far it goes each time that [`tick`](Self::tick) moves it.
    pub const fn set_velocity(&mut self, dx: i32, dy: i32) {
        self.clock.velocity = (dx, dy);
    }

    /// Has it show its next frame once in so many ticks. The default, 0, is never.
    pub const fn animate_every(&mut self, ticks: u16) {
        self.clock.animation.every = ticks;
    }

    /// Has it move by its velocity once in so many ticks. The default, 0, is never.
    pub const fn move_every(&mut self, ticks: u16) {
        self.clock.movement.every = ticks;
    }

    /// Counts one tick, and animates and moves it where a threshold is reached.
    pub fn tick(&mut self) -> Tick {
        let tick = self.clock.tick();
        if tick.animated {
            self.set_frame(self.look.frame + 1);
        }
        if tick.moved {
            self.move_by(self.clock.velocity.0, self.clock.velocity.1);
        }
        tick
    }

    fn change(&mut self, look: Look) {
        self.trace.has_changed |= look != self.look;
        self.look = look;
    }
}

impl<C: Color, I: ToImage<Format: Format<Color = C>>, B: AsMut<[C::Pixel]>, D> Actor<'_, I, B, D> {
    /// Returns the rect that drawing it now would cover, inside its clip. It is empty while hidden.
    #[must_use]
    pub fn bounds(&self) -> Rect {
        let Look { position: (x, y), frame, options, clip, is_visible } = self.look;
        if !is_visible {
            return Rect::EMPTY;
        }
        let Some(frame) = self.frames.get(frame) else { return Rect::EMPTY };
        let bounds = frame.to_image().bounds(x, y, options);
        bounds.intersection(clip.unwrap_or(bounds)).unwrap_or_default()
    }

    /// Saves what it covers, if it has a buffer, and draws it.
    ///
    /// What an earlier `draw` saved is forgotten, so [`erase`](Self::erase) it first.
    ///
    /// # Errors
    ///
    /// If its buffer can't hold what it would cover. Then nothing is drawn or forgotten.
    pub fn draw(&mut self, canvas: &mut Canvas<'_, C>) -> Result<(), BufferTooSmall> {
        let covered = canvas.surface.visible.rect().intersection(self.bounds());
        if let (Some(covered), Some(frame)) = (covered, self.frames.get(self.look.frame)) {
            if let Some(buffer) = self.background.as_mut().map(AsMut::as_mut) {
                let len = buffer.len();
                let mut saved = Canvas::covering(buffer, covered)
                    .map_err(|needed| BufferTooSmall { needed, len })?;
                saved.copy_from(canvas);
            }
            let (x, y) = self.look.position;
            let callers_clip = canvas.clip();
            canvas.set_clip(covered);
            canvas.draw_with(frame, x, y, self.look.options);
            canvas.set_clip(callers_clip);
        }
        if self.look.is_visible {
            self.trace.last_drawn = Some(self.look.position);
        }
        self.trace.saved = covered;
        self.trace.is_erased = false;
        Ok(())
    }

    /// Puts back what the last [`draw`](Self::draw) covered. With nothing saved, it does nothing.
    pub fn erase(&mut self, canvas: &mut Canvas<'_, C>) {
        if let Some(covered) = self.trace.saved.take()
            && let Some(buffer) = &mut self.background
            && let Ok(saved) = Canvas::covering(buffer.as_mut(), covered)
        {
            canvas.copy_from(&saved);
            self.trace.is_erased = true;
        }
    }

    /// Returns the part of `screen` that holds both its old place and its new one, or `None` if it
    /// looks as it did at the last [`take_dirty`](Self::take_dirty).
    #[must_use]
    pub fn dirty(&self, screen: Rect) -> Option<Rect> {
        let (old, was_erased) = self.trace.sent;
        if !self.trace.has_changed && was_erased == self.trace.is_erased {
            return None;
        }
        let seen = |rect: Rect| rect.intersection(screen).unwrap_or_default();
        let dirty = seen(old).union(seen(self.bounds()));
        if dirty.is_empty() { None } else { Some(dirty) }
    }

    /// Returns the [`dirty`](Self::dirty) rect, and notes that the panel has been sent it.
    pub fn take_dirty(&mut self, screen: Rect) -> Option<Rect> {
        let dirty = self.dirty(screen);
        self.trace.sent = (self.bounds(), self.trace.is_erased);
        self.trace.has_changed = false;
        dirty
    }
}
