//! Aseprite's own files: their structure, and their frames as Aseprite draws them.
//!
//! Without the feature `aseprite` a file can only be recognised and measured. The format is in
//! <https://github.com/aseprite/aseprite/blob/main/docs/ase-file-specs.md>.

#[cfg(feature = "aseprite")]
mod blend;
#[cfg(feature = "aseprite")]
mod canvas;
#[cfg(feature = "aseprite")]
mod cel;
#[cfg(feature = "aseprite")]
mod composite;
#[cfg(feature = "aseprite")]
mod fields;
#[cfg(feature = "aseprite")]
mod file;
#[cfg(feature = "aseprite")]
mod header;
#[cfg(feature = "aseprite")]
mod indices;
#[cfg(feature = "aseprite")]
mod layer;
#[cfg(feature = "aseprite")]
mod palette;
#[cfg(feature = "aseprite")]
mod tileset;
#[cfg(feature = "aseprite")]
mod unpack;
mod unreadable;

pub use self::unreadable::Unreadable;
#[cfg(feature = "aseprite")]
pub use self::{
    composite::{Composited, composite_all},
    fields::{Fields, Reading, damaged, too_large},
    file::File,
    layer::Layer,
};
use sheet_model::diagnostic::Caller;
use sheet_model::picture::Picture;

/// Whether a file that starts with these bytes is one of Aseprite's.
pub fn has_signature(start: &[u8]) -> bool {
    // Text may have any two bytes there, but it has no control bytes, as the numbers beside them do.
    let is_binary = start.iter().take(16).any(|byte| *byte < b'\t');
    is_binary && start.get(4..6) == Some(&[0xE0, 0xA5])
}

/// The canvas's width and height, which follow the signature and the count of frames.
pub fn size(start: &[u8]) -> Option<(u32, u32)> {
    let width = u16::from_le_bytes(*start.get(8..)?.first_chunk()?);
    let height = u16::from_le_bytes(*start.get(10..)?.first_chunk()?);
    Some((width.into(), height.into()))
}

/// The file as an image. Tiled shows the first frame, however many there are.
#[cfg(feature = "aseprite")]
pub fn first_frame(bytes: &[u8], _: Caller) -> Result<Picture, Unreadable> {
    let file = File::parse(bytes)?;
    let first = file.frames.get(..1).ok_or_else(|| damaged("it has no frames"))?;
    Ok(composite::composite(&file, first)?.pictures.remove(0))
}

/// The palette of the first frame, in its order.
#[cfg(feature = "aseprite")]
pub fn palette(bytes: &[u8], _: Caller) -> Result<Vec<[u8; 4]>, Unreadable> {
    let file = File::parse(bytes)?;
    let first = file.frames.first().ok_or_else(|| damaged("it has no frames"))?;
    let mut palette = palette::Palette::default();
    for change in &first.palette_changes {
        palette.apply(change);
    }
    let has_background = file.layers.iter().any(|layer| layer.is_background && layer.is_shown);
    Ok(palette.shown(&file.header, has_background))
}

#[cfg(not(feature = "aseprite"))]
pub fn first_frame(_: &[u8], caller: Caller) -> Result<Picture, Unreadable> {
    Err(needs_feature(caller))
}

#[cfg(not(feature = "aseprite"))]
pub fn palette(_: &[u8], caller: Caller) -> Result<Vec<[u8; 4]>, Unreadable> {
    Err(needs_feature(caller))
}

#[cfg(not(feature = "aseprite"))]
fn needs_feature(caller: Caller) -> Unreadable {
    Unreadable {
        reason: "decoding Aseprite's own files needs the feature `aseprite`".into(),
        help: format!("{}, or export it as a PNG", caller.enable("aseprite")),
    }
}
