//! The tables of a map or a font. Making them may find faults, so that emitting them needn't.

#[cfg(feature = "maps")]
pub mod background;
mod context;
#[cfg(feature = "fonts")]
pub mod font;
#[cfg(feature = "maps")]
pub mod map;

#[cfg(feature = "fonts")]
use sheet_model::font::Face;
use sheet_model::index::Index;
use sheet_model::kind::Kind;
#[cfg(feature = "maps")]
use sheet_model::map::World;

pub use self::context::Context;
use crate::pixels::Pixels;

/// Which kind a module is, with all that only this kind has.
pub enum Contents {
    Sheet,
    #[cfg(feature = "maps")]
    Map(Box<Map>),
    #[cfg(feature = "fonts")]
    Font(Box<Font>),
}

#[cfg(feature = "maps")]
pub struct Map {
    pub world: World,
    pub tables: map::Tables,
    /// With `encoding = tiles`.
    pub background: Option<background::Background>,
}

#[cfg(feature = "fonts")]
pub struct Font {
    pub face: Face,
    pub tables: font::Tables,
}

impl Contents {
    /// Makes the tables of what was read, or gives it back once the report says why they can't be.
    #[cfg_attr(not(any(feature = "maps", feature = "fonts")), expect(unused_variables))]
    pub fn make(index: Index, context: Context<'_>) -> Result<Self, Box<Index>> {
        match index {
            Index::Sheet => Ok(Self::Sheet),
            #[cfg(feature = "maps")]
            Index::Map(world) => {
                if let Ok(tables) = map::Tables::make(&world, context)
                    && let Ok(background) = background::Background::make(&world, context)
                {
                    return Ok(Self::Map(Box::new(Map { world, tables, background })));
                }
                Err(Box::new(Index::Map(world)))
            }
            #[cfg(feature = "fonts")]
            Index::Font(face) => match font::Tables::make(&face, context) {
                Ok(tables) => Ok(Self::Font(Box::new(Font { face, tables }))),
                Err(_) => Err(Box::new(Index::Font(face))),
            },
            // With its feature off, nothing reads one.
            #[cfg(not(all(feature = "maps", feature = "fonts")))]
            index => Err(Box::new(index)),
        }
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Sheet => Kind::Sheet,
            #[cfg(feature = "maps")]
            Self::Map(map) => map.world.scope.kind(),
            #[cfg(feature = "fonts")]
            Self::Font(_) => Kind::Font,
        }
    }

    /// What the tables were made from.
    pub fn into_index(self) -> Index {
        match self {
            Self::Sheet => Index::Sheet,
            #[cfg(feature = "maps")]
            Self::Map(map) => Index::Map(map.world),
            #[cfg(feature = "fonts")]
            Self::Font(font) => Index::Font(font.face),
        }
    }

    /// What the tables take on a 32-bit target, as `max_bytes` counts it.
    #[cfg_attr(not(feature = "fonts"), expect(unused_variables))]
    pub fn bytes(&self, pixels: Option<&Pixels>) -> u64 {
        match self {
            Self::Sheet => 0,
            #[cfg(feature = "maps")]
            Self::Map(map) => {
                map.tables.bytes()
                    + map.background.as_ref().map_or(0, background::Background::bytes)
            }
            #[cfg(feature = "fonts")]
            Self::Font(font) => font.tables.bytes(pixels),
        }
    }
}
