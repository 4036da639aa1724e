//! What is done to a page's pixels before they become a texture, as `pixels` does while compiling.

use crate::Page;

/// Undoes premultiplied alpha and clears the colour key, so that ordinary blending draws it right.
pub(super) fn straighten<Bytes>(page: &Page<Bytes>, rgba: &mut [u8]) {
    for [red, green, blue, alpha] in rgba.as_chunks_mut().0 {
        if page.is_premultiplied() && *alpha != 0 {
            let alpha = u16::from(*alpha);
            for channel in [&mut *red, &mut *green, &mut *blue] {
                *channel = ((u16::from(*channel) * 255 + alpha / 2) / alpha).min(255) as u8;
            }
        }
        if *alpha == u8::MAX && page.color_key() == Some([*red, *green, *blue]) {
            [*red, *green, *blue, *alpha] = [0; 4];
        }
    }
}

/// Loads each page in turn, and stops at the first error. An array's `try_map` is not stable.
#[cfg(any(feature = "macroquad-0_4", feature = "sdl2-0_39"))]
pub(super) fn load_each<Bytes, Texture, Error, const N: usize>(
    pages: &[Page<Bytes>; N],
    mut load: impl FnMut(&Page<Bytes>) -> Result<Texture, Error>,
) -> Result<[Texture; N], Error> {
    let mut textures = [const { None }; N];
    for (texture, page) in textures.iter_mut().zip(pages) {
        *texture = Some(load(page)?);
    }
    Ok(textures.map(|texture| texture.unwrap_or_else(|| unreachable!("the loop filled each one"))))
}
