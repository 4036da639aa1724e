//! What generic code may ask of any sheet's sprites.

use core::fmt::{self, Debug, Display};
use core::hash::Hash;

use super::frame::Frame;
use crate::geometry::rect::Rect;

/// Implemented by every generated `Sprite` enum, for code that works with any sheet.
///
/// ```
/// use sheet_runtime::SpriteId;
///
/// fn widest<S: SpriteId>() -> Option<S> {
///     S::ALL.iter().copied().max_by_key(|sprite| sprite.frame().size().0)
/// }
/// # sheet_runtime::include_sheet!("assets/atlas.xml");
/// assert_eq!(widest(), Some(atlas::Sprite::Ship));
/// ```
pub trait SpriteId: Copy + Ord + Hash + Debug + Display + 'static {
    /// Every sprite, in file order.
    const ALL: &'static [Self];

    /// Returns its position in [`ALL`](Self::ALL), which changes when the atlas does.
    fn index(self) -> usize;

    /// Returns its name in the atlas.
    fn name(self) -> &'static str;

    /// Finds the first sprite with exactly this name.
    fn from_name(name: &str) -> Option<Self>;

    /// Returns all that the atlas says about it.
    fn frame(self) -> Frame;

    /// Returns the sprite at a position in [`ALL`](Self::ALL).
    #[must_use]
    fn from_index(index: usize) -> Option<Self> {
        Self::ALL.get(index).copied()
    }

    /// Returns its stored pixels' place on the page.
    fn rect(self) -> Rect {
        self.frame().rect()
    }
}

/// The error of parsing a generated enum from a name that the sheet doesn't have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct UnknownName;

impl Display for UnknownName {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("the sheet has nothing by that name")
    }
}

impl core::error::Error for UnknownName {}
