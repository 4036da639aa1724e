//! A tile on the screen.

use super::art::TileSprite;
use super::cell::Cell;
use crate::geometry::angle::Angle;
use crate::geometry::flip::Flip;
use crate::geometry::orientation::Orientation;
use crate::geometry::rect::Rect;
use crate::sheet::frame::Frame;

/// The bits after the point in a stance's lengths.
pub(crate) const SUBPIXEL_BITS: u32 = 8;

/// A box that a tile is stretched to, and that is rotated about the tile's position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Stance {
    /// From the position to the box's top left, before the rotation. It is under a pixel.
    pub(crate) offset: (i32, i32),
    pub(crate) size: (u32, u32),
    pub(crate) angle: Angle,
    pub(crate) opacity: u8,
    pub(crate) multiplier: Option<[u8; 3]>,
}

/// A tile, and where on the screen it goes. `S` is the map's `Sprite`, or in a live map a
/// [`SavedTile`](crate::live::SavedTile).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile<S> {
    pub(super) cell: Cell<S>,
    pub(crate) shown: S,
    pub(super) position: (i32, i32),
    pub(super) column_and_row: (i32, i32),
    /// Besides its layer's. An object has its own in its stance.
    pub(super) opacity: u8,
    pub(crate) stance: Option<Stance>,
}

impl<S: Copy> Tile<S> {
    /// The same tile, with others for the sprite that was placed and the one that shows.
    #[inline(always)]
    pub(crate) const fn with_sprites<T>(self, placed: T, shown: T) -> Tile<T> {
        let Self { cell, position, column_and_row, opacity, stance, .. } = self;
        Tile { cell: cell.with_sprite(placed), shown, position, column_and_row, opacity, stance }
    }
}

impl<S: TileSprite> Tile<S> {
    /// Returns the sprite to draw, which for an animated tile is the step that is showing.
    #[must_use]
    pub const fn sprite(&self) -> S {
        self.shown
    }

    /// Returns where that sprite is on its page.
    #[must_use]
    pub fn frame(&self) -> Frame {
        self.shown.tile_frame()
    }

    /// Returns the top left of the sprite's box on the screen, once the box is turned.
    ///
    /// An object's box is then rotated about this point, by its [`angle`](Self::angle).
    #[must_use]
    pub const fn position(&self) -> (i32, i32) {
        self.position
    }

    /// Returns the size of its box, once that is turned. An object's sprite is stretched to it.
    #[must_use]
    pub fn size(&self) -> (f32, f32) {
        let pixel = (1 << SUBPIXEL_BITS) as f32;
        let (width, height) = self.frame().size();
        match self.stance {
            Some(Stance { size, .. }) => (size.0 as f32 / pixel, size.1 as f32 / pixel),
            None if self.cell.swaps_axes() => (height as f32, width as f32),
            None => (width as f32, height as f32),
        }
    }

    /// Returns how far an object is rotated. A tile in a cell never is.
    #[must_use]
    pub const fn angle(&self) -> Angle {
        match self.stance {
            Some(stance) => stance.angle,
            None => Angle::from_degrees(0),
        }
    }

    /// Returns the red, green, blue and alpha that an object's pixels are multiplied by: its
    /// layer's tint and opacity, and its own opacity. A tile in view has white, whatever its layer,
    /// with any opacity that LDtk gives that one tile.
    #[must_use]
    pub const fn color(&self) -> [u8; 4] {
        match self.stance {
            Some(Stance { multiplier: Some([red, green, blue]), opacity, .. }) => {
                [red, green, blue, opacity]
            }
            Some(Stance { opacity, .. }) => [u8::MAX, u8::MAX, u8::MAX, opacity],
            None => [u8::MAX, u8::MAX, u8::MAX, self.opacity],
        }
    }

    /// Returns how it is turned and mirrored. Its [`cell`](Self::cell) has that in parts.
    #[must_use]
    pub const fn orientation(&self) -> Orientation {
        self.cell.orientation()
    }

    /// Returns how it is mirrored, once its axes are swapped if [they are](Cell::swaps_axes).
    #[must_use]
    pub const fn flip(&self) -> Flip {
        self.cell.flip()
    }

    /// Returns what the layer holds there.
    #[must_use]
    pub const fn cell(&self) -> Cell<S> {
        self.cell
    }

    /// Returns its cell's column and row. The repeats of an image count from the first in view,
    /// and an object has (0, 0).
    #[must_use]
    pub const fn column_and_row(&self) -> (i32, i32) {
        self.column_and_row
    }
}

/// A tile object whose box is `bounds`, with the map at (`x`, `y`).
#[inline]
#[must_use]
pub const fn object_tile<S>(cell: Cell<S>, shown: S, bounds: Rect, x: i32, y: i32) -> Tile<S> {
    let place = bounds.translate(x, y);
    Tile {
        cell,
        shown,
        position: (place.x, place.y),
        column_and_row: (0, 0),
        opacity: u8::MAX,
        stance: None,
    }
}
