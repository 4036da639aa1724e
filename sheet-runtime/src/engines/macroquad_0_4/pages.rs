//! A module's pages as textures.

use core::borrow::Borrow;

use ::macroquad_0_4::Error;
use ::macroquad_0_4::texture::{FilterMode, Image, Texture2D};

use crate::Page;
use crate::engines::texels::{load_each, straighten};

/// Makes a texture of each of a module's embedded `PAGES`, or its live `pages()`, as [`page_texture`] does.
///
/// # Errors
///
/// macroquad's, for a page that it can't decode. It decodes PNG.
pub fn load_pages<'a, const N: usize>(
    pages: impl Borrow<[Page<&'a [u8]>; N]>,
) -> Result<[Texture2D; N], Error> {
    load_each(pages.borrow(), |page| {
        Ok(page_texture(page, Image::from_file_with_format(page.bytes, None)?))
    })
}

/// Makes a texture of a page's image that you have loaded yourself.
///
/// It has the nearest filter, its colour key is cleared, and premultiplied alpha is undone.
#[must_use]
pub fn page_texture<Bytes>(page: &Page<Bytes>, mut image: Image) -> Texture2D {
    straighten(page, &mut image.bytes);
    let texture = Texture2D::from_image(&image);
    texture.set_filter(FilterMode::Nearest);
    texture
}
