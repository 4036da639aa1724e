//! The container: a header, and frames made of chunks.

use std::collections::HashMap;

use super::cel::{Cel, CelChunk, Cels, Content, Resolved};
use super::fields::{Fields, Reading};
use super::header::{FrameHeader, Header};
use super::layer::{Layer, Layers};
use super::palette::{OldChannels, PaletteChange};
use super::tileset::Tileset;

const OLD_PALETTE: u16 = 0x0004;
const OLD_SIX_BIT_PALETTE: u16 = 0x0011;
const LAYER: u16 = 0x2004;
const CEL: u16 = 0x2005;
const TAGS: u16 = 0x2018;
const PALETTE: u16 = 0x2019;
const SLICE: u16 = 0x2022;
const TILESET: u16 = 0x2023;

/// A file whose pixels are still compressed.
pub struct File<'a> {
    /// All that it was parsed from.
    pub bytes: &'a [u8],
    pub header: Header,
    /// From the bottom up. A group comes before the layers in it.
    pub layers: Vec<Layer>,
    pub tilesets: HashMap<u32, Tileset<'a>>,
    /// What the cels show. Linked cels share one.
    pub contents: Vec<Content<'a>>,
    pub frames: Vec<Frame>,
    /// Tags and slices change no pixel, so they are left for the atlas's reader.
    pub tag_chunks: Vec<Fields<'a>>,
    pub slice_chunks: Vec<Fields<'a>>,
}

pub struct Frame {
    pub duration_ms: u16,
    /// These hold for later frames too.
    pub palette_changes: Vec<PaletteChange>,
    pub cels: Vec<Cel>,
}

impl<'a> File<'a> {
    pub fn parse(bytes: &'a [u8]) -> Reading<Self> {
        let mut rest = Fields::new(bytes);
        let header = Header::parse(&mut rest)?;
        let mut layers = Layers::default();
        let mut tilesets = HashMap::new();
        let mut cels = Cels::default();
        let mut frames = Vec::new();
        let mut tag_chunks = Vec::new();
        let mut slice_chunks = Vec::new();

        for index in 0..header.frames {
            let mut fields = rest.block()?;
            let frame = FrameHeader::parse(&mut fields)?;
            let mut changes = Vec::new();
            let mut old_changes = Vec::new();
            for _ in 0..frame.chunks {
                let mut chunk = fields.block()?;
                match chunk.word()? {
                    OLD_PALETTE => {
                        old_changes.extend(PaletteChange::parse_old(chunk, OldChannels::EightBit)?);
                    }
                    OLD_SIX_BIT_PALETTE => {
                        old_changes.extend(PaletteChange::parse_old(chunk, OldChannels::SixBit)?);
                    }
                    PALETTE => changes.push(PaletteChange::parse(chunk)?),
                    LAYER => layers.add(chunk, &header)?,
                    CEL => cels.add(index, CelChunk::parse(chunk)?),
                    TILESET => {
                        let tileset = Tileset::parse(chunk)?;
                        tilesets.insert(tileset.id, tileset);
                    }
                    TAGS => tag_chunks.push(chunk),
                    SLICE => slice_chunks.push(chunk),
                    // User data, colour profiles and the like.
                    _ => continue,
                }
            }
            frames.push(Frame {
                duration_ms: frame.duration_ms.unwrap_or(header.default_duration_ms),
                // An old chunk beside a new one is a copy for old programs, which has no alpha.
                palette_changes: if changes.is_empty() { old_changes } else { changes },
                cels: Vec::new(),
            });
        }

        let layers = layers.finish();
        let Resolved { contents, by_frame } = cels.resolve(frames.len(), layers.len())?;
        for (frame, cels) in frames.iter_mut().zip(by_frame) {
            frame.cels = cels;
        }
        Ok(Self { bytes, header, layers, tilesets, contents, frames, tag_chunks, slice_chunks })
    }
}
