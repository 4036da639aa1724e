//! An image file that is art by itself, and no atlas's page: it may be animated, or stored turned.
//!
//! Each error is a reason, for a message.

use std::path::Path;

use sheet_model::geometry::Cut;
use sheet_model::image_file::{Content, Kind};
use sheet_model::limits;
use sheet_model::memory::{Memory, try_remembered};
use sheet_model::picture::Picture;

use super::decode;
pub use super::outline::Outline;
use super::{apng, exif, gif, jpeg, png};
use crate::files::Files;

/// `None` for a still image. One that can't be read counts as still, and fails to be decoded.
pub fn outline_of(path: &Path, content: &Content, files: &mut Files) -> Option<Outline> {
    let Content::Measured { kind, size } = *content else { return None };
    Whole { kind, size, bytes: &files.read(path, limits::IMAGE_BYTES).ok()? }.outline().ok()?
}

pub struct Whole<'a> {
    pub kind: Kind,
    /// As its pixels are stored.
    pub size: (u32, u32),
    pub bytes: &'a [u8],
}

impl Whole<'_> {
    /// `None` if it is still.
    pub fn outline(&self) -> Result<Option<Outline>, String> {
        match self.kind {
            Kind::Png => apng::outline(self.bytes, self.size),
            Kind::Gif => {
                let outline = gif::outline(self.bytes, self.size)?;
                Ok((outline.delays_ms.len() > 1).then_some(outline))
            }
            // A WebP's extended header has a flag for it.
            Kind::Other(_) => match self.bytes.get(8..21) {
                Some([b'W', b'E', b'B', b'P', b'V', b'P', b'8', b'X', .., flags])
                    if flags & 2 != 0 =>
                {
                    Err("it is an animated WebP, whose frames are not read".into())
                }
                _ => Ok(None),
            },
            Kind::Bmp | Kind::Jpeg | Kind::Aseprite => Ok(None),
        }
    }

    /// The cut that shows all of it as a viewer does.
    pub fn upright(&self) -> Cut {
        let note = match self.kind {
            Kind::Jpeg => jpeg::exif(self.bytes),
            Kind::Png => png::exif(self.bytes),
            Kind::Bmp | Kind::Gif | Kind::Aseprite | Kind::Other(_) => None,
        };
        exif::upright(note.unwrap_or_default(), self.size)
    }

    /// Its one picture, or each frame of its outline, upright.
    pub fn pictures(&self, memory: &dyn Memory) -> Result<Vec<Picture>, String> {
        let mut pictures = match self.outline()? {
            None => vec![decode::remembered(self.kind, self.size, self.bytes, memory)?],
            Some(outline) => try_remembered(memory, "frames", &[self.bytes], || match self.kind {
                Kind::Gif => gif::frames(self.bytes, self.size),
                _ => apng::frames(self.bytes, self.size, outline.delays_ms.len()),
            })?,
        };
        let cut = self.upright();
        if cut != exif::upright(&[], self.size) {
            for picture in &mut pictures {
                *picture = picture.cut_out(&cut);
            }
        }
        Ok(pictures)
    }
}
