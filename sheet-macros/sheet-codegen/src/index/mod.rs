//! The tables of a map or a font. Making them may find faults, so that emitting them needn't.

#[cfg(feature = "maps")]
pub mod background;
mod context;
#[cfg(feature = "fonts")]
pub mod font;
#[cfg(feature = "maps")]
pub mod map;

use sheet_model::diagnostic::Stop;
use sheet_model::index::Index;

pub use self::context::Context;

pub enum Tables {
    /// A sheet has none.
    None,
    #[cfg(feature = "maps")]
    Map(Box<map::Tables>, Option<background::Background>),
    #[cfg(feature = "fonts")]
    Font(Box<font::Tables>),
}

impl Tables {
    #[cfg_attr(not(any(feature = "maps", feature = "fonts")), expect(unused_variables))]
    pub fn make(index: &Index, context: Context<'_>) -> Result<Self, Stop> {
        match index {
            Index::None => Ok(Self::None),
            #[cfg(feature = "maps")]
            Index::Map(layout) => {
                let tables = map::Tables::make(layout, context)?;
                Ok(Self::Map(Box::new(tables), background::Background::make(layout, context)?))
            }
            #[cfg(feature = "fonts")]
            Index::Font(face) => Ok(Self::Font(Box::new(font::Tables::make(face, context)?))),
            // With its feature off, nothing reads one.
            #[cfg(not(feature = "maps"))]
            Index::Map(_) => Err(Stop),
            #[cfg(not(feature = "fonts"))]
            Index::Font(_) => Err(Stop),
        }
    }

    /// What they take on a 32-bit target, as `max_bytes` counts it.
    pub fn bytes(&self) -> u64 {
        match self {
            Self::None => 0,
            #[cfg(feature = "maps")]
            Self::Map(tables, None) => tables.bytes(),
            #[cfg(feature = "maps")]
            Self::Map(tables, Some(background)) => tables.bytes() + background.bytes(),
            #[cfg(feature = "fonts")]
            Self::Font(tables) => tables.bytes(),
        }
    }
}
