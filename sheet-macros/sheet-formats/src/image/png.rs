//! PNG, in all its kinds.

use std::io::Cursor;

use png::{BitDepth, ColorType, Decoder, Encoder, Limits, Transformations};
use sheet_model::geometry::area;
use sheet_model::picture::{Indices, Picture};

pub fn decode(bytes: &[u8], size: (u32, u32)) -> Result<Picture, String> {
    let damaged = |error: png::DecodingError| match error {
        png::DecodingError::IoError(_) => "it is cut short".to_owned(),
        other => format!("it is damaged ({other})"),
    };
    // Deflate can't do better than 1,032 to 1, so a lying header needs no memory to be found out.
    if area(size) / 8 > bytes.len() as u64 * 1032 {
        return Err("it is cut short".into());
    }
    let mut decoder = Decoder::new_with_limits(Cursor::new(bytes), Limits { bytes: usize::MAX });
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let is_indexed = decoder.read_header_info().map_err(damaged)?.color_type == ColorType::Indexed;
    if !is_indexed {
        decoder.set_transformations(Transformations::EXPAND | Transformations::STRIP_16);
    }
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut samples = vec![
        0;
        reader
            .output_buffer_size()
            .filter(|_| reader.info().size() == size)
            .ok_or("its header is damaged")?
    ];
    let frame = reader.next_frame(&mut samples).map_err(damaged)?;
    if (frame.width, frame.height) != size {
        return Err("it is animated, and its first frame is not the whole image".into());
    }
    if !is_indexed {
        return Ok(Picture::new(size, widen(samples, frame.color_type.samples())));
    }

    let (colors, alphas) = (
        reader.info().palette.as_deref().unwrap_or_default(),
        reader.info().trns.as_deref().unwrap_or_default(),
    );
    let alphas = alphas.iter().copied().chain(std::iter::repeat(u8::MAX));
    let palette: Vec<[u8; 4]> = colors
        .as_chunks()
        .0
        .iter()
        .zip(alphas)
        .map(|(&[red, green, blue], alpha)| [red, green, blue, alpha])
        .collect();
    let pixels = unpack(samples, frame.line_size, size.0 as usize, frame.bit_depth as usize);
    let rgba = look_up(&pixels, &palette).ok_or("it is damaged (a pixel is not in its palette)")?;
    Ok(Picture {
        indices: Some(Indices { palette: palette.into(), pixels }),
        ..Picture::new(size, rgba)
    })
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
    if picture.rgba.is_empty() {
        encode(&Picture::transparent((1, 1)), None)
    } else {
        encode(picture, None)
    }
}

pub fn encode(picture: &Picture, software: Option<&str>) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, picture.width, picture.height);
    encoder.set_color(ColorType::Rgba);
    encoder.set_depth(BitDepth::Eight);
    let signed = software
        .map_or(Ok(()), |software| encoder.add_text_chunk("Software".into(), software.into()));
    let written = signed
        .and_then(|()| encoder.write_header())
        .and_then(|mut writer| writer.write_image_data(&picture.rgba).and(writer.finish()));
    written.expect("a picture that is not empty can be written to memory");
    bytes
}
