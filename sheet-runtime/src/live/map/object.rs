//! An object of a live map.

use core::fmt;

use super::module::HasMaps;
use super::saved::{Saved, SavedTile};
use crate::geometry::rect::Rect;
use crate::map::tables::saved::ObjectTable;
use crate::map::{Art, LayerName, Tile, objects};

/// Where an object now is, and what it shows. From [`Live::object`](crate::live::Live::object).
///
/// Its class, its properties and its shape's points stay those of the module's `Object`.
pub struct SavedObject<'a, M: HasMaps> {
    pub(super) art: Saved<'a>,
    pub(super) object: <M::Layer as LayerName>::Object,
}

impl<'a, M: HasMaps> SavedObject<'a, M> {
    /// Returns the upright box around it, once it is turned, to the nearest pixel of the map.
    #[inline]
    #[must_use]
    pub fn bounds(&self) -> Rect {
        self.saved().map_or_else(|| M::built_figure(self.object).bounds(), |saved| saved.bounds)
    }

    /// Returns the point that it turns about, in the map's pixels.
    #[inline]
    #[must_use]
    pub fn position(&self) -> (f32, f32) {
        self.saved().map_or_else(|| M::built_figure(self.object).position(), |saved| saved.position)
    }

    /// Returns its width and its height.
    #[inline]
    #[must_use]
    pub fn size(&self) -> (f32, f32) {
        self.saved().map_or_else(|| M::built_figure(self.object).size(), |saved| saved.size)
    }

    /// Returns how far it is turned, in degrees clockwise.
    #[inline]
    #[must_use]
    pub fn rotation(&self) -> f32 {
        self.saved().map_or_else(|| M::built_figure(self.object).rotation(), |saved| saved.rotation)
    }

    /// Tells whether it is shown, whatever its layer is.
    #[inline]
    #[must_use]
    pub fn is_visible(&self) -> bool {
        self.saved().map_or_else(|| M::was_visible(self.object), |saved| saved.is_visible)
    }

    /// Returns what to draw for it, if it is a tile, with the map at (`x`, `y`).
    #[inline(always)]
    #[must_use]
    pub fn tile_at(&self, x: i32, y: i32, now_ms: u32) -> Option<Tile<SavedTile<'a, M::Sprite>>> {
        objects::tile_of::<M::Layer, _>(self.art, (self.object, self.saved()), (x, y), now_ms)
    }

    #[inline(always)]
    fn saved(&self) -> Option<ObjectTable> {
        self.art.saved()?.object(M::object_index(self.object))
    }
}

impl<M: HasMaps> Clone for SavedObject<'_, M> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<M: HasMaps> Copy for SavedObject<'_, M> {}

impl<M: HasMaps> fmt::Debug for SavedObject<'_, M> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("SavedObject").field(&self.object).finish()
    }
}
