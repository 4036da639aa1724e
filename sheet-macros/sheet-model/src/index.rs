//! What reading gives besides a sheet.

use crate::font::Face;
use crate::kind::Kind;
use crate::map::World;

/// A map and a font are each a way of indexing a sheet.
#[derive(Debug, Default)]
pub enum Index {
    #[default]
    Sheet,
    Map(World),
    Font(Face),
}

impl Index {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Sheet => Kind::Sheet,
            Self::Map(world) => world.scope.kind(),
            Self::Font(_) => Kind::Font,
        }
    }
}
