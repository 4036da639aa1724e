//! What the handle gives of maps and worlds.

mod module;
mod object;
mod saved;

use core::marker::PhantomData;

pub use self::module::{HasLevels, HasMap, HasMaps, IntGrid, MapIndex, TakeFields};
pub use self::object::SavedObject;
pub use self::saved::{Saved, SavedTile};
use super::handle::Live;
use crate::map::{Art, LayerName, Map, MapLayer, ToLayer, Unchanged};

impl<M: HasMaps> Live<M> {
    /// Returns the module's `MAP` as it has been saved, to draw or to ask as any other.
    ///
    /// It borrows the handle, and so do its layers and their tiles:
    ///
    /// ```compile_fail,E0502
    /// # sheet_runtime::include_map!("assets/level.tmx", live);
    /// # let mut art = level::Live::new();
    /// let mut tiles = art.map().layer_at(0).unwrap().tiles_in_view(0, 0, Default::default(), 0);
    /// _ = art.poll();
    /// _ = tiles.next();
    /// ```
    #[inline]
    #[must_use]
    pub fn map(&self) -> Map<M::Layer, Saved<'_>>
    where
        M: HasMap,
    {
        self.map_of(M::MAP)
    }

    /// Returns a level's `map()` as it has been saved.
    #[inline]
    #[must_use]
    pub fn level(&self, level: M::Level) -> Map<M::Layer, Saved<'_>>
    where
        M: HasLevels,
    {
        self.map_of(M::built_map(level))
    }

    /// Returns a layer as it has been saved: a map's `Layer`, or what a level's `layer` gives.
    #[inline]
    #[must_use]
    pub fn layer(
        &self,
        layer: impl ToLayer<Name = M::Layer, Edits = Unchanged>,
    ) -> MapLayer<M::Layer, Saved<'_>> {
        let (built, edits) = (layer.to_layer(), Saved::of(self));
        let saved = edits.saved().and_then(|tables| tables.layer(built.index()));
        MapLayer { table: saved.map_or(built.table, |saved| saved.table), name: built.name, edits }
    }

    /// Returns an object's place and tile as they have been saved.
    #[inline]
    #[must_use]
    pub fn object(&self, object: <M::Layer as LayerName>::Object) -> SavedObject<'_, M> {
        SavedObject { art: Saved::of(self), object }
    }

    /// As the `at` of an IntGrid's enum `G`, with the values that have been saved. One that has no
    /// variant until the next build is `None`.
    #[inline]
    #[must_use]
    pub fn value_at<G>(&self, level: M::Level, column: i32, row: i32) -> Option<G>
    where
        M: HasLevels,
        G: IntGrid<Level = M::Level>,
    {
        let art = Saved::of(self);
        let saved = art.saved().and_then(|tables| {
            let layers = self.level(level).each_layer();
            let mut namesakes = layers.filter(|layer| layer.name().name() == G::NAME);
            namesakes.find_map(|layer| tables.layer(layer.index())?.numbers)
        });
        let Some((columns, numbers)) = saved else { return G::built_at(level, column, row) };
        let column = u32::try_from(column).ok().filter(|column| *column < columns)?;
        let cell = u32::try_from(row).ok()?.checked_mul(columns)?.checked_add(column)?;
        G::numbered(*numbers.get(usize::try_from(cell).ok()?)?)
    }

    /// Returns any of the module's maps as it has been saved, for code that takes a map or a world.
    #[inline]
    #[must_use]
    pub fn map_of(&self, built: Map<M::Layer>) -> Map<M::Layer, Saved<'_>> {
        let edits = Saved::of(self);
        let saved =
            edits.saved().and_then(|tables| tables.maps.get(usize::from(built.table.index)));
        Map { table: saved.unwrap_or(built.table), edits, names: PhantomData }
    }
}
