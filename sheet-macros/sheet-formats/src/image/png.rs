//! PNG, in all its kinds.

use std::io::Cursor;

use png::{BitDepth, ColorType, Decoder, Encoder, FrameControl, Limits, Reader, Transformations};
use sheet_model::geometry::area;
use sheet_model::memory::{Memory, NoMemory};
use sheet_model::picture::{Indices, Picture};

use super::bands::{self, Samples};
use super::exif;

/// The picture that a program shows if it can't animate.
pub fn decode(bytes: &[u8], size: (u32, u32)) -> Result<Picture, String> {
    let picture = Frames::open(bytes, size)?.next()?;
    if picture.size() != size {
        return Err("it is animated, and its first frame is not the whole image".into());
    }
    Ok(picture)
}

/// The name and the body of each chunk, as far as they are whole.
pub(super) fn chunks(bytes: &[u8]) -> impl Iterator<Item = ([u8; 4], &[u8])> {
    let mut rest = bytes.get(8..).unwrap_or_default();
    std::iter::from_fn(move || {
        let (len, after) = rest.split_first_chunk()?;
        let (name, after) = after.split_first_chunk()?;
        let (body, after) = after.split_at_checked(u32::from_be_bytes(*len) as usize)?;
        // The checksum is the decoder's concern.
        rest = after.get(4..).filter(|_| name != b"IEND")?;
        Some((*name, body))
    })
}

/// The file's Exif data.
pub(super) fn exif(bytes: &[u8]) -> Option<&[u8]> {
    let (_, body) = chunks(bytes).find(|(name, _)| name == b"eXIf")?;
    Some(body.strip_prefix(exif::SIGNATURE).unwrap_or(body))
}

/// A file's pictures as they are stored. After the first, each is a patch of an animation.
pub(super) struct Frames<'a> {
    reader: Reader<Cursor<&'a [u8]>>,
}

impl<'a> Frames<'a> {
    pub fn open(bytes: &'a [u8], size: (u32, u32)) -> Result<Self, String> {
        // Deflate can't do better than 1,032 to 1, so a lying header needs no memory to be found out.
        if area(size) / 8 > bytes.len() as u64 * 1032 {
            return Err("it is cut short".into());
        }
        let limits = Limits { bytes: usize::MAX };
        let mut decoder = Decoder::new_with_limits(Cursor::new(bytes), limits);
        decoder.set_ignore_text_chunk(true);
        decoder.set_ignore_iccp_chunk(true);
        if decoder.read_header_info().map_err(reason)?.color_type != ColorType::Indexed {
            decoder.set_transformations(Transformations::EXPAND | Transformations::STRIP_16);
        }
        let reader = decoder.read_info().map_err(reason)?;
        if reader.info().size() != size {
            return Err("its header is damaged".into());
        }
        Ok(Self { reader })
    }

    /// How the last picture is shown, if it is a part of the animation.
    pub fn control(&self) -> Option<FrameControl> {
        self.reader.info().frame_control
    }

    pub fn next(&mut self) -> Result<Picture, String> {
        let len = self.reader.output_buffer_size().ok_or("its header is damaged")?;
        let mut samples = vec![0; len];
        let frame = self.reader.next_frame(&mut samples).map_err(reason)?;
        samples.truncate(frame.buffer_size());
        let size = (frame.width, frame.height);
        if frame.color_type != ColorType::Indexed {
            return Ok(Picture::new(size, widen(samples, frame.color_type.samples())));
        }
        let palette = self.palette();
        let pixels = unpack(samples, frame.line_size, size.0 as usize, frame.bit_depth as usize);
        let rgba =
            look_up(&pixels, &palette).ok_or("it is damaged (a pixel is not in its palette)")?;
        Ok(Picture {
            indices: Some(Indices { palette: palette.into(), pixels }),
            ..Picture::new(size, rgba)
        })
    }

    fn palette(&self) -> Vec<[u8; 4]> {
        let info = self.reader.info();
        let colors = info.palette.as_deref().unwrap_or_default().as_chunks().0;
        let alphas = info.trns.as_deref().unwrap_or_default();
        let alphas = alphas.iter().copied().chain(std::iter::repeat(u8::MAX));
        let join = |(&[red, green, blue], alpha): (&[u8; 3], u8)| [red, green, blue, alpha];
        colors.iter().zip(alphas).map(join).collect()
    }
}

fn reason(error: png::DecodingError) -> String {
    match error {
        png::DecodingError::IoError(_) => "it is cut short".to_owned(),
        other => format!("it is damaged ({other})"),
    }
}

/// Grey, grey and alpha, or RGB, to RGBA.
pub(super) fn widen(samples: Vec<u8>, channels: usize) -> Vec<u8> {
    if channels == 4 {
        return samples;
    }
    let mut rgba = vec![0; samples.len() / channels * 4];
    let (pixels, from, mut index) = (rgba.as_chunks_mut().0, samples.as_slice(), 0);
    while index < pixels.len() {
        let at = index * channels;
        pixels[index] = match channels {
            1 => [from[at], from[at], from[at], u8::MAX],
            2 => [from[at], from[at], from[at], from[at + 1]],
            _ => [from[at], from[at + 1], from[at + 2], u8::MAX],
        };
        index += 1;
    }
    rgba
}

