//! Whether a map is seen as it was compiled, or with some cells changed.

use core::fmt::Debug;

use super::tables::layer::LayerTable;
use crate::support::sealed::Sealed;

/// [`Unchanged`] or [`Changed`]: the `E` of a [`Map`](super::Map). Sealed.
///
/// It is part of the type, so that a program which changes no cell links no code for that.
pub trait Edits: Copy + Debug + Sealed {
    #[doc(hidden)]
    const ANY: bool;

    #[doc(hidden)]
    fn list(&self) -> &[Change];
}

/// A map as it was compiled.
#[derive(Clone, Copy, Debug)]
pub struct Unchanged;

/// A map under some [`Changes`](super::Changes).
#[derive(Clone, Copy, Debug)]
pub struct Changed<'a>(pub(super) &'a [Change]);

impl Sealed for Unchanged {}
impl Edits for Unchanged {
    const ANY: bool = false;

    #[inline]
    fn list(&self) -> &[Change] {
        &[]
    }
}

impl Sealed for Changed<'_> {}
impl Edits for Changed<'_> {
    const ANY: bool = true;

    #[inline]
    fn list(&self) -> &[Change] {
        self.0
    }
}

/// What one cell now holds. A list of them is sorted by their keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    pub(super) layer: u16,
    /// The sprite's index plus 1, or 0 for nothing.
    pub(super) sprite: u16,
    /// The cell's position in its grid, row by row.
    pub(super) cell: u32,
}

/// The position of a cell in a layer's grid, if it is inside.
#[inline]
pub(super) fn position(layer: &LayerTable, x: i32, y: i32) -> Option<u32> {
    let area = layer.grid.area;
    let (column, row) = (x.wrapping_sub(area.x) as u32, y.wrapping_sub(area.y) as u32);
    let is_inside = column < area.w && row < area.h;
    row.checked_mul(area.w)?.checked_add(column).filter(|_| is_inside)
}

/// Where a cell's change is in a list, or else where it would go.
pub(super) fn search(list: &[Change], layer: &LayerTable, cell: u32) -> Result<usize, usize> {
    list.binary_search_by_key(&(layer.index, cell), |change| (change.layer, change.cell))
}

/// The code that a cell has been given, if it has been changed.
#[inline]
pub(super) fn code<E: Edits>(edits: &E, layer: &LayerTable, x: i32, y: i32) -> Option<u32> {
    if !E::ANY {
        return None;
    }
    let found = search(edits.list(), layer, position(layer, x, y)?).ok()?;
    Some(u32::from(edits.list().get(found)?.sprite) << 3)
}

/// Whether a cell has been changed in any of `count` rows from `y`.
#[inline]
pub(super) fn touch<E: Edits>(edits: &E, layer: &LayerTable, y: i32, count: u32) -> bool {
    let area = layer.grid.area;
    let Some(first) = position(layer, area.x, y).filter(|_| E::ANY) else { return false };
    let (Ok(next) | Err(next)) = search(edits.list(), layer, first);
    edits.list().get(next).is_some_and(|change| {
        change.layer == layer.index && change.cell - first < area.w.saturating_mul(count)
    })
}
