//! The pictures in one of a folder's images: one, or each frame of an animated GIF.

use std::path::Path;

use sheet_formats::files::Files;
use sheet_formats::image::{self, DECODED_KINDS, gif, jpeg};
use sheet_model::image_file::{Content, Kind};
use sheet_model::limits;
use sheet_model::picture::Picture;

/// How many pictures a file has. One that can't be read counts as one, and fails to be decoded.
pub fn count(path: &Path, content: &Content, files: &mut Files) -> usize {
    let Content::Measured { kind: Kind::Gif, size } = *content else { return 1 };
    let frames = read(path, files).and_then(|bytes| gif::count_frames(&bytes, size));
    frames.unwrap_or(1).max(1)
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
    let bytes = read(path, files)?;
    if kind == Kind::Gif {
        return gif::frames(&bytes, size);
    }
    let mut picture = image::decode(kind, size, &bytes)?;
    if kind == Kind::Jpeg {
        picture = picture.cut_out(&jpeg::upright(&bytes, size));
    }
    Ok(vec![picture])
}

fn read(path: &Path, files: &mut Files) -> Result<Vec<u8>, String> {
    files.read(path, limits::IMAGE_BYTES).map_err(|error| error.to_string())
}
