//! Where the glyphs of aligned or wrapped text go, on the lines that a canvas shows.

use core::fmt::Arguments;
use core::ops::{ControlFlow, Range};

use super::face::{Face, Pen, Step};
use super::formatted;
use super::lines::{Lines, line_pitch};
use super::options::TextOptions;
use super::stored::ImageTables;
use crate::canvas::buffer::Canvas;
use crate::format::Color;

pub(super) struct Setting<'a> {
    face: &'a Face,
    tables: &'a ImageTables,
    /// The rows that the canvas shows.
    shown: Range<i32>,
    x: i32,
    /// Of the next line. The lines end below the canvas, long before it could overflow.
    top: i64,
    options: TextOptions,
}

impl<'a> Setting<'a> {
    #[inline(always)]
    pub(super) fn new<C: Color>(
        face: &'a Face,
        tables: &'a ImageTables,
        canvas: &Canvas<'_, C>,
        (x, y): (i32, i32),
        options: TextOptions,
    ) -> Self {
        Self { face, tables, shown: canvas.surface.visible.rows(), x, top: y.into(), options }
    }

    /// `visit` takes each glyph, with the top left of its line.
    #[inline(always)]
    pub(super) fn place_text(mut self, text: &str, mut visit: impl FnMut(Step, (i64, i64))) {
        let mut lines = Lines::START;
        while let Some(line) = lines.next(self.face, text, self.options) {
            let visibility = self.visibility();
            if visibility == Visibility::Below {
                return;
            }
            if visibility == Visibility::Shown {
                let corner = (line.left(self.x, self.options), self.top);
                let mut pen = Pen::START;
                let own = text.get(line.start..line.end).unwrap_or_default();
                for character in own.chars().chain(line.ending.chars()) {
                    if let Some(step) = pen.step(self.face, character) {
                        visit(step, corner);
                    }
                }
            }
            self.top += line_pitch(self.face, self.options);
        }
    }

    #[inline(always)]
    pub(super) fn place_fmt(
        mut self,
        text: Arguments<'_>,
        mut visit: impl FnMut(Step, (i64, i64)),
    ) {
        let (face, options) = (self.face, self.options);
        formatted::for_each_line(face, text, options, &mut |line, characters| {
            match self.visibility() {
                Visibility::Below => return ControlFlow::Break(()),
                Visibility::Above => {}
                Visibility::Shown => {
                    let corner = (line.left(self.x, options), self.top);
                    let mut pen = Pen::START;
                    characters.for_each(line.ending, &mut |character| {
                        if let Some(step) = pen.step(face, character) {
                            visit(step, corner);
                        }
                    });
                }
            }
            self.top += line_pitch(face, options);
            ControlFlow::Continue(())
        });
    }

    #[inline(always)]
    fn visibility(&self) -> Visibility {
        let row = |ink: i32| self.top + i64::from(ink) * i64::from(self.options.scale());
        Visibility::of(self.shown.clone(), row(self.tables.ink_top), row(self.tables.ink_bottom))
    }
}

/// Where a line is, beside the rows that a canvas shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Visibility {
    Above,
    Shown,
    Below,
}

impl Visibility {
    /// Of a line whose glyphs lie from row `top` to just above row `bottom`.
    #[inline(always)]
    pub(super) fn of<Row: From<i32> + Ord>(shown: Range<i32>, top: Row, bottom: Row) -> Self {
        if top >= shown.end.into() {
            Self::Below
        } else if bottom <= shown.start.into() {
            Self::Above
        } else {
            Self::Shown
        }
    }
}
