//! Where one level is from another.

/// The side of a level on which a neighbour lies. North is up the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Side {
    /// It touches the top edge.
    North,
    /// It touches only the top right corner.
    NorthEast,
    /// It touches the right edge.
    East,
    /// It touches only the bottom right corner.
    SouthEast,
    /// It touches the bottom edge.
    South,
    /// It touches only the bottom left corner.
    SouthWest,
    /// It touches the left edge.
    West,
    /// It touches only the top left corner.
    NorthWest,
    /// It overlaps, at the same depth.
    Overlapping,
    /// It overlaps, a storey higher.
    Above,
    /// It overlaps, a storey lower.
    Below,
}
