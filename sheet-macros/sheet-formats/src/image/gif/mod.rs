//! GIF, still or animated, as browsers show it. Only its pixels need the feature `gif`.

mod blocks;
#[cfg(feature = "gif")]
mod frame;
#[cfg(feature = "gif")]
mod screen;

use sheet_model::geometry::area;
use sheet_model::picture::Picture;

use self::blocks::Blocks;
#[cfg(feature = "gif")]
use self::{frame::Frame, screen::Screen};
use super::outline::Outline;

/// The size of the screen, which grows to hold the first frame.
pub fn size(bytes: &[u8]) -> Option<(u32, u32)> {
    let mut blocks = Blocks::new(bytes).ok()?;
    let (width, height) = blocks.declared_size();
    let first = blocks.next_frame().ok().flatten().map(|frame| frame.rect).unwrap_or_default();
    Some((width.max(first.right()), height.max(first.bottom())))
}

/// Reads the outline of a GIF whose screen has this size. It is refused if it is past a limit.
pub fn outline(bytes: &[u8], size: (u32, u32)) -> Result<Outline, String> {
    let mut blocks = Blocks::new(bytes)?;
    let mut outline = Outline::default();
    while let Some(frame) = blocks.next_frame()? {
        // Each frame is unpacked at its own size, and then kept at the screen's.
        let pixels = area(size).max(area((frame.rect.w, frame.rect.h)));
        outline.add_frame(frame.control.delay_ms, pixels)?;
    }
    outline.plays = blocks.plays;
    Ok(outline)
}

/// The first frame, with the file's own indices.
#[cfg(feature = "gif")]
pub fn first_frame(bytes: &[u8], size: (u32, u32)) -> Result<Picture, String> {
    let mut blocks = Blocks::new(bytes)?;
    let stored = blocks.next_frame()?.ok_or("it has no frames")?;
    let frame = Frame::unpack(blocks.header, &stored)?;
    let picture = Screen::new(size).show(&frame);
    Ok(Picture { indices: screen::indices_of(&frame, size), ..picture })
}

/// Every frame as it is shown. The file's outline has shown it to be within the limits.
#[cfg(feature = "gif")]
pub fn frames(bytes: &[u8], size: (u32, u32)) -> Result<Vec<Picture>, String> {
    let mut blocks = Blocks::new(bytes)?;
    let mut screen = Screen::new(size);
    let mut pictures = Vec::new();
    while let Some(stored) = blocks.next_frame()? {
        pictures.push(screen.show(&Frame::unpack(blocks.header, &stored)?));
    }
    Ok(pictures)
}

#[cfg(not(feature = "gif"))]
pub fn first_frame(_: &[u8], _: (u32, u32)) -> Result<Picture, String> {
    Err(super::MissingFeature::GIF.reason())
}

#[cfg(not(feature = "gif"))]
pub fn frames(_: &[u8], _: (u32, u32)) -> Result<Vec<Picture>, String> {
    Err(super::MissingFeature::GIF.reason())
}
