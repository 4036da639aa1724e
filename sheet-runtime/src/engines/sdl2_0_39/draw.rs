//! Drawing sprites, nine-slices and text.

use alloc::string::String;

use ::sdl2_0_39::pixels::Color;
use ::sdl2_0_39::rect::{self, FPoint, FRect};
use ::sdl2_0_39::render::{Canvas, RenderTarget, Texture};

use crate::engines::SpriteOptions;
use crate::engines::blit::Blit;
#[cfg(feature = "fonts")]
use crate::font::{LentFont, TextOptions};
use crate::{Frame, Rect};

/// Draws a sprite with its anchor at (`x`, `y`), flipped, scaled and rotated as `options` says.
///
/// # Errors
///
/// SDL's own message, if it fails.
pub fn draw_sprite<T: RenderTarget>(
    canvas: &mut Canvas<T>,
    pages: &mut [Texture],
    frame: Frame,
    (x, y): (i32, i32),
    color: Color,
    options: impl Into<SpriteOptions>,
) -> Result<(), String> {
    draw(canvas, pages, Blit::of_sprite(frame, (x as f32, y as f32), options.into()), color)
}

/// Stretches a sprite over `dest`, keeping the size of its [borders](Frame::nine_slice_quads).
///
/// # Errors
///
/// SDL's own message, if it fails.
pub fn draw_nine_slice<T: RenderTarget>(
    canvas: &mut Canvas<T>,
    pages: &mut [Texture],
    frame: Frame,
    dest: Rect,
    color: Color,
) -> Result<(), String> {
    draw(canvas, pages, Blit::of_nine_slice(frame, dest), color)
}

/// Draws text, with the top left of its first line at (`x`, `y`). Needs the feature `fonts`.
///
/// `font` is the `FONT` of a module without `pixels`, or else its `TEXTURE_FONT`, or a live
/// module's `texture_font()`.
///
/// # Errors
///
/// SDL's own message, if it fails.
#[cfg(feature = "fonts")]
pub fn draw_text<T: RenderTarget>(
    canvas: &mut Canvas<T>,
    pages: &mut [Texture],
    font: &LentFont<'_>,
    text: &str,
    (x, y): (i32, i32),
    color: Color,
    options: TextOptions,
) -> Result<(), String> {
    draw(canvas, pages, Blit::of_text(font, text, (x as f32, y as f32), options), color)
}

pub(super) fn draw<T: RenderTarget>(
    canvas: &mut Canvas<T>,
    pages: &mut [Texture],
    blits: impl IntoIterator<Item = Blit>,
    color: Color,
) -> Result<(), String> {
    for blit in blits {
        let Some(page) = pages.get_mut(blit.page) else { continue };
        // SDL keeps the colour in the texture, so the caller's own is put back.
        let before = replace_color(page, color);
        let result = copy_without_gaps(canvas, page, &blit);
        replace_color(page, before);
        result?;
    }
    Ok(())
}

fn replace_color(page: &mut Texture, color: Color) -> Color {
    let (red, green, blue) = page.color_mod();
    let before = Color::RGBA(red, green, blue, page.alpha_mod());
    page.set_color_mod(color.r, color.g, color.b);
    page.set_alpha_mod(color.a);
    before
}

/// Under a fractional scale, SDL's software renderer rounds a rect's corner and its size apart, which
/// leaves gaps between rects that meet. So we round each edge, and draw with no scale.
fn copy_without_gaps<T: RenderTarget>(
    canvas: &mut Canvas<T>,
    page: &Texture,
    blit: &Blit,
) -> Result<(), String> {
    let scale = canvas.scale();
    let is_whole = scale.0.fract() == 0.0 && scale.1.fract() == 0.0;
    if is_whole || blit.degrees % 90.0 != 0.0 {
        return copy(canvas, page, blit);
    }
    canvas.set_scale(1.0, 1.0)?;
    let result = copy(canvas, page, &in_whole_pixels(blit, scale));
    canvas.set_scale(scale.0, scale.1).and(result)
}

/// A blit that is turned by quarters, scaled, with each edge at the nearest pixel.
fn in_whole_pixels(blit: &Blit, scale: (f32, f32)) -> Blit {
    let quarters = ((blit.degrees / 90.0) as i32).rem_euclid(4);
    let on_target = |point: (f32, f32)| {
        let (right, down) = (0..quarters).fold(point, |(x, y), _| (-y, x));
        let x = (blit.center.0 + right) * scale.0;
        let y = (blit.center.1 + down) * scale.1;
        ((x + 0.5).floor(), (y + 0.5).floor())
    };
    let near = on_target(blit.offset);
    let far = on_target((blit.offset.0 + blit.size.0, blit.offset.1 + blit.size.1));
    let (width, height) = ((far.0 - near.0).abs(), (far.1 - near.1).abs());
    let size = if quarters % 2 == 0 { (width, height) } else { (height, width) };
    Blit { center: near, offset: (0.0, 0.0), size, ..*blit }
}

fn copy<T: RenderTarget>(
    canvas: &mut Canvas<T>,
    page: &Texture,
    blit: &Blit,
) -> Result<(), String> {
    let Blit { center, offset, size, .. } = *blit;
    canvas.copy_ex_f(
        page,
        rect::Rect::from(blit.source),
        FRect::new(center.0 + offset.0, center.1 + offset.1, size.0, size.1),
        blit.degrees.into(),
        FPoint::new(-offset.0, -offset.1),
        blit.flip.is_horizontal(),
        blit.flip.is_vertical(),
    )
}
