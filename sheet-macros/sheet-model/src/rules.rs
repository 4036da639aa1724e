//! What a recipe says of clips and sprites, before it is held against the art.

use crate::atlas::Direction;
use crate::source::Span;

/// Each list is in the order of the recipe.
#[derive(Debug, Default)]
pub struct Rules {
    pub clips: Vec<ClipRule>,
    pub sprites: Vec<SpriteRule>,
}

/// A value, and where it was written.
#[derive(Clone, Copy, Debug)]
pub struct Written<T> {
    pub value: T,
    pub span: Span,
}

#[derive(Debug)]
pub struct ClipRule {
    pub name: Written<String>,
    /// The position of the source that its rows and positions count in, if it names one.
    pub source: Option<usize>,
    pub frames: Frames,
    pub pace: Option<Written<Pace>>,
    pub direction: Option<Direction>,
    pub repeat: Option<u16>,
}

#[derive(Debug)]
pub enum Frames {
    /// Those of the clip that already has this name.
    Unchanged,
    /// Sprites that follow each other, in one row or else in the whole source.
    Run { row: Option<Written<u32>>, first: Option<Written<u32>>, count: Option<Written<u32>> },
    /// It is not empty.
    Listed(Vec<Written<Frame>>),
}

#[derive(Debug)]
pub enum Frame {
    /// A name or a pattern.
    Named(String),
    Position(u32),
}

#[derive(Debug)]
pub enum Pace {
    Fps(u32),
    /// The milliseconds of every step.
    Even(u32),
    /// The milliseconds of each step.
    Uneven(Vec<u32>),
}

#[derive(Debug)]
pub struct SpriteRule {
    /// A name or a pattern.
    pub pattern: Written<String>,
    pub pivot: Option<Written<Pivot>>,
    /// Left, top, right, bottom.
    pub nine_slice: Option<Written<[u32; 4]>>,
}

#[derive(Debug)]
pub enum Pivot {
    /// Fractions of the untrimmed size, with y down.
    Anchor(f64, f64),
    Point(f64, f64),
    /// In pixels, but written as fractions of the size are. `word` names that place, if any does.
    Doubtful {
        point: (f64, f64),
        word: Option<&'static str>,
    },
    Slice(String),
}
