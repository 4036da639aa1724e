//! Decoded pixels.
//!
//! The loops here are plain `while` loops over slices, since the macro runs unoptimised, where
//! iterators are several times slower.

use std::rc::Rc;

use crate::geometry::{Cut, Rect, Rotation, area};

/// Rows of 8-bit red, green, blue and alpha, not premultiplied.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Picture {
    pub width: u32,
    pub height: u32,
    pub rgba: Vec<u8>,
    /// What an indexed PNG held.
    pub indices: Option<Indices>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Indices {
    pub palette: Rc<[[u8; 4]]>,
    pub pixels: Vec<u8>,
}

impl Picture {
    pub fn new((width, height): (u32, u32), rgba: Vec<u8>) -> Self {
        Self { width, height, rgba, indices: None }
    }

    pub fn transparent(size: (u32, u32)) -> Self {
        Self::new(size, vec![0; area(size) as usize * 4])
    }

    pub fn size(&self) -> (u32, u32) {
        (self.width, self.height)
    }

    pub fn is_opaque(&self) -> bool {
        let rgba = self.rgba.as_slice();
        let len = rgba.len();
        let mut at = 3;
        while at < len && rgba[at] == u8::MAX {
            at += 4;
        }
        at >= len
    }

    /// The smallest rect around the pixels whose alpha is at least `least`.
    pub fn visible_bounds(&self, least: u8) -> Option<Rect> {
        let width = self.width as usize;
        let mut left = width;
        let mut right = 0;
        let mut rows = None;
        for y in 0..self.height {
            let row = &self.rgba[y as usize * width * 4..][..width * 4];
            let mut from = 0;
            while from < width && row[from * 4 + 3] < least {
                from += 1;
            }
            if from == width {
                continue;
            }
            let mut to = width;
            while to > right && row[to * 4 - 1] < least {
                to -= 1;
            }
            left = left.min(from);
            right = right.max(to);
            let top = rows.map_or(y, |(top, _)| top);
            rows = Some((top, y + 1));
        }
        let (top, bottom) = rows?;
        Some(Rect { x: left as u32, y: top, w: (right - left) as u32, h: bottom - top })
    }

    /// A sprite on this page, upright and untrimmed. What is outside the page is transparent.
    pub fn cut_out(&self, cut: &Cut) -> Self {
        let indices = self.indices.as_ref().map(|Indices { palette, pixels }| Indices {
            palette: palette.clone(),
            pixels: self.cut_plane::<1>(pixels, cut),
        });
        Self { indices, ..Self::new(cut.size, self.cut_plane::<4>(&self.rgba, cut)) }
    }

    pub fn crop(&self, rect: Rect) -> Self {
        self.cut_out(&Cut { rect, size: (rect.w, rect.h), ..Cut::default() })
    }

    /// Cuts a sprite from rows with `N` bytes a pixel. `u` and `v` count across and down its
    /// upright, trimmed pixels.
    fn cut_plane<const N: usize>(&self, plane: &[u8], cut: &Cut) -> Vec<u8> {
        let mut bytes = vec![0; area(cut.size) as usize * N];
        let from = plane.as_chunks::<N>().0;
        let to = bytes.as_chunks_mut::<N>().0;
        let (width, height) = (i64::from(cut.size.0), i64::from(cut.size.1));
        let (page_width, page_height) = (i64::from(self.width), i64::from(self.height));
        let (left, top) = (i64::from(cut.offset.0), i64::from(cut.offset.1));
        let trimmed = cut.trimmed_size();
        let (last_u, last_v) = (i64::from(trimmed.0) - 1, i64::from(trimmed.1) - 1);
        // What the trim puts outside the untrimmed box is dropped.
        let first_u = (-left).max(0);
        let end_u = (last_u + 1).min(width - left);

        for v in (-top).max(0)..(last_v + 1).min(height - top) {
            // Where upright pixel (0, v) is in the rect, and the step from one u to the next.
            let ((x, y), (step_x, step_y)) = match cut.rotation {
                Rotation::None => ((0, v), (1, 0)),
                Rotation::Clockwise => ((last_v - v, 0), (0, 1)),
                Rotation::CounterClockwise => ((v, last_u), (0, -1)),
                Rotation::Half => ((last_u, last_v - v), (-1, 0)),
            };
            let (x, y) = (x + i64::from(cut.rect.x), y + i64::from(cut.rect.y));
            let row = if cut.flip.1 { height - 1 - top - v } else { top + v } * width;
            if cut.rotation == Rotation::None && !cut.flip.0 {
                let len = end_u.min(page_width - x) - first_u;
                if y < page_height && len > 0 {
                    let source = &from[(y * page_width + x + first_u) as usize..][..len as usize];
                    to[(row + left + first_u) as usize..][..len as usize].copy_from_slice(source);
                }
                continue;
            }
            let mut u = first_u;
            while u < end_u {
                let (x, y) = (x + u * step_x, y + u * step_y);
                if x < page_width && y < page_height {
                    let column = if cut.flip.0 { width - 1 - left - u } else { left + u };
                    to[(row + column) as usize] = from[(y * page_width + x) as usize];
                }
                u += 1;
            }
        }
        bytes
    }

    /// Divides each colour by its alpha.
    pub fn unpremultiply(&mut self) {
        self.recolor(|[red, green, blue, alpha]| {
            let straight = |channel: u8| {
                (u32::from(channel) * 255 + u32::from(alpha) / 2)
                    .checked_div(alpha.into())
                    .unwrap_or(0)
                    .min(255) as u8
            };
            [straight(red), straight(green), straight(blue), alpha]
        });
    }

    /// Makes the opaque pixels of one colour transparent. A soft shadow of it stays, as in Tiled.
    pub fn hide(&mut self, [key_red, key_green, key_blue]: [u8; 3]) {
        self.recolor(|[red, green, blue, alpha]| {
            let is_key = red == key_red && green == key_green && blue == key_blue && alpha == 255;
            [red, green, blue, if is_key { 0 } else { alpha }]
        });
    }

    /// Changes each pixel whose alpha is at least `least`, given how many pixels come before it.
    /// Any indices stay as they are.
    pub fn change_visible(&mut self, least: u8, mut change: impl FnMut(usize, [u8; 4]) -> [u8; 4]) {
        let pixels = self.rgba.as_chunks_mut::<4>().0;
        let mut at = 0;
        while at < pixels.len() {
            if pixels[at][3] >= least {
                pixels[at] = change(at, pixels[at]);
            }
            at += 1;
        }
    }

    /// Changes every pixel, and the palette to match.
    pub fn recolor(&mut self, change: impl Fn([u8; 4]) -> [u8; 4]) {
        let pixels = self.rgba.as_chunks_mut().0;
        let mut index = 0;
        while index < pixels.len() {
            pixels[index] = change(pixels[index]);
            index += 1;
        }
        if let Some(indices) = &mut self.indices {
            indices.palette = indices.palette.iter().copied().map(change).collect();
        }
    }
}
