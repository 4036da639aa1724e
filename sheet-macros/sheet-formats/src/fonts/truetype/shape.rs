//! A glyph that has been measured, and its pixels.
//!
//! Outlines are scaled in fixed point, and what follows uses only that, or arithmetic that
//! IEEE 754 defines exactly. So every host makes the same pixels.

use zeno::{Command, Mask};

use super::one_bit;
use crate::fonts::packing::Raster;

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

    pub fn fill(self) -> Raster {
        let Self { ink, corner, size, advance } = self;
        let coverage = match ink {
            _ if size.0 == 0 || size.1 == 0 => Vec::new(),
            Ink::Smooth(path) => {
                let mut mask = Mask::new(path.as_slice());
                mask.offset((-corner.0 as f32, -corner.1 as f32)).size(size.0, size.1).render().0
            }
            Ink::OneBit(path) => one_bit::fill(&path, corner, size),
            Ink::Bitmap(coverage) => coverage,
        };
        Raster { coverage, corner, size, advance }
    }
}
