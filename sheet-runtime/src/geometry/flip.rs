//! Mirroring.

/// A mirroring of a sprite's whole untrimmed box.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Flip {
    /// As it is.
    #[default]
    None,
    /// Left and right change places.
    Horizontal,
    /// Top and bottom change places.
    Vertical,
    /// Both, which is half a turn.
    Both,
}

impl Flip {
    /// Makes a flip from its two axes.
    #[must_use]
    pub const fn new(horizontal: bool, vertical: bool) -> Self {
        match (horizontal, vertical) {
            (false, false) => Self::None,
            (true, false) => Self::Horizontal,
            (false, true) => Self::Vertical,
            (true, true) => Self::Both,
        }
    }

    /// Tells whether left and right change places.
    #[must_use]
    pub const fn is_horizontal(self) -> bool {
        matches!(self, Self::Horizontal | Self::Both)
    }

    /// Tells whether top and bottom change places.
    #[must_use]
    pub const fn is_vertical(self) -> bool {
        matches!(self, Self::Vertical | Self::Both)
    }

    /// Returns the effect of this flip followed by `other`.
    #[must_use]
    pub const fn then(self, other: Self) -> Self {
        Self::new(
            self.is_horizontal() != other.is_horizontal(),
            self.is_vertical() != other.is_vertical(),
        )
    }
}
