//! The palette, which any frame may change, and the colours of stored pixels.

use super::fields::{Fields, Reading};
use super::header::{ColorMode, Header};

/// A pixel is one byte, so it can't reach the entries after these.
const REACHABLE: usize = 256;
/// Aseprite fills a palette that grows with this.
const BLACK: [u8; 4] = [0, 0, 0, u8::MAX];

/// New colours for a run of entries.
pub struct PaletteChange {
    /// The palette's new length, if the chunk gives one.
    len: Option<usize>,
    first: usize,
    colors: Vec<[u8; 4]>,
}

#[derive(Clone, Copy)]
pub enum OldChannels {
    EightBit,
    SixBit,
}

impl PaletteChange {
    const HAS_NAME: u16 = 1;

    pub fn parse(mut fields: Fields<'_>) -> Reading<Self> {
        let len = fields.dword()?;
        let first = fields.dword()?;
        let last = fields.dword()?;
        let _reserved = fields.bytes(8)?;

        let mut colors = Vec::new();
        for _ in first..=last {
            let flags = fields.word()?;
            colors.push(fields.array()?);
            if flags & Self::HAS_NAME != 0 {
                let _name = fields.string()?;
            }
        }
        Ok(Self { len: (len != 0).then_some(len as usize), first: first as usize, colors })
    }

    /// Reads the older kind of chunk, which Aseprite still writes for a palette with no alpha.
    pub fn parse_old(mut fields: Fields<'_>, channels: OldChannels) -> Reading<Vec<Self>> {
        let packets = fields.word()?;
        let mut changes = Vec::new();
        let mut first = 0;
        for _ in 0..packets {
            // Aseprite counts these from the start of the packet before, and not from its end.
            let skipped = fields.byte()?;
            let count = match fields.byte()? {
                0 => 256,
                count => usize::from(count),
            };
            first += usize::from(skipped);

            let mut colors = Vec::new();
            for _ in 0..count {
                let [red, green, blue] = fields.array()?.map(|channel| match channels {
                    OldChannels::EightBit => channel,
                    OldChannels::SixBit => channel << 2 | (channel & 0x3F) >> 4,
                });
                colors.push([red, green, blue, u8::MAX]);
            }
            changes.push(Self { len: None, first, colors });
        }
        Ok(changes)
    }
}

/// The colours in force at one frame, in their order.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Palette(Vec<[u8; 4]>);

impl Palette {
    pub fn apply(&mut self, change: &PaletteChange) {
        let end = change.first.saturating_add(change.colors.len());
        let len = change.len.unwrap_or(end.max(self.0.len()));
        self.0.resize(len.min(REACHABLE), BLACK);
        for (entry, color) in self.0.iter_mut().skip(change.first).zip(&change.colors) {
            *entry = *color;
        }
    }

    /// Whether two entries are one colour, so that a pixel's colour doesn't tell its index.
    pub fn has_twins(&self) -> bool {
        self.0.iter().enumerate().any(|(index, color)| self.0[..index].contains(color))
    }

    /// The palette that draws each pixel with its index as its red.
    pub fn numbered(&self) -> Self {
        let entries = (0..=u8::MAX).zip(&self.0);
        Self(entries.map(|(index, color)| [index, 0, 0, color[3]]).collect())
    }

    /// The colours as they are seen, in their order.
    pub fn shown(&self, header: &Header, has_background: bool) -> Vec<[u8; 4]> {
        let mut colors = self.0.clone();
        // On a background, the transparent index is a colour like any other.
        if header.color_mode == ColorMode::Indexed
            && !has_background
            && let Some(color) = colors.get_mut(usize::from(header.transparent_index))
        {
            *color = [0; 4];
        }
        colors
    }

    /// An index past the palette is transparent.
    pub fn get(&self, index: u8) -> [u8; 4] {
        self.0.get(usize::from(index)).copied().unwrap_or_default()
    }
}

/// Turns stored pixels into RGBA.
pub struct Colors {
    mode: ColorMode,
    by_index: [[u8; 4]; REACHABLE],
}

impl Colors {
    pub const RGBA: Self = Self { mode: ColorMode::Rgba, by_index: [[0; 4]; REACHABLE] };

    pub fn new(header: &Header, palette: &Palette) -> Self {
        let mut by_index = [[0; 4]; REACHABLE];
        by_index[..palette.0.len()].copy_from_slice(&palette.0);
        by_index[usize::from(header.transparent_index)] = [0; 4];
        Self { mode: header.color_mode, by_index }
    }

    /// The colour of the pixel that has `position` pixels before it.
    #[inline(always)]
    pub fn at(&self, stored: &[u8], position: usize) -> [u8; 4] {
        match self.mode {
            ColorMode::Rgba => {
                let at = position * 4;
                [stored[at], stored[at + 1], stored[at + 2], stored[at + 3]]
            }
            ColorMode::Grayscale => {
                let gray = stored[position * 2];
                [gray, gray, gray, stored[position * 2 + 1]]
            }
            ColorMode::Indexed => self.by_index[stored[position] as usize],
        }
    }
}
