//! A named part of some sprites, such as a hit box.

use std::ops::Range;

use crate::source::Span;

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
