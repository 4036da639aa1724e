//! The container: a header, and frames made of chunks.

use std::collections::HashMap;

use super::cel::{Cel, CelChunk, Cels, Content};
use super::fields::{Fields, Reading, damaged};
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
                    _ => {}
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
        let contents = cels.share_out(&mut frames, layers.len())?;
        Ok(Self { header, layers, tilesets, contents, frames, tag_chunks, slice_chunks })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ColorMode {
    Rgba,
    Grayscale,
    Indexed,
}

impl ColorMode {
    pub fn bytes_per_pixel(self) -> usize {
        match self {
            Self::Rgba => 4,
            Self::Grayscale => 2,
            Self::Indexed => 1,
        }
    }
}

pub struct Header {
    frames: u16,
    pub size: (u32, u32),
    pub color_mode: ColorMode,
    /// Files from before layers had an opacity hold a zero in its place.
    pub has_layer_opacity: bool,
    /// Whether a group is drawn alone first, and then blended as one layer.
    pub composites_groups: bool,
    default_duration_ms: u16,
    pub transparent_index: u8,
}

impl Header {
    const LEN: usize = 128;
    const MAGIC: u16 = 0xA5E0;
    const HAS_LAYER_OPACITY: u32 = 1;
    const COMPOSITES_GROUPS: u32 = 2;

    fn parse(file: &mut Fields<'_>) -> Reading<Self> {
        let mut fields = Fields::new(file.bytes(Self::LEN)?);
        let _file_size = fields.dword()?;
        let magic = fields.word()?;
        let frames = fields.word()?;
        let (width, height) = fields.size()?;
        let bits_per_pixel = fields.word()?;
        let flags = fields.dword()?;
        let default_duration_ms = fields.word()?;
        let _reserved = fields.bytes(8)?;
        let transparent_index = fields.byte()?;

        let color_mode = match bits_per_pixel {
            32 => ColorMode::Rgba,
            16 => ColorMode::Grayscale,
            8 => ColorMode::Indexed,
            _ => return Err(damaged("its header is wrong")),
        };
        if magic != Self::MAGIC || width == 0 || height == 0 {
            return Err(damaged("its header is wrong"));
        }
        Ok(Self {
            frames,
            size: (width, height),
            color_mode,
            has_layer_opacity: flags & Self::HAS_LAYER_OPACITY != 0,
            composites_groups: flags & Self::COMPOSITES_GROUPS != 0,
            default_duration_ms,
            transparent_index,
        })
    }
}

struct FrameHeader {
    chunks: u32,
    duration_ms: Option<u16>,
}

impl FrameHeader {
    const MAGIC: u16 = 0xF1FA;

    fn parse(fields: &mut Fields<'_>) -> Reading<Self> {
        let magic = fields.word()?;
        let old_chunks = fields.word()?;
        let duration_ms = fields.word()?;
        let _reserved = fields.bytes(2)?;
        let chunks = fields.dword()?;

        if magic != Self::MAGIC {
            return Err(damaged("a frame's header is wrong"));
        }
        Ok(Self {
            chunks: if chunks == 0 { old_chunks.into() } else { chunks },
            duration_ms: (duration_ms != 0).then_some(duration_ms),
        })
    }
}
