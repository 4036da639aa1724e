//! The traits of the runtime's `map`, and of a map's generated types.

use core::fmt::{Debug, Display};
use core::hash::Hash;
use core::iter::FusedIterator;
use core::str::FromStr;

use sheet_runtime::map::{
    BlendMode, Cell, ChangeError, Changes, Figure, Figures, LayerId, LayerKind, Map, MapLayer,
    Points, Shape, Side, Solid, Tile, Tiles,
};
use sheet_runtime::UnknownName;

use self::orchard::{Class, Layer, MapProperties, Object, Sprite};
use crate::checks::Auto;

sheet_runtime::include_map!("assets/orchard.tmx");

assert_traits!([Auto + Copy + Debug] Map<Layer>, MapLayer<Layer>, Figure);
assert_traits!([Auto + Clone + Debug + Default] Changes<Layer, 4>);
assert_traits!([Auto + Copy + Eq + core::error::Error] ChangeError);
assert_traits!([Auto + Copy + Debug + Eq + Hash] Side, Solid);
assert_traits!([Auto + Copy + Debug + Eq + Hash] Cell<Sprite>, Tile<Sprite>, LayerKind, BlendMode);
assert_traits!([Auto + Clone + Debug + 'static] Tiles<Layer>, Figures, Points, Shape);
assert_traits!([PartialEq] Points, Shape);
assert_traits!([ExactSizeIterator + FusedIterator<Item = Figure>] Figures);
assert_traits!([ExactSizeIterator + FusedIterator<Item = (f32, f32)>] Points);
assert_traits!([FusedIterator<Item = Tile<Sprite>>] Tiles<Layer>);
assert_traits!([LayerId<Sprite = Sprite, MapProperties = MapProperties>] Layer);
assert_traits!([Auto + Copy + Debug + Display + Ord + Hash + FromStr<Err = UnknownName>]
    Layer, Object, Class,
);
assert_traits!([Copy + Debug + Default + PartialEq]
    MapProperties, orchard::LayerProperties, orchard::TileProperties, orchard::ObjectProperties,
);
