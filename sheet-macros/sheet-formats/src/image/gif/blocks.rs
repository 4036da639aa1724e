//! A GIF's blocks, as browsers find them. No pixel is decoded, so this needs no feature.

use sheet_model::geometry::Rect;

const EXTENSION: u8 = b'!';
const IMAGE: u8 = b',';
pub(super) const TRAILER: u8 = b';';
const CONTROL_LABEL: u8 = 0xF9;
const APPLICATION_LABEL: u8 = 0xFF;
/// The applications whose extension holds a loop count.
const LOOPERS: [&[u8]; 2] = [b"\x0BNETSCAPE2.0", b"\x0BANIMEXTS1.0"];
const CUT_SHORT: &str = "it is cut short";

/// What becomes of a frame's rect before the next is drawn.
#[derive(Clone, Copy, Default)]
pub enum Disposal {
    #[default]
    Keep,
    Clear,
    Restore,
}

/// How the next frame is shown.
#[derive(Clone, Copy, Default)]
#[cfg_attr(not(feature = "gif"), expect(dead_code, reason = "the decoder reads the rest"))]
pub struct Control {
    pub delay_ms: u32,
    pub disposal: Disposal,
    pub transparent_index: Option<u8>,
}

/// A frame whose pixels are still compressed.
#[cfg_attr(not(feature = "gif"), expect(dead_code, reason = "the decoder reads the rest"))]
pub struct Stored<'a> {
    /// It may reach past the screen.
    pub rect: Rect,
    pub control: Control,
    /// The whole block, with any palette of its own.
    pub bytes: &'a [u8],
}

pub struct Blocks<'a> {
    /// All before the first block: the signature, the screen and the file's palette.
    pub header: &'a [u8],
    /// How many times it plays, or 0 for ever. Any block may say, so it is known only at the end.
    pub plays: u16,
    rest: &'a [u8],
}

impl<'a> Blocks<'a> {
    pub fn new(bytes: &'a [u8]) -> Result<Self, String> {
        let flags = *bytes.get(10).ok_or(CUT_SHORT)?;
        let (header, rest) = bytes.split_at_checked(13 + palette_len(flags)).ok_or(CUT_SHORT)?;
        Ok(Self { header, plays: 1, rest })
    }

    /// The size that the header gives.
    pub fn declared_size(&self) -> (u32, u32) {
        (word(self.header, 6), word(self.header, 8))
    }

    pub fn next_frame(&mut self) -> Result<Option<Stored<'a>>, String> {
        let mut control = None;
        loop {
            match self.rest.first() {
                Some(&IMAGE) => return self.image(control.unwrap_or_default()).map(Some),
                Some(&EXTENSION) => control = self.extension()?.or(control),
                // Some encoders leave the trailer out.
                None if control.is_some() => return Err(CUT_SHORT.into()),
                None | Some(&TRAILER) => return Ok(None),
                // Browsers take any other byte for the end. That must not lose frames in silence.
                Some(_) if control.is_some() || has_frames(self.rest) => {
                    return Err("it is damaged (there are stray bytes before a frame)".into());
                }
                Some(_) => return Ok(None),
            }
        }
    }

    fn image(&mut self, control: Control) -> Result<Stored<'a>, String> {
        let flags = *self.rest.get(9).ok_or(CUT_SHORT)?;
        // The descriptor, the palette and the size of a code come before the pixels.
        let bytes = self.take_block(10 + palette_len(flags) + 1)?;
        let [x, y, w, h] = [1, 3, 5, 7].map(|at| word(bytes, at));
        Ok(Stored { rect: Rect { x, y, w, h }, control, bytes })
    }

    fn extension(&mut self) -> Result<Option<Control>, String> {
        match *self.take_block(2)? {
            [_, CONTROL_LABEL, 4..=u8::MAX, flags, low, high, index, ..] => {
                let disposal = match flags >> 2 & 7 {
                    2 => Disposal::Clear,
                    // Old encoders wrote 4, as the third bit.
                    3 | 4 => Disposal::Restore,
                    _ => Disposal::Keep,
                };
                let delay_ms = u32::from(u16::from_le_bytes([low, high])) * 10;
                let transparent_index = (flags & 1 != 0).then_some(index);
                return Ok(Some(Control { delay_ms, disposal, transparent_index }));
            }
            [_, CONTROL_LABEL, ..] => return Err("it is damaged (a frame's timing)".into()),
            [_, APPLICATION_LABEL, ref body @ ..] => {
                let data = LOOPERS.iter().find_map(|name| body.strip_prefix(*name));
                if let Some(&[3, 1, low, high, ..]) = data {
                    // The file counts the times after the first.
                    self.plays = match u16::from_le_bytes([low, high]) {
                        0 => 0,
                        repeats => repeats.saturating_add(1),
                    };
                }
            }
            _ => {}
        }
        Ok(None)
    }

    /// Takes `start` bytes and the chain of pieces after them, each of which gives its own length.
    fn take_block(&mut self, start: usize) -> Result<&'a [u8], String> {
        let mut end = start;
        loop {
            let len = usize::from(*self.rest.get(end).ok_or(CUT_SHORT)?);
            end += 1 + len;
            if len == 0 {
                let (block, rest) = self.rest.split_at(end);
                self.rest = rest;
                return Ok(block);
            }
        }
    }
}

/// Whether a frame, or the block that comes before one, lies among bytes that are no block.
fn has_frames(stray: &[u8]) -> bool {
    stray.iter().find(|byte| **byte != 0) == Some(&IMAGE)
        || stray.windows(2).any(|pair| pair == [CONTROL_LABEL, 4])
}

fn palette_len(flags: u8) -> usize {
    if flags & 0x80 == 0 { 0 } else { 6 << (flags & 7) }
}

fn word(bytes: &[u8], at: usize) -> u32 {
    u16::from_le_bytes([bytes[at], bytes[at + 1]]).into()
}
