//! What a file's header says that it is.

use std::io::{BufRead, Cursor, Read, Seek};
use std::path::Path;

use imagesize::ImageType;
use sheet_model::image_file::{Content, Kind};
use sheet_model::limits;

use super::{aseprite, gif};
use crate::files::Files;

pub const GIT_LFS_POINTER: &str = "version https://git-lfs.github.com/spec/";

/// Another crate may turn on more of `imagesize`, which must not change what we read.
const MEASURED: [ImageType; 8] = [
    ImageType::Png,
    ImageType::Bmp,
    ImageType::Jpeg,
    ImageType::Gif,
    ImageType::Webp,
    ImageType::Tga,
    ImageType::Qoi,
    ImageType::Psd,
];

/// Images that we can't measure: the extension, and what the file starts with.
const UNMEASURED: [(&str, &[u8]); 14] = [
    ("svg", b"<svg"),
    ("pvr", b"PVR\x03"),
    ("ccz", b"CCZ"),
    ("ktx", b"\xABKTX"),
    ("ktx2", b"\xABKTX"),
    ("pkm", b"PKM "),
    ("dds", b"DDS "),
    ("basis", b"sB\x13\0"),
    ("astc", b"\x13\xAB\xA1\x5C"),
    ("atf", b"ATF\0"),
    ("tif", b"II*\0"),
    ("tiff", b"MM\0*"),
    ("avif", b"\0\0\0\x20ftypavif"),
    ("gz", b"PVR\x03"),
];

pub fn content_of(path: &Path, files: &mut Files) -> Content {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    files
        .open(path)
        .and_then(|file| read(file, &extension))
        .unwrap_or_else(|error| Content::NoImage(error.to_string()))
}

/// The same, of a file that is in memory.
pub fn content_of_bytes(bytes: &[u8]) -> Content {
    read(Cursor::new(bytes), "").unwrap_or_else(|error| Content::NoImage(error.to_string()))
}

fn read(mut file: impl BufRead + Seek, extension: &str) -> std::io::Result<Content> {
    let start = file.fill_buf()?.to_vec();
    if start.is_empty() {
        return Ok(Content::NoImage("it is empty".into()));
    } else if start.starts_with(GIT_LFS_POINTER.as_bytes()) {
        return Ok(Content::NoImage("it is a Git LFS pointer".into()));
    } else if aseprite::has_signature(&start) {
        return Ok(measured(Kind::Aseprite, aseprite::size(&start)));
    }
    // Text can start with "BM" or "GIF8", but has no control bytes. A TGA has no signature.
    let is_binary = start.iter().take(32).any(|byte| *byte < b'\t');
    let image_type = imagesize::reader_type(&mut file)
        .ok()
        .filter(|found| is_binary && MEASURED.contains(found))
        .filter(|found| *found != ImageType::Tga || extension == "tga");
    if let Some(image_type) = image_type {
        let kind = match image_type {
            ImageType::Png => Kind::Png,
            ImageType::Bmp => Kind::Bmp,
            ImageType::Jpeg => Kind::Jpeg,
            ImageType::Gif => Kind::Gif,
            ImageType::Webp => Kind::Other("a WebP"),
            ImageType::Tga => Kind::Other("a TGA"),
            _ => Kind::Other("another kind of image"),
        };
        let size = match kind {
            Kind::Bmp => super::bmp::size(&start),
            Kind::Gif => {
                let mut bytes = Vec::new();
                file.rewind()?;
                file.take(limits::IMAGE_BYTES).read_to_end(&mut bytes)?;
                gif::size(&bytes)
            }
            Kind::Png if start.get(4..16) != Some(b"\r\n\x1A\n\0\0\0\rIHDR") => None,
            _ => image_type
                .reader_size(&mut file)
                .ok()
                .map(|size| (size.width as u32, size.height as u32)),
        };
        return Ok(measured(kind, size));
    }
    let is_svg = extension == "svg" && start.windows(4).any(|bytes| bytes == b"<svg");
    let is_proven = is_svg
        || start.get(44..48) == Some(b"PVR!")
        || UNMEASURED.iter().any(|(_, signature)| start.starts_with(signature));
    if is_proven || UNMEASURED.iter().any(|(known, _)| *known == extension) {
        return Ok(Content::Unmeasured { is_proven });
    }
    Ok(Content::NoImage("it is damaged, or no image at all".into()))
}

fn measured(kind: Kind, size: Option<(u32, u32)>) -> Content {
    let sides = 1..=i32::MAX as u32;
    match size {
        Some(size @ (width, height)) if sides.contains(&width) && sides.contains(&height) => {
            Content::Measured { kind, size }
        }
        _ => Content::NoImage("its header is damaged".into()),
    }
}
