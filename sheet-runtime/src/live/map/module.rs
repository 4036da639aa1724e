//! What a generated map or world tells its `Live` of itself.

use core::fmt;
use core::marker::PhantomData;

#[cfg(feature = "live")]
use crate::live::following::map::{BuiltMaps, OwnedTables};
use crate::live::module::{HasSprites, Index};
#[cfg(feature = "live")]
use crate::live::{LiveError, following::update::Update};
use crate::map::{Figure, LayerName, Map};

/// A [`Module`](crate::live::Module) that is a map or a world.
pub trait HasMaps: HasSprites<Index = MapIndex<Self>> + Sized {
    /// Its `Layer`.
    type Layer: LayerName<Sprite = Self::Sprite>;

    #[cfg(feature = "live")]
    #[doc(hidden)]
    const BUILT_MAPS: BuiltMaps;

    #[doc(hidden)]
    fn object_index(object: <Self::Layer as LayerName>::Object) -> usize;
    #[doc(hidden)]
    fn built_figure(object: <Self::Layer as LayerName>::Object) -> Figure;
    #[doc(hidden)]
    fn was_visible(object: <Self::Layer as LayerName>::Object) -> bool;
    #[doc(hidden)]
    fn object_name(object: <Self::Layer as LayerName>::Object) -> &'static str;
    /// In a world an object's fields are the struct of its class, if it has one, and in one map its
    /// `properties()`.
    #[doc(hidden)]
    fn give_fields(object: <Self::Layer as LayerName>::Object, taker: &mut impl TakeFields);
}

/// What takes an object's typed fields, whichever struct they are.
pub trait TakeFields {
    /// Takes the struct.
    fn take<T: Send + Sync + 'static>(&mut self, fields: T);
}

/// The module of an `include_map!`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not one map",
    note = "take a world's map from `level(..)`"
)]
pub trait HasMap: HasMaps {
    #[doc(hidden)]
    const MAP: Map<Self::Layer>;
}

/// The module of an `include_world!`.
pub trait HasLevels: HasMaps {
    /// Its `Level`.
    type Level: Copy;

    #[doc(hidden)]
    fn built_map(level: Self::Level) -> Map<Self::Layer>;
}

/// Implemented by the enum of each IntGrid of a world that has the option `live`.
pub trait IntGrid: Sized {
    /// The world's `Level`.
    type Level;

    #[doc(hidden)]
    const NAME: &'static str;

    #[doc(hidden)]
    fn built_at(level: Self::Level, column: i32, row: i32) -> Option<Self>;
    #[doc(hidden)]
    fn numbered(number: u32) -> Option<Self>;
}

/// The tables of one save.
pub struct MapIndex<M> {
    #[cfg(feature = "live")]
    pub(super) owned: OwnedTables,
    module: PhantomData<fn() -> M>,
}

impl<M: HasMaps> Index for MapIndex<M> {
    #[cfg(feature = "live")]
    fn of(update: &mut Update<'_>, previous: Option<&Self>) -> Result<Self, LiveError> {
        let objects = |layer| {
            let own = M::Layer::objects_of(layer).iter();
            own.map(|object| (M::object_index(*object), M::was_visible(*object))).collect()
        };
        let previous = previous.map(|index| &index.owned);
        let owned = OwnedTables::of::<M::Layer>(update, &M::BUILT_MAPS, &objects, previous)?;
        Ok(Self { owned, module: PhantomData })
    }
}

impl<M> fmt::Debug for MapIndex<M> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("MapIndex").finish_non_exhaustive()
    }
}
