//! What an export says beside its rects, and why that may give no timeline.

use std::collections::HashSet;

use sheet_model::atlas::Clip;
use sheet_model::diagnostic::Diagnostic;
use sheet_model::source::Span;

use crate::atlases::slices::Keyframe;
use crate::atlases::tag_names::TagRange;

/// What an export says beside its rects.
#[derive(Default)]
pub struct Export {
    /// One for each sprite.
    pub frames: Vec<Frame>,
    /// The names in `meta.layers`, which an export need not list.
    pub layers: HashSet<String>,
    pub tags: Vec<Tag>,
    pub slices: Vec<Slice>,
}

pub struct Frame {
    /// As it is written, with any extension.
    pub name: String,
    pub cell: Option<Cell>,
}

/// A part of the canvas, in a Sprite Grid export.
#[derive(Clone, Copy)]
pub struct Cell {
    pub index: usize,
    pub position: (i32, i32),
}

pub struct Tag {
    /// It has no steps yet.
    pub clip: Clip,
    pub from: usize,
    /// The last frame, which is included.
    pub to: usize,
}

pub struct Slice {
    pub name: String,
    /// In the order of their frames.
    pub keys: Vec<Keyframe>,
    pub span: Span,
}

impl Export {
    /// Whether each tag could be a range of positions.
    pub(super) fn tags_fit_sheet(&self) -> bool {
        self.tags.iter().all(|tag| tag.to < self.frames.len())
    }

    /// Whether the tags are in the order of one file's, and no two have one range.
    pub(super) fn tags_are_one_list(&self) -> bool {
        self.tags.is_sorted_by(|first, second| first.order() < second.order())
    }

    /// Whether the tags go back to an earlier frame, or more than one starts at frame 0.
    pub(super) fn tags_start_again(&self) -> bool {
        !self.tags_are_one_list() || self.tags.iter().skip(1).any(|tag| tag.from == 0)
    }
}

impl Tag {
    pub(super) fn range(&self) -> TagRange {
        TagRange { name: self.clip.name.clone(), from: self.from, to: self.to }
    }

    /// Aseprite lists a file's tags by their first frames, and an outer one before an inner one.
    pub(super) fn order(&self) -> impl Ord + use<> {
        (self.from, std::cmp::Reverse(self.to))
    }
}

/// Why the names give no timeline.
pub(super) enum Unplaced {
    /// They say nothing against the positions.
    PositionsStand,
    /// They contradict the positions, but don't say what is right.
    Unsettled(Box<Diagnostic>),
}

impl From<Diagnostic> for Unplaced {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Unsettled(Box::new(diagnostic))
    }
}
