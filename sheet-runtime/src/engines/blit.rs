//! Sprites, nine-slices, tiles and glyphs as the one call that macroquad and SDL2 both have: copy a
//! rect of a texture, flip it in place, and rotate it about a point.

use super::SpriteOptions;
use crate::geometry::orientation::Orientation;
use crate::sheet::quad::Quad;
use crate::{DrawOptions, Flip, Frame, Rect};

/// The arguments of that call.
pub(super) struct Blit {
    pub(super) page: usize,
    pub(super) source: Rect,
    /// The point of the screen that it is rotated about.
    pub(super) center: (f32, f32),
    /// Its top left before the rotation, from `center`.
    pub(super) offset: (f32, f32),
    /// Its size before the rotation.
    pub(super) size: (f32, f32),
    pub(super) flip: Flip,
    pub(super) degrees: f32,
}

impl Blit {
    /// Draws a quad whose `dest` counts from `center`, scaled and rotated about that.
    fn new(quad: Quad, center: (f32, f32), scale: (f32, f32), mut degrees: f32) -> Self {
        let Rect { x, y, w, h } = quad.dest;
        let mut offset = (x as f32 * scale.0, y as f32 * scale.1);
        let mut size = (w as f32 * scale.0, h as f32 * scale.1);
        let mut orientation = quad.orientation;
        if orientation.swaps_axes() {
            // Only a rotation can swap the axes, so start a quarter turn back, and add that turn.
            offset = (offset.1, -(offset.0 + size.0));
            size = (size.1, size.0);
            orientation = orientation.then(Orientation::CounterClockwise);
            degrees += 90.0;
        }
        let flip = orientation.flip();
        Self { page: quad.page, source: quad.source, center, offset, size, flip, degrees }
    }

    /// A sprite with its anchor at `at`, unless there is nothing to draw.
    pub(super) fn of_sprite(frame: Frame, at: (f32, f32), options: SpriteOptions) -> Option<Self> {
        let numbers = [at.0, at.1, options.scale(), options.degrees()];
        if !numbers.into_iter().all(f32::is_finite) || options.scale() <= 0.0 {
            return None;
        }
        let mut quad = whole(frame)?;
        let unscaled = DrawOptions::new().with_flip(options.flip()).with_anchor(options.anchor());
        quad.dest = frame.place_rect(quad.dest, 0, 0, unscaled);
        quad.orientation = quad.orientation.then(options.flip().into());
        Some(Self::new(quad, at, (options.scale(), options.scale()), options.degrees() % 360.0))
    }

    /// The parts of a nine-slice.
    pub(super) fn of_nine_slice(frame: Frame, dest: Rect) -> impl Iterator<Item = Self> {
        let corner = (dest.x as f32, dest.y as f32);
        let quads = frame.nine_slice_quads(Rect { x: 0, y: 0, ..dest });
        quads.map(move |quad| Self::new(quad, corner, (1.0, 1.0), 0.0))
    }

    /// A tile, moved by `shift` from its own position.
    #[cfg(feature = "maps")]
    pub(super) fn of_tile<S: crate::map::TileSprite>(
        tile: crate::map::Tile<S>,
        shift: (f32, f32),
    ) -> Option<Self> {
        let frame = tile.frame();
        let mut quad = whole(frame)?;
        quad.dest = crate::sheet::quad::turn(quad.dest, frame.size(), tile.orientation());
        quad.orientation = quad.orientation.then(tile.orientation());
        let (x, y) = tile.position();
        let center = (x as f32 + shift.0, y as f32 + shift.1);
        let Some(stance) = tile.stance else {
            return Some(Self::new(quad, center, (1.0, 1.0), 0.0));
        };

        let (width, height) = frame.size();
        let own = crate::sheet::quad::turn(
            Rect::new(0, 0, width, height),
            frame.size(),
            tile.orientation(),
        );
        let scale = (tile.size().0 / own.w as f32, tile.size().1 / own.h as f32);
        let mut blit = Self::new(quad, center, scale, stance.angle.millidegrees() as f32 / 1000.0);
        let pixel = (1 << crate::map::SUBPIXEL_BITS) as f32;
        let (right, down) = (stance.offset.0 as f32 / pixel, stance.offset.1 as f32 / pixel);
        // As in `new`, a quad that swaps its axes starts a quarter turn back.
        let offset = if quad.orientation.swaps_axes() { (down, -right) } else { (right, down) };
        blit.offset = (blit.offset.0 + offset.0, blit.offset.1 + offset.1);
        Some(blit)
    }

    /// The glyphs of some text that is drawn at `at`.
    #[cfg(all(feature = "fonts", any(feature = "macroquad-0_4", feature = "sdl2-0_39")))]
    pub(super) fn of_text<'a>(
        font: &'a crate::font::LentFont<'a>,
        text: &'a str,
        at: (f32, f32),
        options: crate::font::TextOptions,
    ) -> impl Iterator<Item = Self> {
        let scaled = SpriteOptions::new().with_scale(options.scale().into());
        font.glyphs(text, 0, 0, options).filter_map(move |glyph| {
            let (x, y) = glyph.position();
            Self::of_sprite(glyph.frame(), (at.0 + x as f32, at.1 + y as f32), scaled)
        })
    }
}

/// All the pixels that are inside the untrimmed box. A canvas has no others.
fn whole(frame: Frame) -> Option<Quad> {
    let (width, height) = frame.size();
    frame.part(Rect::new(0, 0, width, height))
}

/// The red, green, blue and alpha that the pixels of one of a layer's tiles are multiplied by.
#[cfg(feature = "maps")]
pub(super) fn color_in_layer(
    layer: crate::map::MapLayer<impl crate::map::LayerName, impl crate::map::Edits>,
    tile: crate::map::Tile<impl crate::map::TileSprite>,
) -> [u8; 4] {
    let [red, green, blue] = layer.tint().unwrap_or([u8::MAX; 3]);
    let [.., own] = tile.color();
    [red, green, blue, ((u16::from(layer.opacity()) * u16::from(own) + 127) / 255) as u8]
}
