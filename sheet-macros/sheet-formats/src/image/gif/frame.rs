//! One of a GIF's frames, unpacked: a patch for the screen, with a palette.

use std::io::Read;

use gif::{Decoder, DecodingError};
use sheet_model::geometry::{Rect, area};
use sheet_model::limits;
use sheet_model::wording::thousands;

use super::blocks::{Control, Stored, TRAILER};

/// An LZW code of 12 bits stands for at most 4,096 pixels.
const MOST_PIXELS_PER_BYTE: u64 = 2731;

pub struct Frame {
    /// It may reach past the screen.
    pub rect: Rect,
    pub control: Control,
    pub palette: Vec<[u8; 4]>,
    /// Rows from the top. Each index is in the palette.
    pub indices: Vec<u8>,
}

impl Frame {
    /// The decoder is stricter about blocks than browsers are, so it is given a file of the
    /// `header` and this frame alone.
    pub fn unpack(header: &[u8], stored: &Stored<'_>) -> Result<Self, String> {
        let Stored { rect, control, bytes } = *stored;
        let pixels = area((rect.w, rect.h));
        if pixels > bytes.len() as u64 * MOST_PIXELS_PER_BYTE {
            return Err("it is cut short".into());
        }
        if pixels > limits::PIXELS {
            let limit = thousands(limits::PIXELS);
            return Err(format!("a frame is past the limit of {limit} pixels"));
        }
        let mut decoder =
            Decoder::new(header.chain(bytes).chain(&[TRAILER][..])).map_err(reason)?;
        decoder.next_frame_info().map_err(reason)?.ok_or("it is cut short")?;
        let palette = palette(decoder.palette().map_err(reason)?, control.transparent_index);
        let mut indices = vec![0; pixels as usize];
        if pixels > 0 {
            decoder.read_into_buffer(&mut indices).map_err(reason)?;
        }
        let mut at = 0;
        while at < indices.len() {
            if indices[at] as usize >= palette.len() {
                return Err("it is damaged (a pixel is not in its palette)".into());
            }
            at += 1;
        }
        Ok(Self { rect, control, palette, indices })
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
