//! Drawing sprites, nine-slices and text.

use ::macroquad_0_4::color::Color;
use ::macroquad_0_4::math::Vec2;
use ::macroquad_0_4::texture::{DrawTextureParams, Texture2D, draw_texture_ex};

use crate::engines::SpriteOptions;
use crate::engines::blit::Blit;
#[cfg(feature = "fonts")]
use crate::font::{LentFont, TextOptions};
use crate::{Frame, Rect};

/// Draws a sprite with its anchor at `at`, flipped, scaled and rotated as `options` says.
pub fn draw_sprite(
    pages: &[Texture2D],
    frame: Frame,
    at: Vec2,
    color: Color,
    options: impl Into<SpriteOptions>,
) {
    draw(pages, Blit::of_sprite(frame, at.into(), options.into()), color);
}

/// Stretches a sprite over `dest`, keeping the size of its [borders](Frame::nine_slice_quads).
pub fn draw_nine_slice(pages: &[Texture2D], frame: Frame, dest: Rect, color: Color) {
    draw(pages, Blit::of_nine_slice(frame, dest), color);
}

/// Draws text, with the top left of its first line at `at`. Needs the feature `fonts`.
///
/// `font` is the `FONT` of a module without `pixels`, or else its `TEXTURE_FONT`, or a live
/// module's `texture_font()`.
#[cfg(feature = "fonts")]
pub fn draw_text(
    pages: &[Texture2D],
    font: &LentFont<'_>,
    text: &str,
    at: Vec2,
    color: Color,
    options: TextOptions,
) {
    draw(pages, Blit::of_text(font, text, at.into(), options), color);
}

pub(super) fn draw(pages: &[Texture2D], blits: impl IntoIterator<Item = Blit>, color: Color) {
    for blit in blits {
        let Some(page) = pages.get(blit.page) else { continue };
        let center = Vec2::from(blit.center);
        let corner = center + Vec2::from(blit.offset);
        let params = DrawTextureParams {
            dest_size: Some(blit.size.into()),
            source: Some(blit.source.into()),
            rotation: blit.degrees.to_radians(),
            flip_x: blit.flip.is_horizontal(),
            flip_y: blit.flip.is_vertical(),
            pivot: Some(center),
        };
        draw_texture_ex(page, corner.x, corner.y, color, params);
    }
}
