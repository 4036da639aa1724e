//! What a module has besides its sheet.

use crate::font::Face;
use crate::map::Layout;

/// A map and a font are each a way of indexing a sheet.
#[derive(Debug, Default)]
pub enum Index {
    #[default]
    None,
    Map(Layout),
    Font(Face),
}
