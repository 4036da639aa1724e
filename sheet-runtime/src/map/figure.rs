//! The place and the shape of an object, or of a tile's collision shape.

use core::fmt;
use core::iter::FusedIterator;
use core::ops::Range;

use super::cell::Cell;
use super::tables::column::{Column, Texts};
use crate::geometry::rect::Rect;
use crate::sheet::sprite::SpriteId;
use crate::support::checked::{range, saturated};
use crate::support::records::{record, u32_at};

/// Two `f32`.
const POINT_BYTES: usize = 8;

/// What kind of figure it is.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Shape {
    /// A rectangle of the figure's size.
    Rectangle,
    /// The ellipse that fits in that rectangle.
    Ellipse,
    /// The figure's position alone.
    Point,
    /// A closed outline.
    Polygon(Points),
    /// An open line.
    Polyline(Points),
    /// Text, in that rectangle.
    Text(&'static str),
    /// A tile, stretched to the figure's size.
    Tile,
    /// That rectangle with its two shorter sides made half circles.
    Capsule,
}

/// The corners of a polygon or a polyline, in pixels from its position, before its rotation.
#[derive(Clone, PartialEq)]
pub struct Points(&'static [u8]);

impl Points {
    /// Returns how many are left.
    #[must_use]
    pub const fn len(&self) -> usize {
        self.0.len() / POINT_BYTES
    }

    /// Tells whether none are left.
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Returns one of those that are left.
    #[must_use]
    pub const fn get(&self, index: usize) -> Option<(f32, f32)> {
        let Some(bytes) = record::<POINT_BYTES>(self.0, index) else { return None };
        Some((f32::from_bits(u32_at(bytes, 0)), f32::from_bits(u32_at(bytes, 4))))
    }
}

impl Iterator for Points {
    type Item = (f32, f32);

    fn next(&mut self) -> Option<(f32, f32)> {
        let point = self.get(0)?;
        self.0 = self.0.get(POINT_BYTES..)?;
        Some(point)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.len(), Some(self.len()))
    }
}

impl ExactSizeIterator for Points {}
impl FusedIterator for Points {}

impl fmt::Debug for Points {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_list().entries(self.clone()).finish()
    }
}

/// A collision shape of a tile, in pixels from the top left of the upright tile.
#[derive(Clone, Copy)]
pub struct Figure {
    table: &'static FigureTable,
    index: usize,
}

impl Figure {
    /// Returns its name, which may be empty.
    #[inline]
    #[must_use]
    pub const fn name(self) -> &'static str {
        self.table.names.or_empty(self.index)
    }

    /// Returns its class, which may be empty.
    #[inline]
    #[must_use]
    pub const fn class(self) -> &'static str {
        self.table.classes.or_empty(self.index)
    }

    /// Returns the point that it turns about: its top left corner, or where its points count from.
    #[inline]
    #[must_use]
    pub const fn position(self) -> (f32, f32) {
        (self.float(&self.table.x), self.float(&self.table.y))
    }

    /// Returns its width and its height, which are 0 for a point, a polygon or a polyline.
    #[inline]
    #[must_use]
    pub const fn size(self) -> (f32, f32) {
        (self.float(&self.table.width), self.float(&self.table.height))
    }

    /// Returns how far it is turned, in degrees clockwise.
    #[inline]
    #[must_use]
    pub const fn rotation(self) -> f32 {
        self.float(&self.table.rotation)
    }

    /// Returns the upright box around it, once it is turned, to the nearest pixel.
    #[inline]
    #[must_use]
    pub const fn bounds(self) -> Rect {
        let [left, top, width, height] = &self.table.bounds;
        Rect::new(
            left.signed(self.index),
            top.signed(self.index),
            width.number(self.index),
            height.number(self.index),
        )
    }

    /// Returns its kind, with its points or its text.
    #[inline]
    #[must_use]
    pub const fn shape(self) -> Shape {
        match self.table.kinds.number(self.index) {
            0 | 8.. => Shape::Rectangle,
            1 => Shape::Ellipse,
            2 => Shape::Point,
            3 => Shape::Polygon(self.points()),
            4 => Shape::Polyline(self.points()),
            5 => Shape::Text(self.table.texts.or_empty(self.index)),
            6 => Shape::Tile,
            7 => Shape::Capsule,
        }
    }

    #[inline]
    const fn points(self) -> Points {
        let first = saturated(self.table.first_points.number(self.index));
        let count = saturated(self.table.point_counts.number(self.index));
        let start = first.saturating_mul(POINT_BYTES);
        Points(range(self.table.points, start, count.saturating_mul(POINT_BYTES)))
    }

    #[inline]
    const fn float(self, column: &Column) -> f32 {
        f32::from_bits(column.number(self.index))
    }
}

impl fmt::Debug for Figure {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Figure")
            .field("shape", &self.shape())
            .field("bounds", &self.bounds())
            .finish_non_exhaustive()
    }
}

/// The collision shapes of a tile.
#[derive(Clone)]
pub struct Figures {
    table: &'static FigureTable,
    indices: Range<usize>,
}

impl Figures {
    /// Returns how many are left.
    #[must_use]
    pub const fn len(&self) -> usize {
        self.indices.end.saturating_sub(self.indices.start)
    }

    /// Tells whether none are left.
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Returns one of those that are left.
    #[must_use]
    pub const fn get(&self, index: usize) -> Option<Figure> {
        if index < self.len() { Some(self.table.get(self.indices.start + index)) } else { None }
    }
}

impl Iterator for Figures {
    type Item = Figure;

    fn next(&mut self) -> Option<Figure> {
        Some(self.table.get(self.indices.next()?))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.indices.size_hint()
    }
}

impl ExactSizeIterator for Figures {}
impl FusedIterator for Figures {}

impl fmt::Debug for Figures {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_list().entries(self.clone()).finish()
    }
}

/// A map's objects, or its tiles' collision shapes.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "only generated code sees it")]
pub struct FigureTable {
    /// Only of collision shapes, since an object has its name from its enum.
    pub names: Texts,
    pub classes: Texts,
    /// This and the next four are the bits of an `f32`.
    pub x: Column,
    pub y: Column,
    pub width: Column,
    pub height: Column,
    pub rotation: Column,
    /// The left and the top, which are signed, and the width and the height.
    pub bounds: [Column; 4],
    /// The position of its variant in [`Shape`].
    pub kinds: Column,
    pub first_points: Column,
    pub point_counts: Column,
    pub points: &'static [u8],
    pub texts: Texts,
    /// A cell's code.
    pub tiles: Column,
}

impl FigureTable {
    /// Returns the figure at `index`.
    #[inline]
    #[must_use]
    pub const fn get(&'static self, index: usize) -> Figure {
        Figure { table: self, index }
    }

    /// Returns `count` figures, from `first`.
    #[inline]
    #[must_use]
    pub const fn some(&'static self, first: u32, count: u32) -> Figures {
        Figures { table: self, indices: saturated(first)..saturated(first.saturating_add(count)) }
    }

    /// Returns the tile of the figure at `index`.
    #[inline]
    #[must_use]
    pub const fn tile<S: SpriteId>(&self, index: usize) -> Option<Cell<S>> {
        Cell::from_code(self.tiles.number(index))
    }
}
