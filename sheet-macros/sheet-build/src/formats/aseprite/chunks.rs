//! The container of an Aseprite file: a header, and frames made of chunks.

pub const OLD_PALETTES: [u16; 2] = [0x0004, 0x0011];
pub const LAYER: u16 = 0x2004;
pub const CEL: u16 = 0x2005;
pub const TAGS: u16 = 0x2018;
pub const PALETTE: u16 = 0x2019;
pub const SLICE: u16 = 0x2022;
pub const TILESET: u16 = 0x2023;

const HEADER: usize = 128;
const FRAME_MAGIC: u16 = 0xF1FA;

/// Why a file can't be read, and the way out.
pub struct Unreadable {
    pub reason: String,
    pub help: &'static str,
}

pub type Reading<T> = Result<T, Unreadable>;

pub fn damaged(what: impl std::fmt::Display) -> Unreadable {
    Unreadable {
        reason: format!("it is damaged ({what})"),
        help: "open it in Aseprite and save it again, or restore it from a copy",
    }
}

pub fn unsupported(what: impl std::fmt::Display) -> Unreadable {
    Unreadable {
        reason: format!("{what}, which is not read"),
        help: "change that in Aseprite, or export a sheet with JSON data and include that",
    }
}

/// Little-endian fields, read in turn.
#[derive(Clone, Copy)]
pub struct Fields<'a>(pub &'a [u8]);

impl<'a> Fields<'a> {
    pub fn bytes(&mut self, len: usize) -> Reading<&'a [u8]> {
        self.0.split_off(..len).ok_or_else(|| damaged("it is cut short"))
    }

    pub fn skip(mut self, len: usize) -> Reading<Self> {
        self.bytes(len).map(|_| self)
    }

    pub fn byte(&mut self) -> Reading<u8> {
        Ok(self.bytes(1)?[0])
    }

    pub fn word(&mut self) -> Reading<u16> {
        Ok(u16::from_le_bytes([self.byte()?, self.byte()?]))
    }

    pub fn dword(&mut self) -> Reading<u32> {
        Ok(u32::from(self.word()?) | u32::from(self.word()?) << 16)
    }

    pub fn text(&mut self) -> Reading<String> {
        let len = self.word()?.into();
        Ok(String::from_utf8_lossy(self.bytes(len)?).into_owned())
    }

    /// A block whose length, which counts its own four bytes, comes first.
    fn block(&mut self) -> Reading<Self> {
        let len =
            (self.dword()? as usize).checked_sub(4).ok_or_else(|| damaged("a length is wrong"))?;
        self.bytes(len).map(Self)
    }
}

pub struct File<'a> {
    pub header: &'a [u8],
    pub size: (u32, u32),
    pub bytes_per_pixel: usize,
    pub flags: u32,
    pub frames: Vec<Frame<'a>>,
}

pub struct Frame<'a> {
    pub duration_ms: u16,
    pub chunks: Vec<(u16, Fields<'a>)>,
}

impl<'a> File<'a> {
    pub fn parse(bytes: &'a [u8]) -> Reading<Self> {
        let mut rest = Fields(bytes);
        let header = rest.bytes(HEADER)?;
        let mut fields = Fields(header).skip(4)?;
        let (magic, count, size) =
            (fields.word()?, fields.word()?, (fields.word()?.into(), fields.word()?.into()));
        let (depth, flags, default_duration) = (fields.word()?, fields.dword()?, fields.word()?);
        if magic != 0xA5E0 || ![8, 16, 32].contains(&depth) || size.0 == 0 || size.1 == 0 {
            return Err(damaged("its header is wrong"));
        }
        let frames = (0..count)
            .map(|_| Frame::parse(rest.block()?, default_duration))
            .collect::<Reading<_>>()?;
        Ok(Self { header, size, bytes_per_pixel: usize::from(depth / 8), flags, frames })
    }

    /// The chunks of one kind, in every frame.
    pub fn chunks(&self, kind: u16) -> impl Iterator<Item = Fields<'a>> {
        self.frames.iter().flat_map(move |frame| frame.chunks(kind))
    }

    /// A file like this one, whose only frame has these chunks.
    pub fn with_one_frame(&self, chunks: &[(u16, &[u8])]) -> Vec<u8> {
        let mut file = self.header.to_vec();
        file[6..8].copy_from_slice(&1u16.to_le_bytes());
        // The shape of a pixel changes only how the editor shows it.
        file[34..36].fill(1);
        let len: usize = chunks.iter().map(|(_, chunk)| 6 + chunk.len()).sum();
        for field in [
            16 + len as u32,
            u32::from(FRAME_MAGIC) | (chunks.len().min(0xFFFF) as u32) << 16,
            100,
            chunks.len() as u32,
        ] {
            file.extend(field.to_le_bytes());
        }
        for (kind, chunk) in chunks {
            file.extend_from_slice(
                &[&(6 + chunk.len() as u32).to_le_bytes(), &kind.to_le_bytes()[..], chunk].concat(),
            );
        }
        file
    }
}

impl<'a> Frame<'a> {
    fn parse(mut fields: Fields<'a>, default_duration: u16) -> Reading<Self> {
        let (magic, old_count, duration, _, count) =
            (fields.word()?, fields.word()?, fields.word()?, fields.word()?, fields.dword()?);
        if magic != FRAME_MAGIC {
            return Err(damaged("a frame's header is wrong"));
        }
        let chunks = (0..if count == 0 { old_count.into() } else { count }).map(|_| {
            let mut chunk = fields.block()?;
            Ok((chunk.word()?, chunk))
        });
        Ok(Self {
            duration_ms: if duration == 0 { default_duration } else { duration },
            chunks: chunks.collect::<Reading<_>>()?,
        })
    }

    pub fn chunks(&self, kind: u16) -> impl Iterator<Item = Fields<'a>> {
        self.chunks.iter().filter(move |(found, _)| *found == kind).map(|(_, fields)| *fields)
    }
}
