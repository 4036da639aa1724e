//! A library that is set up to do one kind of work.

use crate::art::{self, BLOB_COUNT, DRAWS, Draw};
use crate::table::Timer;
use crate::timing;
use crate::work::{Limits, Work};

/// The peers round more coarsely when they blend, and SDL2 rotates about a pixel's centre.
pub const PEER_LIMITS: Limits = Limits { as_stored: |color| color, error: 21, rotation_slack: 1.5 };

/// The bits in a pixel of a peer's screen.
#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    Rgb565,
    Xrgb8888,
}

pub trait Contender: Sized + 'static {
    const NAME: &str;

    fn limits(&self) -> Limits {
        PEER_LIMITS
    }

    fn clear(&mut self);

    fn draw(&mut self, draws: &[Draw]);

    /// The screen's pixels, row by row.
    fn picture(&self) -> Vec<[u8; 4]>;

    /// Checks its picture of each blob, and returns what times one sprite of a frame.
    fn timer(mut self, work: Work) -> Timer {
        for blob in 0..BLOB_COUNT {
            let draw = (blob, 37 + blob as i32, 21 + blob as i32);
            self.clear();
            self.draw(&[draw]);
            work.check(Self::NAME, &self.picture(), draw, self.limits());
        }
        let frame = art::frame();
        Box::new(move |millis| timing::fastest(millis, || self.draw(&frame)) / DRAWS as f64)
    }
}
