//! A GIF's frames as they are stored: each is a patch for the screen, with a palette.

use std::io::{Chain, Read};

use gif::{Decoder, DecodingError, DisposalMethod, Repeat};
use sheet_model::geometry::{Rect, area};
use sheet_model::limits;
use sheet_model::wording::thousands;

/// The byte that ends a file.
const TRAILER: &[u8] = b";";
/// An LZW code of 12 bits stands for at most 4,096 pixels.
const MOST_PIXELS_PER_BYTE: u64 = 2731;

pub struct File<'a> {
    decoder: Decoder<Chain<&'a [u8], &'static [u8]>>,
    len: u64,
}

pub struct Header {
    /// It may reach past the screen.
    pub rect: Rect,
    pub delay_ms: u32,
    pub disposal: DisposalMethod,
    pub transparent_index: Option<u8>,
}

pub struct Frame {
    pub header: Header,
    pub palette: Vec<[u8; 4]>,
    /// Rows from the top. Each index is in the palette.
    pub indices: Vec<u8>,
}

impl Header {
    pub fn size(&self) -> (u32, u32) {
        (self.rect.w, self.rect.h)
    }
}

impl<'a> File<'a> {
    pub fn open(bytes: &'a [u8], size: (u32, u32)) -> Result<Self, String> {
        // Some encoders leave the trailer out. After a real one, this is never read.
        let decoder = Decoder::new(bytes.chain(TRAILER)).map_err(reason)?;
        if (decoder.width().into(), decoder.height().into()) != size {
            return Err("its header is damaged".into());
        }
        Ok(Self { decoder, len: bytes.len() as u64 })
    }

    /// How many times it plays, or 0 for ever. The file counts the times after the first.
    pub fn plays(&self) -> u16 {
        match self.decoder.repeat() {
            Repeat::Infinite => 0,
            Repeat::Finite(repeats) => repeats.saturating_add(1),
        }
    }

    /// Moves on to the next frame, past any pixels of this one that were not read.
    pub fn next_header(&mut self) -> Result<Option<Header>, String> {
        let Some(frame) = self.decoder.next_frame_info().map_err(reason)? else { return Ok(None) };
        let rect = Rect {
            x: frame.left.into(),
            y: frame.top.into(),
            w: frame.width.into(),
            h: frame.height.into(),
        };
        // Browsers show the two shortest delays for 100 ms, and files are made to look right there.
        let delay_ms = if frame.delay <= 1 { 100 } else { u32::from(frame.delay) * 10 };
        let disposal = frame.dispose;
        Ok(Some(Header { rect, delay_ms, disposal, transparent_index: frame.transparent }))
    }

    pub fn next_frame(&mut self) -> Result<Option<Frame>, String> {
        let Some(header) = self.next_header()? else { return Ok(None) };
        let pixels = area(header.size());
        if pixels > self.len * MOST_PIXELS_PER_BYTE {
            return Err("it is cut short".into());
        }
        if pixels > limits::PIXELS {
            let limit = thousands(limits::PIXELS);
            return Err(format!("a frame is past the limit of {limit} pixels"));
        }
        let palette = palette(self.decoder.palette().map_err(reason)?, header.transparent_index);
        let mut indices = vec![0; pixels as usize];
        if pixels > 0 {
            self.decoder.read_into_buffer(&mut indices).map_err(reason)?;
        }
        let mut at = 0;
        while at < indices.len() {
            if indices[at] as usize >= palette.len() {
                return Err("it is damaged (a pixel is not in its palette)".into());
            }
            at += 1;
        }
        Ok(Some(Frame { header, palette, indices }))
    }
}

fn palette(table: &[u8], transparent_index: Option<u8>) -> Vec<[u8; 4]> {
    let mut palette = Vec::new();
    for &[red, green, blue] in table.as_chunks().0 {
        palette.push([red, green, blue, u8::MAX]);
    }
    if let Some(index) = transparent_index.map(usize::from) {
        // Optimisers use an index past the table, where the table has none to spare.
        if index >= palette.len() {
            palette.resize(index + 1, [0, 0, 0, u8::MAX]);
        }
        palette[index][3] = 0;
    }
    palette
}

fn reason(error: DecodingError) -> String {
    match error {
        DecodingError::UnexpectedEof | DecodingError::Io(_) => "it is cut short".into(),
        other => format!("it is damaged ({other})"),
    }
}
