//! The ways in which an image's bytes can be arranged.

/// Each layout's bytes are explained in its file in `layouts`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    /// Whole rows, with no transparency.
    Opaque,
    /// Whole rows, in which one value is transparent.
    Keyed,
    /// Whole rows, then a bit for each pixel.
    BitMask,
    /// Whole rows, then a byte of alpha for each pixel.
    AlphaPlane,
    /// Whole rows of pixels that hold their alpha.
    OwnAlpha,
    /// Only the visible pixels, then where each stretch of them goes.
    Spans,
    /// The sprite's colours, then runs of them.
    Runs,
    /// The sprite's colours, then an index for each pixel.
    Paletted,
    /// Rows with no padding, which are opaque unless their format is of alphas.
    Packed,
    /// Rows with no padding, in which one value is transparent.
    PackedKeyed,
    /// Rows with no padding, then for each pixel a byte of alpha if the image blends, or else a bit.
    PackedWithPlane,
    /// Tiles of 8 x 8 indices into a bank of the palette.
    Tiles,
    /// Runs of blank and of full alphas, with soft pixels between them.
    AlphaRuns,
}

impl Layout {
    /// The layout that generated code means by `code`. The check of `LAYOUT` keeps out codes that
    /// are newer than this crate.
    #[inline]
    pub(crate) const fn from_code(code: u8) -> Self {
        match code {
            0 | 13.. => Self::Opaque,
            1 => Self::Keyed,
            2 => Self::BitMask,
            3 => Self::AlphaPlane,
            4 => Self::OwnAlpha,
            5 => Self::Spans,
            6 => Self::Runs,
            7 => Self::Paletted,
            8 => Self::Packed,
            9 => Self::PackedKeyed,
            10 => Self::PackedWithPlane,
            11 => Self::Tiles,
            12 => Self::AlphaRuns,
        }
    }

    /// Whether its rows have no padding between them.
    #[inline]
    pub(crate) const fn is_packed(self) -> bool {
        matches!(self, Self::Packed | Self::PackedKeyed | Self::PackedWithPlane)
    }
}
