//! Cells that a game has changed, in a fixed amount of RAM.

use core::fmt;
use core::marker::PhantomData;

use super::art::{Art, known_world};
use super::cell::Cell;
use super::edits::{self, Change, Changed, Edits};
use super::kind::LayerKind;
use super::layer::{MapLayer, ToLayer};
use super::names::LayerName;
use super::whole::Map;
use crate::support::checked::range;

/// Up to `N` cells that hold another tile than they were compiled with, or none: a broken brick, a
/// taken coin. Each takes 8 bytes. They may be in any layers of any levels.
///
/// ```
/// sheet_runtime::include_map!("assets/level.tmx", pixels = rgb565);
/// use sheet_runtime::{Canvas, map::Changes};
///
/// let mut changes = Changes::<level::Layer, 16>::new();
/// changes.set(level::Layer::Ground, 0, 0, None)?;
/// assert_eq!(changes.layer(level::Layer::Ground).cell(0, 0), None);
///
/// let mut buffer = [0; 64 * 48];
/// Canvas::new(&mut buffer, 64).draw_map(&changes.map(level::MAP), 0, 0, 0);
/// # Ok::<(), sheet_runtime::map::ChangeError>(())
/// ```
#[derive(Clone)]
pub struct Changes<L, const N: usize> {
    list: [Change; N],
    len: usize,
    names: PhantomData<L>,
}

/// Why a cell could not be changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ChangeError {
    /// There is no room for another change.
    Full,
    /// The cell is outside the map, or its layer is not one of tiles.
    NoSuchCell,
}

impl<L: LayerName, const N: usize> Changes<L, N> {
    /// Makes one with no cell changed.
    #[must_use]
    pub const fn new() -> Self {
        Self { list: [Change { layer: 0, sprite: 0, cell: 0 }; N], len: 0, names: PhantomData }
    }

    /// Puts an upright tile in a cell, in place of all that it holds, or with `None` empties it.
    ///
    /// To set a cell again takes no more room, and to set it to what it was compiled with frees its room.
    /// Of a live map, give the live layer. The cells that can be changed are those of the build.
    ///
    /// # Errors
    ///
    /// Nothing is changed if there is no room, or no such cell.
    pub fn set<E: Edits>(
        &mut self,
        layer: impl ToLayer<Name = L, Edits = E>,
        x: i32,
        y: i32,
        sprite: Option<L::Sprite>,
    ) -> Result<(), ChangeError> {
        let layer = layer.to_layer();
        let table = layer.table;
        let cell = edits::position(edits::area_of::<L, E>(table), x, y);
        let cell =
            cell.filter(|_| table.kind() == LayerKind::Tiles).ok_or(ChangeError::NoSuchCell)?;
        let code = sprite.map_or(0, Cell::code_of);
        let is_loose = table.plies.iter().any(|ply| ply.cells.stored_at(x, y) != 0);
        if code == table.code(known_world::<L, E>(), x, y) && !is_loose {
            self.restore(layer, x, y);
            return Ok(());
        }
        let change = Change { layer: table.index, sprite: (code >> 3) as u16, cell };
        let (first, end) = match edits::search(self.as_slice(), table, cell) {
            Ok(found) => (found, found + 1),
            Err(_) if self.len == N => return Err(ChangeError::Full),
            Err(place) => {
                self.len += 1;
                (place, self.len)
            }
        };
        // Each later one moves up a place.
        let moved = self.list.iter_mut().take(end).skip(first);
        moved.fold(change, |earlier, slot| core::mem::replace(slot, earlier));
        Ok(())
    }

    /// Gives a cell back what it was compiled with.
    pub fn restore<E: Edits>(&mut self, layer: impl ToLayer<Name = L, Edits = E>, x: i32, y: i32) {
        let table = layer.to_layer().table;
        let Some(cell) = edits::position(edits::area_of::<L, E>(table), x, y) else { return };
        let Ok(found) = edits::search(self.as_slice(), table, cell) else { return };
        let mut moved = self.list.iter_mut().take(self.len).skip(found).rev();
        if let Some(&mut last) = moved.next() {
            moved.fold(last, |later, slot| core::mem::replace(slot, later));
            self.len -= 1;
        }
    }

    /// Gives every cell back what it was compiled with.
    pub const fn clear(&mut self) {
        self.len = 0;
    }

    /// Returns the number of changed cells.
    #[must_use]
    pub const fn len(&self) -> usize {
        self.len
    }

    /// Tells whether no cell is changed.
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Returns a map as it now is, to draw or to ask as any other.
    #[must_use]
    pub const fn map<A: Art>(&self, map: Map<L, A>) -> Map<L, Changed<'_, A>> {
        Map { table: map.table, edits: Changed(self.as_slice(), map.edits), names: PhantomData }
    }

    /// Returns a layer as it now is.
    #[must_use]
    pub fn layer<E: Edits>(
        &self,
        layer: impl ToLayer<Name = L, Edits = E>,
    ) -> MapLayer<L, Changed<'_, E::Art>> {
        let MapLayer { table, name, edits } = layer.to_layer();
        MapLayer { table, name, edits: Changed(self.as_slice(), edits.art()) }
    }

    const fn as_slice(&self) -> &[Change] {
        range(&self.list, 0, self.len)
    }
}

impl<L: LayerName, const N: usize> Default for Changes<L, N> {
    fn default() -> Self {
        Self::new()
    }
}

impl<L, const N: usize> fmt::Debug for Changes<L, N> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Changes").field("len", &self.len).finish_non_exhaustive()
    }
}

impl fmt::Display for ChangeError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Full => "there is no room for another changed cell",
            Self::NoSuchCell => "the layer has no such cell",
        })
    }
}

impl core::error::Error for ChangeError {}
