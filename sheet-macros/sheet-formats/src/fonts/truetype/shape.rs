//! A glyph that has been measured, and its pixels.
//!
//! Outlines are scaled in fixed point, and what follows uses only that, or arithmetic that
//! IEEE 754 defines exactly. So every host makes the same pixels.

use sheet_model::picture::Picture;
use zeno::{Command, Mask};

use super::one_bit;

/// In pixels from the pen on the baseline, with y down.
pub struct Shape {
    pub ink: Ink,
    pub corner: (i32, i32),
    pub size: (u32, u32),
    pub advance: i32,
}

pub enum Ink {
    /// An outline whose edges are shaded.
    Smooth(Vec<Command>),
    /// An outline whose pixels are each drawn or not.
    OneBit(Vec<Command>),
    /// The coverage of each pixel.
    Bitmap(Vec<u8>),
}

impl Shape {
    pub fn blank(advance: i32) -> Self {
        Self { ink: Ink::Bitmap(Vec::new()), corner: (0, 0), size: (0, 0), advance }
    }

    /// Its ink in white, and where that starts. It is `None` for a glyph that has none.
    pub fn fill(self) -> Option<(Picture, (i32, i32))> {
        let (width, height) = self.size;
        if width == 0 || height == 0 {
            return None;
        }
        let (left, top) = self.corner;
        let coverage = match self.ink {
            Ink::Smooth(path) => {
                let mut mask = Mask::new(path.as_slice());
                mask.offset((-left as f32, -top as f32)).size(width, height).render().0
            }
            Ink::OneBit(path) => one_bit::fill(&path, self.corner, self.size),
            Ink::Bitmap(coverage) => coverage,
        };
        let mut picture = Picture::new(self.size, vec![u8::MAX; coverage.len() * 4]);
        picture.change_visible(0, |at, _| [u8::MAX, u8::MAX, u8::MAX, coverage[at]]);
        let ink = picture.visible_bounds(1)?;
        Some((picture.crop(ink), (left + ink.x as i32, top + ink.y as i32)))
    }
}
