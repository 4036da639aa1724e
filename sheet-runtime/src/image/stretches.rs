//! Pieces as stretches of visible pixels, for a target that can't leave a pixel out.

use core::marker::PhantomData;
use core::ops::Range;

use super::block::{Block, Cover};
use super::piece::{Content, Piece};
use super::window::{Area, Window};
use crate::format::Format;

/// Some visible pixels of a piece, side by side. There is at least one.
pub(crate) struct Stretch<P> {
    pub(crate) piece: P,
    pub(crate) columns: Range<usize>,
    pub(crate) y: usize,
}

/// The stretches in a window, in reading order.
#[derive(Clone)]
pub(crate) struct Stretches<'a, F, P, I> {
    pieces: I,
    window: &'a Window,
    least_alpha: u8,
    /// The piece that is being read, its rows that are left, and the column to go on from.
    current: Option<(P, Area, usize)>,
    format: PhantomData<F>,
}

impl<'a, F, P, I> Stretches<'a, F, P, I> {
    /// A pixel is visible from `least_alpha` up.
    pub(crate) fn new(pieces: I, window: &'a Window, least_alpha: u8) -> Self {
        Self { pieces, window, least_alpha, current: None, format: PhantomData }
    }
}

impl<F: Format, P: Piece<F>, I: Iterator<Item = P>> Iterator for Stretches<'_, F, P, I> {
    type Item = Stretch<P>;

    fn next(&mut self) -> Option<Stretch<P>> {
        loop {
            let Some((piece, part, x)) = self.current.as_mut().filter(|now| now.1.height > 0)
            else {
                let piece = self.pieces.next()?;
                self.current = piece.part_in(self.window).map(|part| (piece, part, part.x));
                continue;
            };
            let (y, right) = (part.y, part.columns().end);
            let is_visible = |x: &usize| piece.pixel(*x, y).1 >= self.least_alpha;
            let start = (*x..right).find(is_visible).unwrap_or(right);
            let end = match piece.content() {
                Content::Color(..) | Content::Block(Block { cover: Cover::Opaque, .. }) => right,
                _ => (start..right).find(|x| !is_visible(x)).unwrap_or(right),
            };
            *x = end;
            if end == right {
                *part = Area { y: y + 1, height: part.height - 1, ..*part };
                *x = part.x;
            }
            if start < end {
                return Some(Stretch { piece: *piece, columns: start..end, y });
            }
        }
    }
}
