//! The headers of a file and of its frames.

use super::fields::{Fields, Reading, damaged};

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
    pub frames: u16,
    pub size: (u32, u32),
    pub color_mode: ColorMode,
    /// Files from before layers had an opacity hold a zero in its place.
    pub has_layer_opacity: bool,
    /// Whether a group is drawn alone first, and then blended as one layer.
    pub composites_groups: bool,
    pub default_duration_ms: u16,
    pub transparent_index: u8,
}

impl Header {
    const LEN: usize = 128;
    const MAGIC: u16 = 0xA5E0;
    const HAS_LAYER_OPACITY: u32 = 1;
    const COMPOSITES_GROUPS: u32 = 2;

    pub fn parse(file: &mut Fields<'_>) -> Reading<Self> {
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

pub struct FrameHeader {
    pub chunks: u32,
    pub duration_ms: Option<u16>,
}

impl FrameHeader {
    const MAGIC: u16 = 0xF1FA;

    pub fn parse(fields: &mut Fields<'_>) -> Reading<Self> {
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
