//! Whether a map is seen as it was compiled, or with some cells changed.

use core::fmt::Debug;

use super::art::Art;
use super::names::LayerName;
use super::tables::layer::LayerTable;
use crate::geometry::rect::Rect;
use crate::support::checked::get_or;
use crate::support::sealed::Sealed;

/// [`Unchanged`], [`Saved`](crate::live::Saved) or [`Changed`]: the `E` of a [`Map`](super::Map). Sealed.
///
/// It is part of the type, so that a program which changes no cell links no code for that.
pub trait Edits: Copy + Debug + Sealed {
    /// What lies under any changed cells.
    type Art: Art;

    #[doc(hidden)]
    const ANY: bool;

    #[doc(hidden)]
    fn list(&self) -> &[Change];

    #[doc(hidden)]
    fn art(self) -> Self::Art;
}

/// A map as it was compiled.
#[derive(Clone, Copy, Debug)]
pub struct Unchanged;

/// A map under some [`Changes`](super::Changes).
#[derive(Clone, Copy, Debug)]
pub struct Changed<'a, A = Unchanged>(pub(super) &'a [Change], pub(super) A);

impl Sealed for Unchanged {}
impl Edits for Unchanged {
    type Art = Self;
    const ANY: bool = false;

    #[inline]
    fn list(&self) -> &[Change] {
        &[]
    }

    #[inline(always)]
    fn art(self) -> Self {
        self
    }
}

impl<A> Sealed for Changed<'_, A> {}
impl<A: Art> Edits for Changed<'_, A> {
    type Art = A;
    const ANY: bool = true;

    #[inline]
    fn list(&self) -> &[Change] {
        self.0
    }

    #[inline(always)]
    fn art(self) -> A {
        self.1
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

/// The cells of a layer that can be changed. They are those of the build, so that a change stays
/// where it is when a save resizes the map.
#[inline(always)]
pub(super) fn area_of<L: LayerName, E: Edits>(layer: &LayerTable) -> Rect {
    let built = if E::Art::IS_LIVE { get_or(L::TABLES, layer.index.into(), layer) } else { layer };
    built.grid.area
}

/// The position of a cell in that area, if it is inside.
#[inline]
pub(super) fn position(area: Rect, x: i32, y: i32) -> Option<u32> {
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
pub(super) fn code<L: LayerName, E: Edits>(
    edits: &E,
    layer: &LayerTable,
    x: i32,
    y: i32,
) -> Option<u32> {
    if !E::ANY || (E::Art::IS_LIVE && !layer.grid.area.contains(x, y)) {
        return None;
    }
    let found = search(edits.list(), layer, position(area_of::<L, E>(layer), x, y)?).ok()?;
    Some(u32::from(edits.list().get(found)?.sprite) << 3)
}

/// Whether all that covered a layer's cells when it was compiled is sure to be there still.
#[inline(always)]
pub(super) fn leave_covers<E: Edits>(edits: &E, layer: &LayerTable) -> bool {
    !E::Art::IS_LIVE && edits.list().last().is_none_or(|change| change.layer <= layer.index)
}

/// Whether a cell has been changed in any of `count` rows from `y`.
#[inline]
pub(super) fn touch<L: LayerName, E: Edits>(
    edits: &E,
    layer: &LayerTable,
    y: i32,
    count: u32,
) -> bool {
    let area = area_of::<L, E>(layer);
    let Some(first) = position(area, area.x, y).filter(|_| E::ANY) else { return false };
    let (Ok(next) | Err(next)) = search(edits.list(), layer, first);
    edits.list().get(next).is_some_and(|change| {
        change.layer == layer.index && change.cell - first < area.w.saturating_mul(count)
    })
}
