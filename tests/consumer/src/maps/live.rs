//! A live map, as it is without the runtime's feature.

use sheet_runtime::live::{Saved, SavedObject, SavedTile};
use sheet_runtime::map::{Changed, Changes, Map, MapLayer, Tile};
use sheet_runtime::{include_map, include_world, Rect};

include_map!("assets/orchard.tmx", live);
include_world!("../maps/entities/den.ldtk", live);

#[test]
fn a_map_is_its_constants() {
    let art = orchard::Live::new();
    let map: Map<orchard::Layer, Saved<'_>> = art.map();
    assert_eq!(map.size_in_cells(), orchard::MAP.size_in_cells());
    let changes = Changes::<orchard::Layer, 1>::new();
    let _: Map<orchard::Layer, Changed<'_, Saved<'_>>> = changes.map(map);

    let (name, view) = (orchard::Layer::ALL[0], Rect::new(0, 0, 999, 999));
    let layer: MapLayer<orchard::Layer, Saved<'_>> = art.layer(name);
    let tile: Tile<SavedTile<'_, orchard::Sprite>> =
        layer.tiles_in_view(0, 0, view, 0).next().unwrap();
    assert_eq!(
        tile.sprite().sprite(),
        name.tiles_in_view(0, 0, view, 0).next().map(|tile| tile.sprite())
    );
}

#[test]
fn a_world_is_its_constants() {
    use den::{Level::Cave, Walls};
    let art = den::Live::new();
    assert_eq!(art.level(Cave).size_in_pixels(), (24, 16));
    assert_eq!(art.map_of(Cave.map()).size_in_pixels(), (24, 16));
    assert_eq!(art.value_at(Cave, 0, 0), Some(Walls::Ice));
    let bat: SavedObject<'_, den::LiveArt> = art.object(Cave.objects()[0]);
    assert_eq!(bat.bounds(), Rect::new(8, 8, 8, 8));
}
