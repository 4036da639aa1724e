//! Drawing the cells in view of one row of an orthogonal layer.

use core::ops::Range;

use super::art::{Art, TileSprite, world_of};
use super::names::LayerName;
use super::tables::animations::Clock;
use super::tables::cells::Stretch;
use super::tables::layer::LayerTable;
use super::tiles::in_cell;
use super::walk::Place;
use crate::canvas::buffer::Canvas;
use crate::canvas::cell_row::CellRow;
use crate::format::{Color, Format, cast};
use crate::geometry::rect::Rect;
use crate::image::layout::Layout;
use crate::image::value::ToImage;
use crate::support::checked::{at, require};

type FormatOf<L> = <<L as LayerName>::Sprite as ToImage>::Format;

impl<C: Color> Canvas<'_, C> {
    /// Draws `count` cells from the one at `first`, less those whose bit of `covered` is set.
    #[inline(always)]
    pub(super) fn draw_row<L, A: Art>(
        &mut self,
        art: A,
        (layer, reach): (&LayerTable, Rect),
        (first, count): (Place, i32),
        covered: &[u8],
        clock: &mut Clock,
    ) where
        L: LayerName<Sprite: ToImage<Format: Format<Color = C>>>,
    {
        let world = world_of::<L>(&art);
        let (width, height) = world.grid(layer.grid).cell_size;
        let (left, top) = first.corner;
        let are_plain =
            !layer.is_shaded(world) && (reach.w as i32, reach.h as i32) == (width, height);
        let row = if are_plain {
            CellRow::new::<FormatOf<L>>(&self.surface, (top, reach.y), height)
        } else {
            None
        };

        let start = layer.cells.position(first.column_and_row);
        let end = start.wrapping_add(count as usize);
        let mut along = 0;
        // Each stretch ends at a covered cell, or with the row.
        while along < count as usize {
            let stop =
                if covered.is_empty() { end } else { first_set(covered, start + along..end) };
            let Some(cells) = layer.cells.stretch(world, start..stop) else { return };
            while let Some((found, stored)) = cells.next_filled(world, along) {
                along = found + 1;
                let corner = (left.wrapping_add(found as i32 * width), top);
                let (code, place) = (layer.cells.code_of(stored), Place { corner, ..first });
                let Some(tile) = in_cell::<L, A>(art, code, place, &world.shifts, clock) else {
                    continue;
                };
                if let Some(row) = &row
                    && (!world.uses.turns() || tile.cell.is_upright())
                    && let layout @ (Layout::Opaque | Layout::Keyed) =
                        tile.shown.tile_image().layout
                {
                    if layout == Layout::Opaque && row.is_uncut(tile.position.0, width) {
                        let next = self.fill_cells::<L, A>(
                            art,
                            layer,
                            (row, tile.position.0),
                            (cells, found),
                            clock,
                        );
                        if next > found {
                            along = next;
                            continue;
                        }
                    }
                    if CellRow::COPIES {
                        let down = tile.position.1.wrapping_sub(top);
                        self.copy_in_row::<L, A>(row, tile.shown, (tile.position.0, down));
                        continue;
                    }
                }
                self.draw_of_layer::<L, _>(art, layer, tile.shown, tile.cell, tile.position);
            }
            along = stop.wrapping_sub(start) + 1;
        }
    }

    /// Draws cells from the one that is at `along` and `left`, for as long as each is uncut and an
    /// upright opaque tile fills it. Returns the first that it didn't draw.
    ///
    /// Most of a map is such tiles, and alone, their loop has all of a small chip's registers.
    #[inline(never)]
    fn fill_cells<L, A: Art>(
        &mut self,
        art: A,
        layer: &LayerTable,
        (row, left): (&CellRow, i32),
        (cells, mut along): (Stretch, usize),
        clock: &mut Clock,
    ) -> usize
    where
        L: LayerName<Sprite: ToImage<Format: Format<Color = C>>>,
    {
        let world = world_of::<L>(&art);
        let cell_size = world.grid(layer.grid).cell_size;
        let Some(mut filler) = row.filler(&mut self.surface, left, cell_size) else { return along };
        let mut fill = |along| {
            require(filler.has_room())?;
            let code = layer.cells.code_of(cells.get(world, along)?);
            let nowhere = Place { corner: (0, 0), column_and_row: (0, 0) };
            let tile = in_cell::<L, A>(art, code, nowhere, &world.shifts, clock)?;
            require(!world.uses.turns() || tile.cell.is_upright())?;
            let image = tile.shown.tile_image();
            require(image.layout == Layout::Opaque)?;
            // It lies within its cell, so if it has as many pixels, it fills that.
            let pixels = cast::words(image.data);
            require(!pixels.is_empty())?;
            filler.put(pixels)
        };
        while fill(along).is_some() {
            along += 1;
        }
        along
    }

    /// It is out of line for the sake of registers too.
    #[inline(never)]
    fn copy_in_row<L, A: Art>(
        &mut self,
        row: &CellRow,
        sprite: A::Sprite<L::Sprite>,
        place: (i32, i32),
    ) where
        L: LayerName<Sprite: ToImage<Format: Format<Color = C>>>,
    {
        row.copy(&mut self.surface, &sprite.tile_image(), place);
    }
}

/// The first of some bits that is set, or else their end. A byte's low bit comes first.
#[inline(never)]
fn first_set(bytes: &[u8], Range { start: mut bit, end }: Range<usize>) -> usize {
    while bit < end {
        match at(bytes, bit / 8) >> (bit % 8) {
            0 => bit = (bit | 7) + 1,
            later if later & 1 == 0 => bit += 1,
            _ => return bit,
        }
    }
    end
}
