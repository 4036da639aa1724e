//! BMP: 1 to 32 bits, bit fields and run lengths.
//!
//! No small crate reads them all. Of twelve kinds of file, compared with Pillow, `zune-bmp` 0.5.2
//! misreads the six of 1, 4 or 16 bits, and refuses the one with 4-bit runs.

mod header;

use sheet_model::geometry::area;
use sheet_model::picture::Picture;

use self::header::{Compression, Header, Masks, Outline};
use super::png::{look_up, unpack};

/// What the bits of a pixel mean in a file with no bit fields.
const MASKS_16: Masks = Masks { red: 0x7C00, green: 0x03E0, blue: 0x001F, alpha: 0 };
const MASKS_24: Masks = Masks { red: 0xFF_0000, green: 0xFF00, blue: 0xFF, alpha: 0 };
const MASKS_32: Masks = Masks { alpha: 0xFF00_0000, ..MASKS_24 };

pub fn size(start: &[u8]) -> Option<(u32, u32)> {
    Some(Outline::parse(start)?.size)
}

pub fn decode(file: &[u8], size: (u32, u32)) -> Option<Picture> {
    let header = Header::parse(file)?;
    let stored = header.pixels(file)?;
    let bits = header.bits_per_pixel;
    let rows = || Rows::new(stored, size, bits);
    let mut rgba = match (header.compression, bits) {
        (Compression::None, 1 | 2 | 4 | 8) => look_up(&rows()?.indices(), &header.palette(file)?)?,
        (Compression::None, 16) => rows()?.colors(MASKS_16),
        (Compression::None, 24) => rows()?.colors(MASKS_24),
        (Compression::None, 32) => rows()?.colors(MASKS_32),
        (Compression::BitFields(masks), 16 | 32) => rows()?.colors(masks),
        (Compression::RunLength8, 8) | (Compression::RunLength4, 4) => {
            look_up(&expand_runs(stored, size, bits)?, &header.palette(file)?)?
        }
        _ => return None,
    };

    // Without bit fields, the fourth byte is alpha to some writers, and always zero to the rest.
    let pixels = rgba.as_chunks_mut::<4>().0;
    if header.compression == Compression::None && pixels.iter().all(|pixel| pixel[3] == 0) {
        for pixel in pixels {
            pixel[3] = u8::MAX;
        }
    }
    if header.outline.is_bottom_up {
        let mut top_down = Vec::with_capacity(rgba.len());
        for row in rgba.rchunks(size.0 as usize * 4) {
            top_down.extend_from_slice(row);
        }
        rgba = top_down;
    }
    Some(Picture::new(size, rgba))
}

/// Uncompressed rows, each padded to a multiple of four bytes.
struct Rows {
    bytes: Vec<u8>,
    stride: usize,
    width: usize,
    bits: usize,
}

impl Rows {
    fn new(stored: &[u8], size: (u32, u32), bits: usize) -> Option<Self> {
        let (width, height) = (size.0 as usize, size.1 as usize);
        let stride = (width * bits).div_ceil(32) * 4;
        // Some writers leave out the padding of the last row.
        let needed = stride * (height - 1) + (width * bits).div_ceil(8);
        if stored.len() < needed {
            return None;
        }
        let mut bytes = stored[..stored.len().min(stride * height)].to_vec();
        bytes.resize(stride * height, 0);
        Some(Self { bytes, stride, width, bits })
    }

    fn indices(self) -> Vec<u8> {
        unpack(self.bytes, self.stride, self.width, self.bits)
    }

