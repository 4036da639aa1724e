//! A module's pages as textures.

// With rust-sdl2's feature `unsafe_textures`, `Texture` has no lifetime, so none may be written.
#![allow(unknown_lints, mismatched_lifetime_syntaxes)]

use alloc::string::{String, ToString};
use core::borrow::Borrow;
use std::io::Cursor;

use ::sdl2_0_39::pixels::PixelFormatEnum;
use ::sdl2_0_39::render::{BlendMode, ScaleMode, Texture, TextureCreator};
use ::sdl2_0_39::rwops::RWops;
use ::sdl2_0_39::surface::Surface;

use crate::Page;
use crate::engines::texels::{load_each, straighten};

/// Makes a texture of each of a module's embedded `PAGES`, or its live `pages()`, as [`page_texture`] does.
///
/// # Errors
///
/// The decoder's or SDL's message. A page must be a PNG or a BMP.
pub fn load_pages<'a, T, const N: usize>(
    creator: &TextureCreator<T>,
    pages: impl Borrow<[Page<&'a [u8]>; N]>,
) -> Result<[Texture; N], String> {
    load_each(pages.borrow(), |page| page_texture(creator, *page, decode(page.bytes())?))
}

/// Makes a texture of a page's image that you have loaded yourself, as with SDL2_image.
///
/// It blends and has the nearest filter. Its colour key is cleared, and premultiplied alpha is undone.
///
/// # Errors
///
/// SDL's own message, if it fails.
pub fn page_texture<T, Bytes>(
    creator: &TextureCreator<T>,
    page: Page<Bytes>,
    image: impl AsRef<::sdl2_0_39::surface::SurfaceRef>,
) -> Result<Texture, String> {
    let mut surface = image.as_ref().convert_format(PixelFormatEnum::RGBA32)?;
    surface.with_lock_mut(|rgba| straighten(&page, rgba));
    let mut texture = surface.as_texture(creator).map_err(|error| error.to_string())?;
    texture.set_blend_mode(BlendMode::BLEND);
    texture.set_scale_mode(ScaleMode::Nearest);
    Ok(texture)
}

fn decode(file: &[u8]) -> Result<Surface<'static>, String> {
    if file.starts_with(b"\x89PNG") {
        decode_png(file)
    } else if file.starts_with(b"BM") {
        Surface::load_bmp_rw(&mut RWops::from_bytes(file)?)
    } else {
        Err("a page is neither a PNG nor a BMP: decode it yourself, and call `page_texture`".into())
    }
}

fn decode_png(file: &[u8]) -> Result<Surface<'static>, String> {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
    let mut reader = decoder.read_info().map_err(|error| error.to_string())?;
    let (width, height) = reader.info().size();
    let mut surface = Surface::new(width, height, PixelFormatEnum::RGBA32)?;
    surface.with_lock_mut(|pixels| {
        let info = reader.next_frame(pixels).map_err(|error| error.to_string())?;
        if info.color_type == png::ColorType::GrayscaleAlpha {
            widen_grays(pixels);
        }
        Ok::<_, String>(())
    })?;
    Ok(surface)
}

/// Turns the pairs of grey and alpha in the first half of `pixels` into RGBA. It starts from the
/// last, so that none is overwritten before it is read.
fn widen_grays(pixels: &mut [u8]) {
    for index in (0..pixels.len() / 4).rev() {
        if let Some(&[gray, alpha]) = pixels.as_chunks().0.get(index)
            && let Some(rgba) = pixels.as_chunks_mut().0.get_mut(index)
        {
            *rgba = [gray, gray, gray, alpha];
        }
    }
}
