//! GIF, still or animated, as browsers show it.

mod file;
mod screen;

use sheet_model::geometry::area;
use sheet_model::limits;
use sheet_model::picture::Picture;
use sheet_model::wording::thousands;

use self::file::File;
use self::screen::Screen;

/// What a GIF's blocks say, with no pixel decoded.
pub struct Outline {
    /// One for each frame.
    pub delays_ms: Vec<u32>,
    /// How many times it plays, or 0 for ever.
    pub plays: u16,
}

/// Reads the outline of a GIF whose screen has this size. It is refused if it is past a limit.
pub fn outline(bytes: &[u8], size: (u32, u32)) -> Result<Outline, String> {
    let mut file = File::open(bytes, size)?;
    let mut delays_ms = Vec::new();
    let mut pixels = 0;
    while let Some(header) = file.next_header()? {
        delays_ms.push(header.delay_ms);
        // Each frame is unpacked at its own size, and then kept at the screen's.
        pixels += area(size).max(area(header.size()));
        if delays_ms.len() > limits::SPRITES {
            return Err(format!("it is past the limit of {} frames", thousands(limits::SPRITES)));
        }
        if pixels > limits::PIXELS {
            let limit = thousands(limits::PIXELS);
            return Err(format!("its frames are past the limit of {limit} pixels"));
        }
    }
    Ok(Outline { delays_ms, plays: file.plays() })
}

pub fn count_frames(bytes: &[u8], size: (u32, u32)) -> Result<usize, String> {
    Ok(outline(bytes, size)?.delays_ms.len())
}

/// The first frame, with the file's own indices.
pub fn first_frame(bytes: &[u8], size: (u32, u32)) -> Result<Picture, String> {
    let frame = File::open(bytes, size)?.next_frame()?.ok_or("it has no frames")?;
    let picture = Screen::new(size).show(&frame);
    Ok(Picture { indices: screen::indices_of(&frame, size), ..picture })
}

/// Every frame as it is shown. There is at least one.
pub fn frames(bytes: &[u8], size: (u32, u32)) -> Result<Vec<Picture>, String> {
    // Counting checks the limits, before any memory is taken.
    if count_frames(bytes, size)? == 0 {
        return Err("it has no frames".into());
    }
    let mut file = File::open(bytes, size)?;
    let mut screen = Screen::new(size);
    let mut pictures = Vec::new();
    while let Some(frame) = file.next_frame()? {
        pictures.push(screen.show(&frame));
    }
    Ok(pictures)
}
