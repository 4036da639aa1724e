//! A JPEG's pixels. The decoder's feature `platform_independent` turns off its vector code, which
//! rounds differently from one processor to another.

use jpeg_decoder::{CodingProcess, Decoder, Error, PixelFormat, UnsupportedFeature};
use sheet_model::geometry::area;
use sheet_model::picture::Picture;

use super::segments::segments;
use crate::image::png::widen;

const START_OF_SCAN: u8 = 0xDA;
/// Encoders write up to a few dozen. Each takes a pass over the image, however short it is.
const MOST_SCANS: usize = 100;
/// A block of 64 samples takes at least a bit, and there is at least a sample for two pixels.
const MOST_PIXELS_PER_BYTE: u64 = 64 * 8 * 2;

pub fn decode(bytes: &[u8], size: (u32, u32)) -> Result<Picture, String> {
    let mut decoder = Decoder::new(bytes);
    decoder.read_info().map_err(reason)?;
    let info = decoder.info().filter(|info| (info.width.into(), info.height.into()) == size);
    let info = info.ok_or("its header is damaged")?;
    if info.coding_process == CodingProcess::Lossless {
        return Err(not_read("lossless coding"));
    }
    if area(size) > bytes.len() as u64 * MOST_PIXELS_PER_BYTE {
        return Err("it is cut short".into());
    }
    if segments(bytes).filter(|segment| segment.marker == START_OF_SCAN).count() > MOST_SCANS {
        return Err(format!("it is past the limit of {MOST_SCANS} scans"));
    }

    let samples = decoder.decode().map_err(reason)?;
    if samples.len() as u64 != area(size) * info.pixel_format.pixel_bytes() as u64 {
        return Err("it is damaged (some of its pixels are missing)".into());
    }
    let rgba = match info.pixel_format {
        PixelFormat::L8 => widen(samples, 1),
        PixelFormat::RGB24 => widen(samples, 3),
        PixelFormat::CMYK32 => inks_to_rgba(samples),
        PixelFormat::L16 => return Err(not_read("more than 8 bits in a sample")),
    };
    Ok(Picture::new(size, rgba))
}

/// Cyan, magenta, yellow and black to light, with no colour profile.
fn inks_to_rgba(mut samples: Vec<u8>) -> Vec<u8> {
    let pixels = samples.as_chunks_mut().0;
    let mut index = 0;
    while index < pixels.len() {
        let [cyan, magenta, yellow, black] = pixels[index];
        let light = |ink: u8| (((255 - ink as u32) * (255 - black as u32) + 127) / 255) as u8;
        pixels[index] = [light(cyan), light(magenta), light(yellow), u8::MAX];
        index += 1;
    }
    samples
}

fn not_read(what: &str) -> String {
    format!("it is a JPEG with {what}, which is not read")
}

fn reason(error: Error) -> String {
    match error {
        Error::Io(_) => "it is cut short".into(),
        Error::Format(fault) => format!("it is damaged ({fault})"),
        Error::Internal(fault) => format!("it is damaged ({fault})"),
        Error::Unsupported(feature) => not_read(&match feature {
            UnsupportedFeature::Hierarchical => "several frames".into(),
            UnsupportedFeature::ArithmeticEntropyCoding => "arithmetic coding".into(),
            UnsupportedFeature::SamplePrecision(bits) => format!("{bits} bits in a sample"),
            UnsupportedFeature::ComponentCount(count) => format!("{count} channels"),
            UnsupportedFeature::DNL => "its height after its pixels".into(),
            UnsupportedFeature::SubsamplingRatio
            | UnsupportedFeature::NonIntegerSubsamplingRatio => "unusual subsampling".into(),
            UnsupportedFeature::ColorTransform(_) => "an unusual colour space".into(),
        }),
    }
}
