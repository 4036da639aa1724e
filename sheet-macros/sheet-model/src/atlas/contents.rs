//! All that an atlas holds.

use std::ops::Range;

use super::clip::Clip;
use super::page::Page;
use super::slice::Slice;
use super::sprite::Sprite;
use crate::source::Span;

/// The sprites that came from one of a module's sources.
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
    /// Names and the variants that the file chooses for them, which the `rename` option overrides.
    pub renames: Vec<(String, String)>,
}
