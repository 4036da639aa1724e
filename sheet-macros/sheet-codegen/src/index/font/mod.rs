//! A font's tables. The runtime's `font` module explains their bytes.

mod breaks;
mod face;
mod frames;
mod images;
mod kerning;
mod numbers;

use sheet_model::diagnostic::{Diagnostic, Stop};
use sheet_model::font::{Face, Glyph};
use sheet_model::wording::thousands;

pub use self::face::{CharRange, FaceTables};
pub use self::frames::FrameTables;
pub use self::images::{ImageTables, Packing};
pub use self::numbers::Numbers;
use super::context::Context;
use crate::pixels::Pixels;

/// A glyph's number has 16 bits, and the fallback takes the last.
const MOST_CHARACTERS: usize = u16::MAX as usize;

pub struct Tables {
    pub face: FaceTables,
    pub frames: FrameTables,
    /// In the order of the tables, with the fallback last.
    glyphs: Vec<Glyph>,
}

impl Tables {
    pub fn make(face: &Face, context: Context<'_>) -> Result<Self, Stop> {
        if face.glyphs.len() > MOST_CHARACTERS {
            let count = thousands(face.glyphs.len() as u64);
            let message = format!("this font has {count} characters, past the limit of 65,535");
            let help = "keep those that you need with `chars`";
            return Err(context.report.fatal(Diagnostic::new(message).at(face.span).help(help)));
        }
        let mut glyphs = Vec::new();
        for (_, glyph) in &face.glyphs {
            glyphs.push(*glyph);
        }
        glyphs.push(face.fallback.unwrap_or(Glyph { sprite: None, offset: (0, 0), advance: 0 }));
        Ok(Self {
            face: FaceTables::of(face, &glyphs),
            frames: FrameTables::of(&glyphs, &context.sheet.atlas.sprites),
            glyphs,
        })
    }

    /// The tables that lead from each glyph to its stored pixels.
    pub fn images(&self, pixels: &Pixels) -> ImageTables {
        ImageTables::of(&self.glyphs, pixels)
    }

    /// What `FONT` links on a 32-bit target, besides what `Pixels::size` counts.
    pub fn bytes(&self, pixels: Option<&Pixels>) -> u64 {
        let pictures = match pixels {
            Some(pixels) => self.images(pixels).bytes(),
            None => self.frames.bytes(),
        };
        (self.face.bytes() + pictures) as u64
    }
}
