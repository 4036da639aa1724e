//! A save's levels, layers and objects, each from the last save that had it.

mod layers;
mod matching;
mod objects;
mod store;
mod tiles;

use alloc::vec::Vec;

use sheet_codegen::index::map::layers::Grid;
use sheet_codegen::index::{Contents, Map};

use self::matching::Matches;
use self::store::Store;
use self::tiles::Numbering;
use super::kept::Kept;
use super::update::Update;
use crate::live::error::LiveError;
use crate::map::LayerName;
use crate::map::tables::MapTable;
use crate::map::tables::layer::LayerTable;
use crate::map::tables::saved::{SavedLayer, SavedTables};
use crate::sheet::sprite::SpriteId;
use crate::support::checked::range;

/// What the build knew of a map or a world. A stamp is two `u64`: a key, and a hash of the facts.
#[derive(Clone, Copy, Debug)]
pub struct BuiltMaps {
    /// One for each level.
    pub maps: &'static [&'static MapTable],
    /// The stamps of the levels.
    pub levels: &'static [u8],
    /// Those of all their layers.
    pub layers: &'static [u8],
    /// Those of all their objects.
    pub objects: &'static [u8],
    /// Those of the tiles.
    pub tiles: &'static [u8],
    /// Those of the project and the tilesets.
    pub shared: &'static [u8],
}

/// Gives the number of each object that a layer was built with, and whether it was visible.
pub(crate) type BuiltObjects<'a> = &'a dyn Fn(usize) -> Vec<(usize, bool)>;

pub(crate) struct OwnedTables {
    pub(crate) tables: SavedTables,
    _kept: Kept,
}

/// What the tables of a save are made from.
struct Sources<'a> {
    map: &'a Map,
    matches: Matches,
    numbering: Numbering<'a>,
    /// It is `None` while the constants show.
    previous: Option<&'a SavedTables>,
    built_layers: &'static [&'static LayerTable],
    built_objects: BuiltObjects<'a>,
}

impl OwnedTables {
    pub(crate) fn of<L: LayerName>(
        update: &mut Update<'_>,
        built: &BuiltMaps,
        built_objects: BuiltObjects<'_>,
        previous: Option<&Self>,
    ) -> Result<Self, LiveError> {
        let module = update.module;
        let Contents::Map(map) = &module.contents else {
            return Err(LiveError::unbuilt("it is no longer a map"));
        };
        let previous = previous.map(|owned| &owned.tables);
        let matches = Matches::of(built, &map.world, &module.sheet, &mut update.unbuilt);
        let numbering = Numbering { of_save: &update.numbering, named: L::Sprite::ALL.len() };
        let sources =
            Sources { map, matches, numbering, previous, built_layers: L::TABLES, built_objects };

        #[expect(unsafe_code, reason = "see `Kept`")]
        // SAFETY: `tables` is reached only through a `Saved`, which borrows `self`, and each map, layer
        // and iterator that holds a part of it holds that too. None gives a part out. The next save
        // copies what it keeps.
        let mut store = Store(unsafe { Kept::new() });
        let old_world = previous.map_or(L::WORLD, |tables| &tables.world);
        let world = tiles::world(&sources, &module.sheet.atlas, old_world, &mut store);
        let objects = objects::all(&sources, &mut store);
        let layers = layers::all(&sources, objects, &mut store);
        let maps = built.maps.iter().map(|built| sources.map_table(built, layers, &mut store));
        let maps = maps.collect();
        let tables = SavedTables { world, maps: store.0.slice(maps), layers, objects };
        Ok(Self { tables, _kept: store.0 })
    }
}

impl Sources<'_> {
    fn map_table(
        &self,
        built: &MapTable,
        layers: &[Option<SavedLayer>],
        store: &mut Store,
    ) -> MapTable {
        let index = usize::from(built.index);
        let old = self.previous.and_then(|tables| tables.maps.get(index));
        let own = range(self.built_layers, built.first_layer.into(), built.layer_count.into());
        let mut drawn = Vec::new();
        for layer in self.order_of(old.map_or(own, |old| old.drawn)) {
            let saved = layers.get(layer).and_then(|saved| Some(saved.as_ref()?.table));
            drawn.extend(saved.or(self.built_layers.get(layer).copied()));
        }
        let drawn = store.0.slice(drawn);

        let level = self.matches.levels.in_save(index).and_then(|at| self.map.world.levels.get(at));
        let Some(layout) = level.map(|level| &level.layout) else {
            let old = old.unwrap_or(built);
            return MapTable { grid: store.copy_of_grid(old.grid), drawn, ..*old };
        };
        let (width, height) = layout.size_in_pixels();
        MapTable {
            grid: store.grid(Grid::of_level(layout)),
            drawn,
            size: (width as u32, height as u32),
            background: layout.background,
            ..*built
        }
    }

    /// The numbers of a level's layers, in the save's order. One that is gone keeps its place.
    fn order_of(&self, old: &[&LayerTable]) -> Vec<usize> {
        let old = old.iter().map(|layer| usize::from(layer.index));
        let in_save = |layer| self.matches.layers.in_save(layer);
        let mut saved = Vec::from_iter(old.clone().filter(|layer| in_save(*layer).is_some()));
        saved.sort_unstable_by_key(|layer| in_save(*layer));
        let mut saved = saved.into_iter();
        old.filter_map(|layer| if in_save(layer).is_some() { saved.next() } else { Some(layer) })
            .collect()
    }
}
