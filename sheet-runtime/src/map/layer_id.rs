//! The `Layer` of a module that has one map, where a name is enough to tell the layer.

use super::blend_mode::BlendMode;
use super::cell::Cell;
use super::edits::Unchanged;
use super::kind::LayerKind;
use super::layer::{MapLayer, ToLayer};
use super::names::LayerName;
use super::tiles::Tiles;
use crate::geometry::rect::Rect;

/// Implemented by the `Layer` of every `include_map!`, and by nothing else, for code that works with
/// any such map. Each enum also has these methods as its own, where they are `const` if they can be.
///
/// Code for the levels of a world too takes a [`MapLayer`], or any [`ToLayer`].
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a layer of one level",
    note = "in a world, a `Layer` is only a name: take the layer from `level.layer(name)`"
)]
pub trait LayerId: LayerName {
    #[doc(hidden)]
    fn in_map(self) -> MapLayer<Self>;

    /// See [`MapLayer::kind`].
    #[inline]
    fn kind(self) -> LayerKind {
        self.in_map().kind()
    }

    /// See [`MapLayer::is_visible`].
    #[inline]
    fn is_visible(self) -> bool {
        self.in_map().is_visible()
    }

    /// See [`MapLayer::opacity`].
    #[inline]
    fn opacity(self) -> u8 {
        self.in_map().opacity()
    }

    /// See [`MapLayer::tint`].
    #[inline]
    fn tint(self) -> Option<[u8; 3]> {
        self.in_map().tint()
    }

    /// See [`MapLayer::blend_mode`].
    #[inline]
    fn blend_mode(self) -> BlendMode {
        self.in_map().blend_mode()
    }

    /// See [`MapLayer::offset`].
    #[inline]
    fn offset(self) -> (i32, i32) {
        self.in_map().offset()
    }

    /// See [`MapLayer::parallax`].
    #[inline]
    fn parallax(self) -> (f32, f32) {
        self.in_map().parallax()
    }

    /// See [`MapLayer::map_position`].
    #[inline]
    fn map_position(self, x: i32, y: i32, view: Rect) -> (i32, i32) {
        self.in_map().map_position(x, y, view)
    }

    /// See [`MapLayer::cell`].
    #[inline]
    fn cell(self, x: i32, y: i32) -> Option<Cell<Self::Sprite>> {
        self.in_map().cell(x, y)
    }

    /// See [`MapLayer::tiles_in_view`].
    #[inline]
    fn tiles_in_view(self, x: i32, y: i32, view: Rect, now_ms: u32) -> Tiles<Self> {
        self.in_map().tiles_in_view(x, y, view, now_ms)
    }
}

impl<L: LayerId> ToLayer for L {
    type Name = L;
    type Edits = Unchanged;

    #[inline]
    fn to_layer(self) -> MapLayer<L> {
        self.in_map()
    }
}
