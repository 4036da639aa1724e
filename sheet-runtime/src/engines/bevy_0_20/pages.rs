//! A module's pages as Bevy's images.

use bevy_asset_0_20::RenderAssetUsages;
use bevy_ecs_0_20::error::BevyError;
use bevy_image_0_20::{CompressedImageFormats, Image, ImageSampler, ImageType};

use crate::Page;
use crate::engines::texels::straighten;

/// Decodes a page. It has the nearest filter, its colour key is cleared, and premultiplied alpha is
/// undone.
pub(super) fn decode(page: &Page<&[u8]>) -> Result<Image, BevyError> {
    let extension = match page.file().and_then(|file| file.rsplit_once('.')) {
        Some((_, extension)) if !page.bytes.starts_with(b"\x89PNG") => extension,
        _ => "png",
    };
    let (is_srgb, usages) = (true, RenderAssetUsages::default());
    let stored = Image::from_buffer(
        page.bytes,
        ImageType::Extension(extension),
        CompressedImageFormats::NONE,
        is_srgb,
        ImageSampler::Default,
        usages,
    )?;
    // Bevy would take the colours of an image with 16 bits to be linear.
    let mut rgba = stored.try_into_dynamic()?.into_rgba8();
    straighten(page, &mut rgba);
    let image = Image::from_dynamic(rgba.into(), is_srgb, usages);
    Ok(Image { sampler: ImageSampler::nearest(), ..image })
}