    /// The pixels as RGBA. The inner loops are `while` loops, since the macro runs unoptimised.
    fn colors(self, masks: Masks) -> Vec<u8> {
        let Self { bytes, stride, width, bits } = self;
        let pixel_len = bits / 8;
        let red = Channel::new(masks.red, 0);
        let green = Channel::new(masks.green, 0);
        let blue = Channel::new(masks.blue, 0);
        let alpha = Channel::new(masks.alpha, u8::MAX);
        let mut rgba = vec![0; bytes.len() / stride * width * 4];
        for (row, pixels) in bytes.chunks(stride).zip(rgba.as_chunks_mut().0.chunks_mut(width)) {
            let mut x = 0;
            while x < width {
                let mut pixel = 0;
                let mut byte = 0;
                while byte < pixel_len {
                    pixel |= (row[x * pixel_len + byte] as u32) << (8 * byte);
                    byte += 1;
                }
                pixels[x] = [red.of(pixel), green.of(pixel), blue.of(pixel), alpha.of(pixel)];
                x += 1;
            }
        }
        rgba
    }
}

/// Takes one channel out of a pixel.
struct Channel {
    mask: u32,
    shift: u32,
    /// The highest value that its bits can hold.
    most: u64,
    /// Its value if it has no bits.
    absent: u8,
}

impl Channel {
    fn new(mask: u32, absent: u8) -> Self {
        let shift = if mask == 0 { 0 } else { mask.trailing_zeros() };
        Self { mask, shift, most: u64::from(mask >> shift), absent }
    }

    /// The channel's value, scaled to 8 bits.
    fn of(&self, pixel: u32) -> u8 {
        if self.most == 0 {
            return self.absent;
        }
        let value = ((pixel & self.mask) >> self.shift) as u64;
        ((value * 255 + self.most / 2) / self.most) as u8
    }
}

/// One step of a run-length stream.
enum Command<'a> {
    EndOfRow,
    EndOfImage,
    Jump {
        right: u8,
        up: u8,
    },
    /// So many pixels, from one byte that is used again and again.
    Repeat {
        len: u8,
        byte: u8,
    },
    /// So many pixels, from these bytes.
    Literal {
        len: u8,
        bytes: &'a [u8],
    },
}

impl<'a> Command<'a> {
    /// Returns the first command, and the rest of the stream.
    fn parse(stream: &'a [u8], bits: usize) -> Option<(Self, &'a [u8])> {
        Some(match *stream {
            [0, 0, ref rest @ ..] => (Self::EndOfRow, rest),
            [0, 1, ref rest @ ..] => (Self::EndOfImage, rest),
            [0, 2, right, up, ref rest @ ..] => (Self::Jump { right, up }, rest),
            [0, len @ 3..=255, ref rest @ ..] => {
                // The bytes are padded to an even number.
                let padded = (usize::from(len) * bits).div_ceil(16) * 2;
                let (bytes, rest) = rest.split_at_checked(padded)?;
                (Self::Literal { len, bytes }, rest)
            }
            [len @ 1..=255, byte, ref rest @ ..] => (Self::Repeat { len, byte }, rest),
            _ => return None,
        })
    }
}

/// Gives an index for each pixel. Those that the runs jump over keep index 0, and those past the
/// end of a row are dropped.
fn expand_runs(mut stream: &[u8], size: (u32, u32), bits: usize) -> Option<Vec<u8>> {
    let (width, height) = (size.0 as usize, size.1 as usize);
    // The index that a byte holds for the pixel so far along a run, high bits first.
    let index_in =
        |byte: u8, along: usize| (byte >> (8 - bits - along * bits % 8)) & (u8::MAX >> (8 - bits));
    let mut indices = vec![0; area(size) as usize];
    let (mut x, mut y) = (0, 0);
    while y < height {
        let (command, rest) = Command::parse(stream, bits)?;
        stream = rest;
        let room = width.saturating_sub(x);
        match command {
            Command::EndOfRow => (x, y) = (0, y + 1),
            Command::EndOfImage => break,
            Command::Jump { right, up } => (x, y) = (x + usize::from(right), y + usize::from(up)),
            Command::Repeat { len, byte } => {
                for along in 0..room.min(len.into()) {
                    indices[y * width + x + along] = index_in(byte, along);
                }
                x += usize::from(len);
            }
            Command::Literal { len, bytes } => {
                for along in 0..room.min(len.into()) {
                    indices[y * width + x + along] = index_in(bytes[along * bits / 8], along);
                }
                x += usize::from(len);
            }
        }
    }
    Some(indices)
}
