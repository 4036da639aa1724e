//! Drawing a map on a canvas.

use core::ops::Range;

use super::layer::LayerId;
use super::tables::LayerTable;
use super::tables::animations::Clock;
use super::tables::cells::visit_filled;
use super::walk::{Found, Place, Walk};
use super::whole::Map;
use crate::canvas::buffer::Canvas;
use crate::canvas::route;
use crate::format::{Color, Format};
use crate::geometry::rect::Rect;
use crate::image::value::ToImage;
use crate::image::window::shown;

impl<C: Color> Canvas<'_, C> {
    /// Draws a map's visible tile and image layers, with the top left of its picture at (`x`, `y`).
    ///
    /// Animated tiles show as they are `now_ms` after the start. Parallax counts from the centre of
    /// a screen that is the buffer's size: for strips, see [`draw_map_in_view`]. Neither objects
    /// nor the background colour are drawn. It visits only the cells in view, so the map's size
    /// costs no time.
    ///
    /// [`draw_map_in_view`]: Self::draw_map_in_view
    pub fn draw_map<L>(&mut self, map: &Map<L>, x: i32, y: i32, now_ms: u32)
    where
        L: LayerId<Sprite: ToImage<Format: Format<Color = C>>>,
    {
        self.draw_map_in_view(map, x, y, self.whole_view(), now_ms);
    }

    /// Like [`draw_map`](Self::draw_map), with parallax that counts from the centre of `view`.
    ///
    /// That is the whole screen for a canvas that is a strip of it, or one player's part of a split
    /// screen. It clips nothing.
    #[inline(always)]
    pub fn draw_map_in_view<L>(&mut self, _map: &Map<L>, x: i32, y: i32, view: Rect, now_ms: u32)
    where
        L: LayerId<Sprite: ToImage<Format: Format<Color = C>>>,
    {
        for layer in L::DRAWN {
            let (x, y) = layer.map_position(L::MAP, x, y, view);
            self.draw_table::<L>(layer, x, y, now_ms);
        }
    }

    /// Draws one layer as [`draw_map`](Self::draw_map) would, even if it is hidden.
    ///
    /// Your own sprites can then go between two layers. An object layer draws nothing.
    #[inline]
    pub fn draw_layer<L>(&mut self, layer: L, x: i32, y: i32, now_ms: u32)
    where
        L: LayerId<Sprite: ToImage<Format: Format<Color = C>>>,
    {
        self.draw_layer_in_view(layer, x, y, self.whole_view(), now_ms);
    }

    /// Draws one layer as [`draw_map_in_view`](Self::draw_map_in_view) would, even if it is hidden.
    #[inline(always)]
    pub fn draw_layer_in_view<L>(&mut self, layer: L, x: i32, y: i32, view: Rect, now_ms: u32)
    where
        L: LayerId<Sprite: ToImage<Format: Format<Color = C>>>,
    {
        let (x, y) = layer.table().map_position(L::MAP, x, y, view);
        self.draw_table::<L>(layer.table(), x, y, now_ms);
    }

    /// It leaves out the origin, so that a layer doesn't move from one strip to the next.
    #[inline(always)]
    fn whole_view(&self) -> Rect {
        Rect { x: 0, y: 0, ..self.bounds() }
    }

    /// (`x`, `y`) is after parallax. It is kept out of line, so that a program has one copy for
    /// each map.
    #[inline(never)]
    fn draw_table<L>(&mut self, layer: &'static LayerTable, x: i32, y: i32, now_ms: u32)
    where
        L: LayerId<Sprite: ToImage<Format: Format<Color = C>>>,
    {
        let mut walk = Walk::new(L::MAP, layer, x, y, self.surface.visible.rect());
        let mut clock = Clock::new(now_ms);
        // A row at a time takes far fewer instructions to pass an empty cell.
        if let Some(reach) = layer.reach_of_rows(L::MAP) {
            while let Some((first, bytes)) = walk.next_row(L::MAP, &layer.cells) {
                let rows = self.rows_of_whole_cells::<L>(layer, reach, first.corner.1);
                self.draw_row::<L>(layer, (first, bytes), rows, &mut clock);
            }
            return;
        }
        while let Some(found) = walk.next_filled(L::MAP, &layer.cells)
            && let Some(tile) = found.tile(L::MAP, walk.is_of_image(L::MAP), &mut clock)
        {
            self.draw_of_layer::<L>(layer, tile.shown, tile.cell, tile.position);
        }
    }

    /// The visible rows of the cells at `top`, if a tile that fills one can be copied as it is.
    ///
    /// A strip shows so few rows of a tile that clipping each would cost as much as copying it.
    #[inline(always)]
    fn rows_of_whole_cells<L: LayerId>(
        &self,
        layer: &LayerTable,
        reach: Rect,
        top: i32,
    ) -> Option<Range<usize>> {
        let (width, height) = L::MAP.cell_size;
        if layer.is_shaded(L::MAP) || (reach.w, reach.h) != (width as u32, height as u32) {
            return None;
        }
        let height = height.try_into().ok()?;
        shown(top.wrapping_add(reach.y), height, self.surface.visible.rows(), false)
    }

    /// Draws the cells that are stored as `bytes`, from the one at `first`.
    #[inline(never)]
    fn draw_row<L>(
        &mut self,
        layer: &LayerTable,
        (first, bytes): (Place, &[u8]),
        rows: Option<Range<usize>>,
        clock: &mut Clock,
    ) where
        L: LayerId<Sprite: ToImage<Format: Format<Color = C>>>,
    {
        visit_filled(
            bytes,
            layer.cells.width,
            // Out of line, this leaves a small chip's registers to the loop over the cells.
            #[inline(never)]
            move |along, stored| {
                let left = first.corner.0.wrapping_add(along * L::MAP.cell_size.0);
                let place = Place { corner: (left, first.corner.1), ..first };
                let found = Found { code: layer.cells.code_of(stored), place };
                let Some(tile) = found.tile::<L::Sprite>(L::MAP, false, clock) else { return };
                if let Some(rows) = rows.clone()
                    && (!L::MAP.uses.turns() || tile.cell.is_upright())
                    && let Some(image) = tile.shown.to_image().if_it_fills(L::MAP.cell_size)
                {
                    route::cell(&mut self.surface, &image, tile.position, rows);
                } else {
                    self.draw_of_layer::<L>(layer, tile.shown, tile.cell, tile.position);
                }
            },
        );
    }
}