/// Rows of packed indices, high bits first, to one in each byte.
pub(super) fn unpack(rows: Vec<u8>, stride: usize, width: usize, bits: usize) -> Vec<u8> {
    if (bits, stride) == (8, width) {
        return rows;
    }
    let mut indices = vec![0; rows.len() / stride * width];
    for (row, unpacked) in rows.chunks(stride).zip(indices.chunks_mut(width)) {
        let mut x = 0;
        while x < width {
            unpacked[x] = row[x * bits / 8] >> (8 - bits - x * bits % 8) & u8::MAX >> (8 - bits);
            x += 1;
        }
    }
    indices
}

pub(super) fn look_up(indices: &[u8], palette: &[[u8; 4]]) -> Option<Vec<u8>> {
    let mut rgba = vec![0; indices.len() * 4];
    let (pixels, mut at) = (rgba.as_chunks_mut().0, 0);
    while at < indices.len() {
        if indices[at] as usize >= palette.len() {
            return None;
        }
        pixels[at] = palette[indices[at] as usize];
        at += 1;
    }
    Some(rgba)
}

/// A picture's PNG file. An empty picture, which a PNG can't be, gives one transparent pixel.
pub fn to_png(picture: &Picture) -> Vec<u8> {
    to_png_with(picture, &NoMemory)
}

/// The same bytes as [`to_png`] gives, of which only the rows that are new are compressed.
pub fn to_png_with(picture: &Picture, memory: &dyn Memory) -> Vec<u8> {
    if picture.rgba.is_empty() {
        encode((1, 1), &[0; 4], None, memory)
    } else {
        encode(picture.size(), &picture.rgba, None, memory)
    }
}

/// A PNG that is not compressed, for live art: it only crosses memory, and is needed at once.
pub fn to_quick_png(picture: &Picture) -> Vec<u8> {
    if picture.rgba.is_empty() {
        return to_png(picture);
    }
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, picture.width, picture.height);
    encoder.set_color(ColorType::Rgba);
    encoder.set_compression(png::Compression::NoCompression);
    let written = encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(&picture.rgba).and(writer.finish()));
    written.expect("a picture that is not empty can be written to memory");
    bytes
}

/// Like [`to_png_with`], with a palette if the colours fit one.
///
/// The file is smaller, and there is a quarter as much to compress, which is slow in the macro.
pub fn to_small_png(picture: &Picture, memory: &dyn Memory) -> Vec<u8> {
    let Some((colors, indices)) = index_colors(picture) else {
        return to_png_with(picture, memory);
    };
    encode(picture.size(), &indices, Some(&colors), memory)
}

/// A picture's colours in the order in which they appear, and each pixel's, if there are 1 to 256.
fn index_colors(picture: &Picture) -> Option<(Vec<[u8; 4]>, Vec<u8>)> {
    let pixels = picture.rgba.as_chunks::<4>().0;
    let mut colors = Vec::new();
    let mut indices = vec![0; pixels.len()];
    // The last colour met for each sum of channels, and its index. It spares most searches.
    let mut recent = [(u64::MAX, 0); 4 * 256];
    let mut at = 0;
    while at < pixels.len() {
        let pixel = pixels[at];
        let key = u32::from_ne_bytes(pixel) as u64;
        let sum = pixel[0] as usize + pixel[1] as usize + pixel[2] as usize + pixel[3] as usize;
        if recent[sum].0 != key {
            let index = colors.iter().position(|color| *color == pixel).unwrap_or(colors.len());
            if index == colors.len() {
                colors.push(pixel);
            }
            recent[sum] = (key, u8::try_from(index).ok()?);
        }
        indices[at] = recent[sum].1;
        at += 1;
    }
    (!colors.is_empty()).then_some((colors, indices))
}

/// `data` is RGBA, or indices if there is a palette.
fn encode(
    (width, height): (u32, u32),
    data: &[u8],
    palette: Option<&[[u8; 4]]>,
    memory: &dyn Memory,
) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, width, height);
    encoder.set_color(ColorType::Rgba);
    encoder.set_depth(BitDepth::Eight);
    if let Some(colors) = palette {
        encoder.set_color(ColorType::Indexed);
        encoder.set_palette(Vec::from_iter(colors.iter().flat_map(|color| &color[..3]).copied()));
        encoder.set_trns(Vec::from_iter(colors.iter().map(|color| color[3])));
    }
    let samples = if palette.is_some() { Samples::Indices } else { Samples::Rgba };
    let stream = bands::compress(data, data.len() / height as usize, samples, memory);
    let written = encoder
        .write_header()
        .and_then(|mut writer| writer.write_chunk(png::chunk::IDAT, &stream).and(writer.finish()));
    written.expect("a picture that is not empty can be written to memory");
    bytes
}
