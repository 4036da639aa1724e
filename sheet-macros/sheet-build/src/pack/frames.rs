//! The pictures in one of a folder's images: one, or each frame of an animation.

use std::path::Path;

use sheet_formats::files::Files;
use sheet_formats::image::DECODED_KINDS;
use sheet_formats::image::whole::Whole;
use sheet_model::image_file::Content;
use sheet_model::limits;
use sheet_model::picture::Picture;

/// Decodes a file's pictures, upright. The error is the reason, for a message.
pub fn decode(path: &Path, content: &Content, files: &mut Files) -> Result<Vec<Picture>, String> {
    let (kind, size) = match content {
        Content::Measured { kind, size } => (*kind, *size),
        Content::Unmeasured { .. } => return Err(DECODED_KINDS.into()),
        Content::NoImage(reason) => return Err(reason.clone()),
    };
    if size.0.max(size.1) > limits::COORDINATE {
        return Err("a side is past the limit of 999,999".into());
    }
    let bytes = files.read(path, limits::IMAGE_BYTES).map_err(|error| error.to_string())?;
    Whole { kind, size, bytes: &bytes }.pictures(files.cache())
}
