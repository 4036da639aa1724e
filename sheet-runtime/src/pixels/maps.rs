//! Drawing a map on a canvas.

use super::canvas::Canvas;
use super::effects::Effects;
use super::format::{Color, Format};
use super::image::ToImage;
use super::options::DrawOptions;
use super::paint::cells::CellRow;
use super::{decode, paint};
use crate::map::__private::LayerTable;
use crate::map::{Cell, LayerId, Map, Row, Tile, tiles_at};
use crate::rect::Rect;
use crate::traits::SpriteId;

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

    /// Draws one tile in its place, flipped or turned as it is: an object's, or one in view.
    ///
    /// An object's is also stretched, rotated, faded and tinted as in Tiled, with no smoothing.
    // Where it is inlined, a map whose objects are all plain links no code for the rest.
    #[inline(always)]
    pub fn draw_tile<S>(&mut self, tile: Tile<S>)
    where
        S: SpriteId + ToImage<Format: Format<Color = C>>,
    {
        let sprite = tile.sprite();
        let (x, y) = tile.position();
        if let Some(stance) = tile.stance {
            self.draw_in_stance(&sprite.to_image(), x, y, tile.orientation(), stance);
        } else if tile.cell().swaps_axes() {
            let effects = Effects::new().with_orientation(tile.orientation());
            self.draw_with_effects(sprite, x, y, DrawOptions::new(), effects);
        } else {
            paint::draw_flipped(&mut self.surface, &sprite.to_image(), x, y, tile.flip());
        }
    }

    /// (`x`, `y`) is after parallax. It is kept out of line, so that a program has one copy for
    /// each map.
    #[inline(never)]
    fn draw_table<L>(&mut self, layer: &'static LayerTable, x: i32, y: i32, now_ms: u32)
    where
        L: LayerId<Sprite: ToImage<Format: Format<Color = C>>>,
    {
        let mut tiles = tiles_at::<L>(layer, x, y, self.surface.visible.rect(), now_ms);
        let is_copied = const { decode::stores_words::<<L::Sprite as ToImage>::Format>() }
            && (const { !L::MAP.uses.tint } || layer.tint.is_none())
            && (const { !L::MAP.uses.opacity } || layer.opacity == u8::MAX);
        if is_copied
            && let Some(reach) = layer.reach_of_rows(L::MAP)
            && CellRow::suits(reach)
        {
            while let Some(row) = tiles.next_row() {
                self.draw_row(layer, reach, row);
            }
        } else {
            for tile in tiles {
                self.draw_of_layer::<L>(layer, tile.sprite(), tile.cell(), tile.position());
            }
        }
    }

    /// Draws each tile of a row in the quickest way that suits it.
    #[inline(never)]
    fn draw_row<L>(&mut self, layer: &LayerTable, reach: Rect, row: Row<'_, L>)
    where
        L: LayerId<Sprite: ToImage<Format: Format<Color = C>>>,
    {
        let Some(cells) = CellRow::new(&self.surface, row.top(), L::MAP.cell_size, reach) else {
            return;
        };
        row.visit(move |tile| {
            let (x, y) = tile.position();
            let sprite = tile.sprite();
            let width = L::MAP.cell_size.0 as usize;
            let is_upright = const { !L::MAP.uses.flips && !L::MAP.uses.swapped_axes }
                || tile.cell().is_upright();
            let is_drawn = is_upright
                && (cells.try_whole(&mut self.surface, &sprite.to_image(), x, width)
                    || self.try_part(&cells, sprite, x, y));
            if !is_drawn {
                self.draw_of_layer::<L>(layer, sprite, tile.cell(), (x, y));
            }
        });
    }

    /// It is kept out of line, so that only the tiles that come here look up where their pixels are.
    #[inline(never)]
    fn try_part<S>(&mut self, cells: &CellRow, sprite: S, x: i32, y: i32) -> bool
    where
        S: ToImage<Format: Format<Color = C>>,
    {
        cells.try_part(&mut self.surface, &sprite.to_image(), x, y)
    }

    /// Draws any tile. The ways that no tile of this map needs are not compiled.
    #[inline(never)]
    fn draw_of_layer<L>(
        &mut self,
        layer: &LayerTable,
        sprite: L::Sprite,
        cell: Cell<L::Sprite>,
        (x, y): (i32, i32),
    ) where
        L: LayerId<Sprite: ToImage<Format: Format<Color = C>>>,
    {
        let image = sprite.to_image();
        let effects =
            || Effects::new().with_opacity(layer.opacity).with_orientation(cell.orientation());

        if const { L::MAP.uses.tint }
            && let Some(tint) = layer.tint
        {
            self.draw_multiplied(&image, x, y, effects(), tint);
        } else if const { L::MAP.uses.opacity || L::MAP.uses.swapped_axes }
            && (layer.opacity != u8::MAX || cell.swaps_axes())
        {
            self.draw_with_effects(image, x, y, DrawOptions::new(), effects());
        } else if const { L::MAP.uses.flips } && !cell.is_upright() {
            paint::draw_flipped(&mut self.surface, &image, x, y, cell.flip());
        } else {
            paint::draw(&mut self.surface, &image, x, y);
        }
    }
}
