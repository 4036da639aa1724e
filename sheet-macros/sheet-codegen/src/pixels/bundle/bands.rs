//! One sprite, cut in bands that are each encoded as a sprite would be.

use crc32fast::Hasher;
use sheet_model::geometry::Rect;
use sheet_model::memory::Stored;
use sheet_model::picture::Picture;

use crate::pixels::banks::Bank;
use crate::pixels::encode;
use crate::pixels::palette::Palette;
use crate::pixels::plan::Plan;

/// A picture that is wider than this is also cut in columns, so that a strip reads only those that it shows.
const WIDEST_BITS: u32 = 9;
const COLUMN_BITS: u32 = 7;

pub struct Bands {
    /// In reading order.
    pub each: Vec<Band>,
    /// Of its pixels, and not of their encoding, which a later release may better.
    pub checksum: u32,
}

pub struct Band {
    /// The layout's code, and the byte of its key.
    pub layout: [u32; 2],
    /// It is empty if nothing is drawn.
    pub bytes: Vec<u8>,
}

impl Bands {
    /// `picture` is recoloured and trimmed.
    pub fn of(picture: &Picture, plan: &Plan, area_bits: u32, palette: Option<&Palette>) -> Self {
        let (width, height) = band_size(picture.width, area_bits);
        let mut each = Vec::new();
        for y in (0..picture.height).step_by(height as usize) {
            for x in (0..picture.width).step_by(width as usize) {
                let (w, h) = (width.min(picture.width - x), height.min(picture.height - y));
                each.push(Band::of(&picture.crop(Rect { x, y, w, h }), plan, palette));
            }
        }
        let mut checksum = Hasher::new();
        checksum.update(&picture.rgba);
        if let Some(indices) = picture.indices.as_ref().filter(|_| palette.is_some()) {
            checksum.update(&indices.pixels);
        }
        Self { each, checksum: checksum.finalize() }
    }
}

/// As the runtime's `external::grid` has it. It is part of the bundle's format.
fn band_size(width: u32, area_bits: u32) -> (u32, u32) {
    let width_bits = width.next_power_of_two().ilog2();
    let column_bits = if width_bits > WIDEST_BITS { COLUMN_BITS } else { width_bits };
    let row_bits = area_bits.saturating_sub(width_bits.min(WIDEST_BITS));
    (1 << column_bits.min(area_bits), 1 << row_bits)
}

impl Band {
    fn of(picture: &Picture, plan: &Plan, palette: Option<&Palette>) -> Self {
        if picture.visible_bounds(1).is_none() {
            return Self { layout: [0, 0], bytes: Vec::new() };
        }
        let encoded = encode::encode(picture, plan, palette, &Bank::default(), plan.encoding);
        Self { layout: encoded.layout.record(), bytes: encoded.blob.bytes }
    }
}

impl Stored for Bands {
    fn store(&self, bytes: &mut Vec<u8>) {
        [self.checksum].store(bytes);
        self.each.store(bytes);
    }

    fn load(bytes: &mut &[u8]) -> Option<Self> {
        let [checksum] = Stored::load(bytes)?;
        Some(Self { each: Stored::load(bytes)?, checksum })
    }
}

impl Stored for Band {
    fn store(&self, bytes: &mut Vec<u8>) {
        self.layout.store(bytes);
        self.bytes.store(bytes);
    }

    fn load(bytes: &mut &[u8]) -> Option<Self> {
        Some(Self { layout: Stored::load(bytes)?, bytes: Stored::load(bytes)? })
    }
}
