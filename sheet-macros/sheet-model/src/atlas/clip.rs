//! An animation, and its timing.

use crate::source::Span;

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
    /// It replaces the `fps` option.
    pub fps: Option<u32>,
    /// A clip that was only inferred never causes a message.
    pub is_declared: bool,
    pub span: Span,
}

impl Clip {
    /// A declared clip that loops forward.
    pub fn new(name: String, steps: Vec<Step>, span: Span) -> Self {
        Self {
            name,
            steps,
            direction: Direction::Forward,
            repeat: 0,
            fps: None,
            is_declared: true,
            span,
        }
    }
}

/// A clip's steps in ticks of `1 / fps` ms, in which every duration is whole.
pub struct Timing {
    pub ticks: Vec<u64>,
    /// A step of no duration halts the clip, and those after it are never shown.
    pub shown: usize,
    pub repeat: u16,
}

impl Timing {
    /// `fps` is the option, which a clip's own replaces.
    pub fn of(clip: &Clip, fps: u32) -> Self {
        let fps = clip.fps.unwrap_or(fps);
        let ticks: Vec<u64> = clip
            .steps
            .iter()
            .map(|step| step.duration_ms.map_or(1000, |ms| u64::from(ms) * u64::from(fps)))
            .collect();
        match ticks.iter().position(|ticks| *ticks == 0) {
            Some(halt) => Self { ticks, shown: halt + 1, repeat: 1 },
            None => Self { shown: ticks.len(), ticks, repeat: clip.repeat },
        }
    }

    pub fn cycle_ticks(&self, direction: Direction) -> u64 {
        let one_way: u64 = self.ticks[..self.shown].iter().sum();
        match (direction, &self.ticks[..self.shown]) {
            (Direction::PingPong | Direction::PingPongReverse, [first, .., last]) => {
                2 * one_way - first - last
            }
            _ => one_way,
        }
    }
}
