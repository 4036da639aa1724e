//! Drawing a map whose tiles are in a bundle.

use super::edits::{Edits, Unchanged};
use super::layer::ToLayer;
use super::names::LayerName;
use super::tables::animations::Clock;
use super::tile::Tile;
use super::tiles::Cursor;
use super::whole::Map;
use crate::canvas::buffer::Canvas;
use crate::external::{Error, External, Module, Storage, ToPicture};
use crate::format::{Color, Format, Gray8};
use crate::geometry::rect::Rect;
use crate::sheet::sprite::SpriteId;

/// These need the feature `maps`.
impl<M: Module, S: Storage> External<'_, M, S> {
    /// As [`Canvas::draw_map`].
    pub fn draw_map<C: Color, L, E: Edits<Art = Unchanged>>(
        &mut self,
        canvas: &mut Canvas<'_, C>,
        map: &Map<L, E>,
        x: i32,
        y: i32,
        now_ms: u32,
    ) -> Result<(), Error<S::Error>>
    where
        L: LayerName<Sprite: ToPicture<Module = M, Format: Format<Color = C>>>,
    {
        let view = canvas.whole_view();
        self.draw_map_in_view(canvas, map, x, y, view, now_ms)
    }

    /// As [`Canvas::draw_map_in_view`].
    pub fn draw_map_in_view<C: Color, L, E: Edits<Art = Unchanged>>(
        &mut self,
        canvas: &mut Canvas<'_, C>,
        map: &Map<L, E>,
        x: i32,
        y: i32,
        view: Rect,
        now_ms: u32,
    ) -> Result<(), Error<S::Error>>
    where
        L: LayerName<Sprite: ToPicture<Module = M, Format: Format<Color = C>>>,
    {
        let mut shown = map.each_layer().filter(|layer| layer.is_visible());
        shown.try_for_each(|layer| self.draw_layer_in_view(canvas, layer, x, y, view, now_ms))
    }

    /// As [`Canvas::draw_layer`].
    pub fn draw_layer<C: Color, L>(
        &mut self,
        canvas: &mut Canvas<'_, C>,
        layer: L,
        x: i32,
        y: i32,
        now_ms: u32,
    ) -> Result<(), Error<S::Error>>
    where
        L: ToLayer<Edits: Edits<Art = Unchanged>>,
        L::Name: LayerName<Sprite: ToPicture<Module = M, Format: Format<Color = C>>>,
    {
        let view = canvas.whole_view();
        self.draw_layer_in_view(canvas, layer, x, y, view, now_ms)
    }

    /// As [`Canvas::draw_layer_in_view`].
    pub fn draw_layer_in_view<C: Color, L>(
        &mut self,
        canvas: &mut Canvas<'_, C>,
        layer: L,
        x: i32,
        y: i32,
        view: Rect,
        now_ms: u32,
    ) -> Result<(), Error<S::Error>>
    where
        L: ToLayer<Edits: Edits<Art = Unchanged>>,
        L::Name: LayerName<Sprite: ToPicture<Module = M, Format: Format<Color = C>>>,
    {
        let layer = layer.to_layer();
        let (at, visible) = (layer.map_position(x, y, view), canvas.surface.visible.rect());
        let mut tiles = Cursor::<L::Name, _>::new(layer.table, layer.edits, at, visible);
        let mut clock = Clock::new(now_ms);
        while let Some(tile) = tiles.next(&mut clock) {
            let opacity = Gray8::over(0, tile.opacity, layer.opacity());
            // The way that no tile of this map needs is not compiled.
            let is_shaded = const { L::Name::WORLD.uses.shading() || L::Name::WORLD.uses.loose_tiles }
                && (opacity != u8::MAX || layer.tint().is_some() || tile.cell.swaps_axes());
            self.stroke(tile.shown.to_picture(), |band| {
                if is_shaded {
                    canvas.draw_shaded(
                        band,
                        tile.position,
                        tile.orientation(),
                        (opacity, layer.tint()),
                    );
                } else {
                    canvas.draw_flipped(band, tile.position, tile.orientation());
                }
            })?;
        }
        Ok(())
    }

    /// As [`Canvas::draw_objects`].
    pub fn draw_objects<C: Color, L, E: Edits<Art = Unchanged>>(
        &mut self,
        canvas: &mut Canvas<'_, C>,
        map: &Map<L, E>,
        x: i32,
        y: i32,
        now_ms: u32,
    ) -> Result<(), Error<S::Error>>
    where
        L: LayerName<Sprite: ToPicture<Module = M, Format: Format<Color = C>>>,
    {
        let mut tiles = map.object_tiles(x, y, canvas.whole_view(), now_ms);
        tiles.try_for_each(|(_, tile)| self.draw_tile(canvas, tile))
    }

    /// As [`Canvas::draw_tile`].
    pub fn draw_tile<C: Color, T>(
        &mut self,
        canvas: &mut Canvas<'_, C>,
        tile: Tile<T>,
    ) -> Result<(), Error<S::Error>>
    where
        T: SpriteId + ToPicture<Module = M, Format: Format<Color = C>>,
    {
        self.stroke(tile.shown.to_picture(), |band| canvas.draw_as_tile(band, tile))
    }
}
