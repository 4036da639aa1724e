//! The pictures in one of a folder's images: one, or each frame of an animation.

use std::path::Path;

use sheet_formats::files::Files;
use sheet_formats::image::DECODED_KINDS;
use sheet_formats::image::whole::{Outline, Whole};
use sheet_model::image_file::Content;
use sheet_model::limits;
use sheet_model::picture::Picture;

/// `None` for a still image. One that can't be read counts as still, and fails to be decoded.
pub fn outline(path: &Path, content: &Content, files: &mut Files) -> Option<Outline> {
    let Content::Measured { kind, size } = *content else { return None };
    Whole { kind, size, bytes: &read(path, files).ok()? }.outline().ok()?
}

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
    Whole { kind, size, bytes: &read(path, files)? }.pictures()
}

fn read(path: &Path, files: &mut Files) -> Result<Vec<u8>, String> {
    files.read(path, limits::IMAGE_BYTES).map_err(|error| error.to_string())
}
