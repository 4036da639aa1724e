//! Drawing a map on a canvas.

use super::canvas::Canvas;
use super::effects::Effects;
use super::format::{Color, Format};
use super::image::ToImage;
use super::options::DrawOptions;
use super::paint;
use crate::map::__private::{LayerTable, tiles_in_view};
use crate::map::{LayerId, Map, Tile};
use crate::traits::SpriteId;

impl<C: Color> Canvas<'_, C> {
    /// Draws a map's visible tile and image layers, with the top left of its picture at (`x`, `y`).
    ///
    /// Animated tiles show as they are `now_ms` after the start. A layer with parallax goes at
    /// (`x`, `y`) times its factors. Neither objects nor the background colour are drawn. It visits
    /// only the cells in view, so the map's size costs no time.
    pub fn draw_map<L>(&mut self, _map: &Map<L>, x: i32, y: i32, now_ms: u32)
    where
        L: LayerId<Sprite: ToImage<Format: Format<Color = C>>>,
    {
        for layer in L::DRAWN {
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
        self.draw_table::<L>(layer.table(), x, y, now_ms);
    }

    /// Draws one tile in its place, flipped or turned as it is: an object's, or one in view.
    ///
    /// No layer's opacity or tint applies.
    pub fn draw_tile<S>(&mut self, tile: Tile<S>)
    where
        S: SpriteId + ToImage<Format: Format<Color = C>>,
    {
        let sprite = tile.sprite();
        let (x, y) = tile.position();
        if tile.cell().swaps_axes() {
            let effects = Effects::new().with_orientation(tile.orientation());
            self.draw_with_effects(sprite, x, y, DrawOptions::new(), effects);
        } else {
            paint::draw_flipped(&mut self.surface, &sprite.to_image(), x, y, tile.flip());
        }
    }

    /// It is kept out of line, so that a program has one copy for each map.
    #[inline(never)]
    fn draw_table<L>(&mut self, layer: &'static LayerTable, x: i32, y: i32, now_ms: u32)
    where
        L: LayerId<Sprite: ToImage<Format: Format<Color = C>>>,
    {
        let tiles = tiles_in_view::<L>(layer, x, y, self.surface.visible.rect(), now_ms);
        tiles.visit_all(move |tile| self.draw_of_layer::<L>(layer, tile));
    }

    /// Draws a tile in the quickest way that suits it. The ways that no tile of this map needs are
    /// not compiled.
    #[inline(always)]
    fn draw_of_layer<L>(&mut self, layer: &LayerTable, tile: &Tile<L::Sprite>)
    where
        L: LayerId<Sprite: ToImage<Format: Format<Color = C>>>,
    {
        let sprite = tile.sprite();
        let image = sprite.to_image();
        let (x, y) = tile.position();
        let effects =
            || Effects::new().with_opacity(layer.opacity).with_orientation(tile.orientation());

        if const { L::MAP.uses.tint }
            && let Some(tint) = layer.tint
        {
            self.draw_multiplied(&image, x, y, effects(), tint);
        } else if const { L::MAP.uses.opacity || L::MAP.uses.swapped_axes }
            && (layer.opacity != u8::MAX || tile.cell().swaps_axes())
        {
            self.draw_with_effects(image, x, y, DrawOptions::new(), effects());
        } else if const { L::MAP.uses.flips } && !tile.cell().is_upright() {
            paint::draw_flipped(&mut self.surface, &image, x, y, tile.flip());
        } else if !paint::cells::try_draw(&mut self.surface, &image, x, y) {
            self.decode_tile(sprite, x, y);
        }
    }

    /// It is kept out of line, so that only the tiles that come here put a whole image together.
    #[inline(never)]
    fn decode_tile<S: ToImage<Format: Format<Color = C>>>(&mut self, sprite: S, x: i32, y: i32) {
        paint::draw(&mut self.surface, &sprite.to_image(), x, y);
    }
}
