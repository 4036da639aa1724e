//! A PNG's pixels as a zlib stream, in bands of rows that are each compressed by themselves.
//!
//! So when one sprite of a page changes, only the bands that it lies in are compressed again.

use flate2::{Compress, Compression, FlushCompress};
use sheet_model::memory::{Memory, Stored, remembered};

use super::filter;

/// Deflate looks back 32 KiB, so it loses little by starting afresh this seldom.
const BAND_BYTES: usize = 256 << 10;
const ZLIB_HEADER: [u8; 2] = [0x78, 0x9C];
const ADLER_MODULUS: u64 = 65_521;

#[derive(Clone, Copy, Debug)]
pub enum Samples {
    Rgba,
    /// The difference of two means nothing, so they have no filter.
    Indices,
}

struct Band {
    /// Whole blocks of deflate, which end on a byte.
    blocks: Vec<u8>,
    /// The Adler-32 of the filtered rows.
    checksum: u32,
}

/// `rows` is not empty, and each has `row_len` bytes.
pub fn compress(rows: &[u8], row_len: usize, samples: Samples, memory: &dyn Memory) -> Vec<u8> {
    let mut stream = ZLIB_HEADER.to_vec();
    let mut checksum = 1;
    let blank = vec![0; row_len];
    let mut above = blank.as_slice();
    let mut bands = rows.chunks(BAND_BYTES.next_multiple_of(row_len)).peekable();
    while let Some(rows) = bands.next() {
        let is_last = bands.peek().is_none();
        let form = format!("{:?}", (samples, is_last));
        let band = remembered(memory, "band of a PNG", &[form.as_bytes(), above, rows], || {
            Band::of(&filtered(rows, above, samples), is_last)
        });
        stream.extend_from_slice(&band.blocks);
        checksum = joined(checksum, band.checksum, rows.len() + rows.len() / row_len);
        above = &rows[rows.len() - row_len..];
    }
    stream.extend_from_slice(&checksum.to_be_bytes());
    stream
}

fn filtered<'a>(rows: &'a [u8], mut above: &'a [u8], samples: Samples) -> Vec<u8> {
    let mut filtered = Vec::new();
    for row in rows.chunks(above.len()) {
        match samples {
            Samples::Rgba => filter::add_row(row, above, &mut filtered),
            Samples::Indices => {
                filtered.push(0);
                filtered.extend_from_slice(row);
            }
        }
        above = row;
    }
    filtered
}

/// The Adler-32 of two texts together, from that of each and the length of the second.
fn joined(first: u32, second: u32, len: usize) -> u32 {
    let halves = |checksum: u32| (u64::from(checksum & 0xFFFF), u64::from(checksum >> 16));
    let ((first_low, first_high), (second_low, second_high)) = (halves(first), halves(second));
    // Each low half starts from 1.
    let carried = first_low + ADLER_MODULUS - 1;
    let low = (second_low + carried) % ADLER_MODULUS;
    let high = (first_high + second_high + carried * len as u64) % ADLER_MODULUS;
    (high << 16 | low) as u32
}

impl Band {
    /// Makes a whole zlib stream, and takes its parts.
    fn of(filtered: &[u8], is_last: bool) -> Self {
        // With room for the worst case, each call does all that it is asked to.
        let mut stream = vec![0; filtered.len() * 2 + 1024];
        let mut deflater = Compress::new(Compression::default(), true);
        let mut run = |input: &[u8], flush| {
            let free = &mut stream[deflater.total_out() as usize..];
            deflater.compress(input, free, flush).expect("any bytes can be compressed");
            deflater.total_out() as usize
        };
        let (blocks_end, end) = if is_last {
            let end = run(filtered, FlushCompress::Finish);
            (end - 4, end)
        } else {
            (run(filtered, FlushCompress::Sync), run(&[], FlushCompress::Finish))
        };
        let checksum = stream[..end].last_chunk().expect("a stream ends with its checksum");
        Self {
            blocks: stream[ZLIB_HEADER.len()..blocks_end].to_vec(),
            checksum: u32::from_be_bytes(*checksum),
        }
    }
}

impl Stored for Band {
    fn store(&self, bytes: &mut Vec<u8>) {
        [self.checksum].store(bytes);
        self.blocks.store(bytes);
    }

    fn load(bytes: &mut &[u8]) -> Option<Self> {
        let [checksum] = Stored::load(bytes)?;
        Some(Self { blocks: Stored::load(bytes)?, checksum })
    }
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use flate2::read::ZlibDecoder;
    use sheet_model::memory::NoMemory;

    use super::{BAND_BYTES, Samples, compress};
    use crate::image::png::chunks;

    /// It fails on a wrong checksum.
    fn inflated(stream: &[u8]) -> Vec<u8> {
        let mut bytes = Vec::new();
        ZlibDecoder::new(stream).read_to_end(&mut bytes).unwrap();
        bytes
    }

    #[test]
    fn the_bands_are_one_stream_of_the_rows_that_the_png_crate_makes() {
        let (width, height) = (100, 1400);
        let mut noise = 1u32;
        let mut rgba: Vec<u8> = Vec::new();
        for at in 0..width * 4 * height {
            noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let (x, y, random) = (at / 4 % width, at / 4 / width, noise as usize >> 24);
            let kinds = [random, x * x, y * 37, (x / 9) * (y / 3) * 50, x + y + random % 9, 0];
            rgba.push(kinds[y / 20 % kinds.len()] as u8);
        }
        assert!(rgba.len() > 2 * BAND_BYTES);
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
        encoder.set_color(png::ColorType::Rgba);
        encoder.write_header().unwrap().write_image_data(&rgba).unwrap();
        let expected = inflated(chunks(&file).find(|(name, _)| name == b"IDAT").unwrap().1);

        let filters: Vec<u8> = expected.iter().step_by(width * 4 + 1).copied().collect();
        assert!((1..=4).all(|filter| filters.contains(&filter)));
        assert!(inflated(&compress(&rgba, width * 4, Samples::Rgba, &NoMemory)) == expected);
    }
}
