//! A BMP's two headers: the file's own, and the "info" header that describes the pixels.

use byteorder::{LE, ReadBytesExt};

const FILE_HEADER_LEN: usize = 14;
/// The length of OS/2's info header, which has shorter fields and palette entries.
const OLD_INFO_LEN: u32 = 12;

/// The fields up to the height, which are all that measuring a file needs.
pub struct Outline {
    pixels_offset: usize,
    info_len: u32,
    pub size: (u32, u32),
    pub is_bottom_up: bool,
}

impl Outline {
    pub fn parse(mut file: &[u8]) -> Option<Self> {
        Self::read(&mut file)
    }

    fn read(fields: &mut &[u8]) -> Option<Self> {
        let _signature = fields.read_u16::<LE>().ok()?;
        let _file_len = fields.read_u32::<LE>().ok()?;
        let _reserved = fields.read_u32::<LE>().ok()?;
        let pixels_offset = fields.read_u32::<LE>().ok()? as usize;
        let info_len = fields.read_u32::<LE>().ok()?;
        let (width, height) = match info_len {
            OLD_INFO_LEN => {
                (fields.read_u16::<LE>().ok()?.into(), fields.read_u16::<LE>().ok()?.into())
            }
            16..=124 => (fields.read_u32::<LE>().ok()?, fields.read_i32::<LE>().ok()?),
            _ => return None,
        };
        // A negative height means that the rows run from the top.
        let is_bottom_up = height > 0;
        Some(Self { pixels_offset, info_len, size: (width, height.unsigned_abs()), is_bottom_up })
    }
}

pub struct Header {
    pub outline: Outline,
    pub bits_per_pixel: usize,
    pub compression: Compression,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Compression {
    None,
    RunLength8,
    RunLength4,
    BitFields(Masks),
}

/// Which bits of a pixel hold each channel.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Masks {
    pub red: u32,
    pub green: u32,
    pub blue: u32,
    pub alpha: u32,
}

impl Header {
    const UNCOMPRESSED: u32 = 0;
    const RUN_LENGTH_8: u32 = 1;
    const RUN_LENGTH_4: u32 = 2;
    const BIT_FIELDS: u32 = 3;
    const ALPHA_BIT_FIELDS: u32 = 6;
    /// The shortest info headers that have these fields.
    const LEN_WITH_COMPRESSION: u32 = 20;
    const LEN_WITH_ALPHA_MASK: u32 = 56;

    pub fn parse(file: &[u8]) -> Option<Self> {
        let mut fields = file;
        let outline = Outline::read(&mut fields)?;
        let _planes = fields.read_u16::<LE>().ok()?;
        let bits_per_pixel = fields.read_u16::<LE>().ok()?.into();
        let has_method = outline.info_len >= Self::LEN_WITH_COMPRESSION;
        let method = if has_method { fields.read_u32::<LE>().ok()? } else { Self::UNCOMPRESSED };

        let compression = match method {
            Self::UNCOMPRESSED => Compression::None,
            Self::RUN_LENGTH_8 => Compression::RunLength8,
            Self::RUN_LENGTH_4 => Compression::RunLength4,
            Self::BIT_FIELDS | Self::ALPHA_BIT_FIELDS => {
                let has_alpha = method == Self::ALPHA_BIT_FIELDS
                    || outline.info_len >= Self::LEN_WITH_ALPHA_MASK;
                let _pixels_len = fields.read_u32::<LE>().ok()?;
                let _pixels_per_metre =
                    (fields.read_u32::<LE>().ok()?, fields.read_u32::<LE>().ok()?);
                let _colors_used = fields.read_u32::<LE>().ok()?;
                let _important_colors = fields.read_u32::<LE>().ok()?;
                let red = fields.read_u32::<LE>().ok()?;
                let green = fields.read_u32::<LE>().ok()?;
                let blue = fields.read_u32::<LE>().ok()?;
                let alpha = if has_alpha { fields.read_u32::<LE>().ok()? } else { 0 };
                Compression::BitFields(Masks { red, green, blue, alpha })
            }
            _ => return None,
        };
        Some(Self { outline, bits_per_pixel, compression })
    }

    /// The colours between the headers and the pixels, as RGBA.
    pub fn palette(&self, file: &[u8]) -> Option<Vec<[u8; 4]>> {
        let Outline { info_len, pixels_offset, .. } = self.outline;
        let entry_len = if info_len == OLD_INFO_LEN { 3 } else { 4 };
        let entries = file.get(FILE_HEADER_LEN + info_len as usize..pixels_offset)?;
        let mut palette = Vec::new();
        for bgr in entries.chunks_exact(entry_len).take(256) {
            palette.push([bgr[2], bgr[1], bgr[0], u8::MAX]);
        }
        Some(palette)
    }

    /// The stored pixels, and whatever follows them.
    pub fn pixels<'a>(&self, file: &'a [u8]) -> Option<&'a [u8]> {
        file.get(self.outline.pixels_offset..)
    }
}
