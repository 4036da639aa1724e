//! Drawing a map on a canvas.

use super::art::{Art, known_world, world_of};
use super::edits::{self, Edits};
use super::layer::ToLayer;
use super::names::LayerName;
use super::tables::WorldTable;
use super::tables::animations::Clock;
use super::tables::layer::{Content, LayerTable};
use super::tiles::Cursor;
use super::walk::Place;
use super::whole::Map;
use crate::canvas::buffer::Canvas;
use crate::format::{Color, Format};
use crate::geometry::rect::Rect;
use crate::image::value::ToImage;

impl<C: Color> Canvas<'_, C> {
    /// Draws a map's visible tile and image layers, with the top left of its picture at (`x`, `y`).
    ///
    /// Animated tiles show as they are `now_ms` after the start. Parallax counts from the centre of
    /// a screen that is the buffer's size: for strips, see [`draw_map_in_view`]. Neither objects
    /// nor the background colour are drawn. It visits only the cells in view, so the map's size
    /// costs no time, and it leaves out most of those that a higher layer's opaque tile covers.
    ///
    /// [`draw_map_in_view`]: Self::draw_map_in_view
    pub fn draw_map<L, E: Edits>(&mut self, map: &Map<L, E>, x: i32, y: i32, now_ms: u32)
    where
        L: LayerName<Sprite: ToImage<Format: Format<Color = C>>>,
    {
        self.draw_map_in_view(map, x, y, self.whole_view(), now_ms);
    }

    /// Like [`draw_map`](Self::draw_map), with parallax that counts from the centre of `view`.
    ///
    /// That is the whole screen for a canvas that is a strip of it, or one player's part of a split
    /// screen. It clips nothing.
    #[inline(always)]
    pub fn draw_map_in_view<L, E: Edits>(
        &mut self,
        map: &Map<L, E>,
        x: i32,
        y: i32,
        view: Rect,
        now_ms: u32,
    ) where
        L: LayerName<Sprite: ToImage<Format: Format<Color = C>>>,
    {
        // A changed cell may be in a layer that was compiled with none.
        let takes_all = E::ANY || E::Art::IS_LIVE;
        for layer in if takes_all { map.tables() } else { map.table.drawn } {
            if !takes_all || layer.is_visible {
                let (x, y) = layer.map_position(known_world::<L, E>(), x, y, view);
                let skips_covered = edits::leave_covers(&map.edits, layer);
                self.draw_table::<L, E>(layer, map.edits, (x, y), now_ms, skips_covered);
            }
        }
    }

    /// Draws one layer as [`draw_map`](Self::draw_map) would, even if it is hidden.
    ///
    /// Your own sprites can then go between two layers. An object layer draws nothing.
    #[inline]
    pub fn draw_layer<L>(&mut self, layer: L, x: i32, y: i32, now_ms: u32)
    where
        L: ToLayer<Name: LayerName<Sprite: ToImage<Format: Format<Color = C>>>>,
    {
        self.draw_layer_in_view(layer, x, y, self.whole_view(), now_ms);
    }

    /// Draws one layer as [`draw_map_in_view`](Self::draw_map_in_view) would, even if it is hidden.
    #[inline(always)]
    pub fn draw_layer_in_view<L>(&mut self, layer: L, x: i32, y: i32, view: Rect, now_ms: u32)
    where
        L: ToLayer<Name: LayerName<Sprite: ToImage<Format: Format<Color = C>>>>,
    {
        let layer = layer.to_layer();
        let (x, y) = layer.map_position(x, y, view);
        self.draw_table::<L::Name, _>(layer.table, layer.edits, (x, y), now_ms, false);
    }

    /// Draws the visible tile objects of a map's visible layers, in the editor's order, as
    /// [`draw_tile`](Self::draw_tile) would. They go over all that has been drawn.
    ///
    /// To leave some out, or to name the view for parallax, draw what [`Map::object_tiles`] gives.
    pub fn draw_objects<L, E: Edits>(&mut self, map: &Map<L, E>, x: i32, y: i32, now_ms: u32)
    where
        L: LayerName<Sprite: ToImage<Format: Format<Color = C>>>,
    {
        for (_, tile) in map.object_tiles(x, y, self.whole_view(), now_ms) {
            self.draw_tile(tile);
        }
    }

    /// It leaves out the origin, so that a layer doesn't move from one strip to the next.
    #[inline(always)]
    pub(super) fn whole_view(&self) -> Rect {
        Rect { x: 0, y: 0, ..self.bounds() }
    }

    /// (`x`, `y`) is after parallax. It is kept out of line, so that a program has one copy for all
    /// the levels of a world. With `skips_covered`, the layers above it must be drawn next.
    #[inline(never)]
    fn draw_table<L, E: Edits>(
        &mut self,
        layer: &'static LayerTable,
        edits: E,
        (x, y): (i32, i32),
        now_ms: u32,
        skips_covered: bool,
    ) where
        L: LayerName<Sprite: ToImage<Format: Format<Color = C>>>,
    {
        let mut tiles = Cursor::<L, E>::new(layer, edits, (x, y), self.surface.visible.rect());
        let mut clock = Clock::new(now_ms);
        let art = edits.art();
        let world = world_of::<L>(&art);
        let covered = if world.uses.covered_cells && skips_covered { layer.covered } else { &[] };
        // A row at a time takes far fewer instructions to pass an empty cell.
        if let Some(reach) = reach_of_rows(world, layer) {
            while tiles.walk.next_line(world) {
                if edits::touch::<L, E>(&edits, layer, tiles.walk.row(), 1) {
                    while let Some(tile) = tiles.next_in_line(&mut clock) {
                        self.draw_of_layer::<L, _>(
                            art,
                            layer,
                            tile.shown,
                            tile.cell,
                            tile.position,
                        );
                    }
                    continue;
                }
                let (mut first, mut count) = tiles.walk.take_row(world);
                if E::ANY {
                    (first, count) = stored_part(world, layer, first, count);
                }
                self.draw_row::<L, _>(art, (layer, reach), (first, count), covered, &mut clock);
            }
            if !world.uses.loose_tiles {
                return;
            }
        }
        while let Some(tile) = tiles.next(&mut clock) {
            if world.uses.loose_tiles && tile.opacity != u8::MAX {
                self.draw_faded(layer, tile);
            } else {
                self.draw_of_layer::<L, _>(art, layer, tile.shown, tile.cell, tile.position);
            }
        }
    }
}

/// The reach of a layer's tiles, if they can be drawn a row at a time, from left to right.
#[inline(always)]
fn reach_of_rows(world: &WorldTable, layer: &LayerTable) -> Option<Rect> {
    let Content::Tiles { reach } = layer.content else { return None };
    let grid = world.grid(layer.grid);
    let can_overlap = reach.w > grid.cell_size.0 as u32;
    let is_orthogonal = !grid.is_isometric() && grid.stagger.is_none();
    (is_orthogonal && !(grid.order.goes_left() && can_overlap)).then_some(reach)
}

/// Those of `count` cells of a row that a layer stores. One that has changes is walked past them.
#[inline(always)]
fn stored_part(world: &WorldTable, layer: &LayerTable, first: Place, count: i32) -> (Place, i32) {
    let Place { corner, column_and_row: (x, y) } = first;
    let Some(part) = layer.cells.area.intersection(Rect::new(x, y, count as u32, 1)) else {
        return (first, 0);
    };
    let moved = part.x.wrapping_sub(x).wrapping_mul(world.grid(layer.grid).cell_size.0);
    let corner = (corner.0.wrapping_add(moved), corner.1);
    (Place { corner, column_and_row: (part.x, y) }, part.w as i32)
}
