//! The screen that a GIF's frames are drawn on, one over another.

use std::ops::Range;

use sheet_model::geometry::{Rect, area};
use sheet_model::picture::{Indices, Picture};

use super::blocks::Disposal;
use super::frame::Frame;

/// What the next frame is drawn over. As in browsers, the background is always transparent.
pub struct Screen(Picture);

impl Screen {
    pub fn new(size: (u32, u32)) -> Self {
        Self(Picture::transparent(size))
    }

    /// Returns what is seen during a frame, and keeps what that frame leaves for the next.
    pub fn show(&mut self, frame: &Frame) -> Picture {
        let mut shown = self.0.clone();
        draw(frame, &mut shown);
        for Row { on_screen, .. } in rows(frame.rect, shown.size()) {
            let bytes = on_screen.start * 4..on_screen.end * 4;
            let left = &mut self.0.rgba[bytes.clone()];
            match frame.control.disposal {
                Disposal::Keep => {
                    left.copy_from_slice(&shown.rgba[bytes]);
                }
                Disposal::Clear => left.fill(0),
                Disposal::Restore => break,
            }
        }
        shown
    }
}

fn draw(frame: &Frame, picture: &mut Picture) {
    let size = picture.size();
    let pixels = picture.rgba.as_chunks_mut::<4>().0;
    let palette = frame.palette.as_slice();
    for Row { in_frame, on_screen } in rows(frame.rect, size) {
        let from = &frame.indices[in_frame];
        let to = &mut pixels[on_screen];
        let mut x = 0;
        while x < to.len() {
            let color = palette[from[x] as usize];
            if color[3] != 0 {
                to[x] = color;
            }
            x += 1;
        }
    }
}

/// The indices of a screen that shows only this frame. There are none if the frame leaves some of
/// the screen bare, and its palette has no room for a transparent entry.
pub fn indices_of(frame: &Frame, size: (u32, u32)) -> Option<Indices> {
    let mut palette = frame.palette.clone();
    let rect = frame.rect;
    let covers_screen = rect.x == 0 && rect.y == 0 && rect.w >= size.0 && rect.h >= size.1;
    let bare_index = match frame.control.transparent_index {
        Some(index) => index,
        None if covers_screen => 0,
        None => {
            palette.push([0; 4]);
            u8::try_from(palette.len() - 1).ok()?
        }
    };
    let mut pixels = vec![bare_index; area(size) as usize];
    for Row { in_frame, on_screen } in rows(rect, size) {
        pixels[on_screen].copy_from_slice(&frame.indices[in_frame]);
    }
    Some(Indices { palette: palette.into(), pixels })
}

/// The part of a frame's row that is on the screen, as positions among the pixels of each.
struct Row {
    in_frame: Range<usize>,
    on_screen: Range<usize>,
}

fn rows(rect: Rect, (width, height): (u32, u32)) -> impl Iterator<Item = Row> {
    let len = rect.right().min(width).saturating_sub(rect.x) as usize;
    let bottom = if len == 0 { rect.y } else { rect.bottom().min(height) };
    (rect.y..bottom).map(move |y| {
        let in_frame = (y - rect.y) as usize * rect.w as usize;
        let on_screen = y as usize * width as usize + rect.x as usize;
        Row { in_frame: in_frame..in_frame + len, on_screen: on_screen..on_screen + len }
    })
}
