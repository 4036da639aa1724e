//! The kinds of layer.

/// What a layer holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LayerKind {
    /// Cells.
    Tiles,
    /// One picture, which may repeat.
    Image,
    /// Objects, which are not drawn.
    Objects,
}
