//! The file of the `external` option. `docs/external.md` has its format, which is stored data.

mod bands;

use std::collections::HashMap;

use sheet_model::bundle::SIGNATURE;

pub(super) use self::bands::Bands;
use super::sheet::Pixels;
use crate::columns::put_numbers;

const VERSION: u32 = 1;
const HEADER_LEN: usize = 32;
const ENTRY_LEN: usize = 8;
const TRAILER_LEN: usize = 8;

#[derive(Debug)]
pub struct Bundle {
    pub bytes: Vec<u8>,
    /// Stands for the art, and for the options that decide how it is drawn.
    pub id: [u32; 2],
    /// With its padding.
    pub longest_band: usize,
    /// The number of each sprite's first band.
    pub first_bands: Vec<u32>,
    /// Each sprite's bytes, and whether an earlier sprite has paid for them all.
    pub(super) sprite_sizes: Vec<(u64, bool)>,
}

impl Bundle {
    /// Each sprite has the bands at its one of `positions`.
    pub(super) fn of(pixels: &Pixels, distinct: &[Bands], positions: &[usize]) -> Self {
        let count: usize = distinct.iter().map(|bands| bands.each.len()).sum();
        let first_offset = HEADER_LEN + count * ENTRY_LEN;
        let mut entries = Vec::new();
        let mut data = Vec::new();
        let mut offsets = HashMap::new();
        let mut longest_band = 0;
        // For each of `distinct`: its first band, and its bytes.
        let mut placed = Vec::new();
        for bands in distinct {
            let (entries_before, data_before) = (entries.len(), data.len());
            for band in &bands.each {
                let offset = *offsets.entry(band.bytes.as_slice()).or_insert_with(|| {
                    let offset = first_offset + data.len();
                    data.extend_from_slice(&band.bytes);
                    data.resize(data.len().next_multiple_of(4), 0);
                    offset
                });
                put_numbers(&mut entries, &[offset as u32], 4);
                put_numbers(&mut entries, &[band.bytes.len() as u32], 2);
                put_numbers(&mut entries, &band.layout, 1);
                longest_band = longest_band.max(band.bytes.len().next_multiple_of(4));
            }
            let added = entries.len() - entries_before + data.len() - data_before;
            placed.push(((entries_before / ENTRY_LEN) as u32, added as u64));
        }

        let first_bands = Vec::from_iter(positions.iter().map(|position| placed[*position].0));
        let mut is_paid_for = vec![false; distinct.len()];
        let mut sprite_sizes = Vec::new();
        for &position in positions {
            sprite_sizes.push((placed[position].1, is_paid_for[position]));
            is_paid_for[position] = true;
        }

        let id = id_of(pixels, &first_bands, distinct);
        let len = first_offset + data.len() + TRAILER_LEN;
        let mut bytes = SIGNATURE.to_vec();
        let header = [VERSION, id[0], id[1], len as u32, longest_band as u32, count as u32];
        put_numbers(&mut bytes, &header, 4);
        bytes.append(&mut entries);
        bytes.append(&mut data);
        put_numbers(&mut bytes, &[id[0] ^ id[1]], 4);
        let checksum = crc32fast::hash(&bytes);
        put_numbers(&mut bytes, &[checksum], 4);
        Self { bytes, id, longest_band, first_bands, sprite_sizes }
    }
}

/// One checksum is of what the program knows, and one of the pixels. A bundle that is stored must
/// keep its id in every later release, so nothing here may change.
fn id_of(pixels: &Pixels, first_bands: &[u32], distinct: &[Bands]) -> [u32; 2] {
    let plan = &pixels.plan;
    let mut known =
        format!("{} {} {} {} ", plan.format, plan.color.format, plan.encoding, plan.alpha)
            .into_bytes();
    let area_bits = plan.bundling.map_or(0, |bundling| bundling.area_bits);
    put_numbers(&mut known, &[area_bits, plan.color.threshold().map_or(0, u32::from)], 1);
    if let Some(palette) = &pixels.palette {
        known.extend_from_slice(palette.colors.as_flattened());
    }
    for (entry, first_band) in pixels.entries.iter().zip(first_bands) {
        let bounds = entry.bounds;
        put_numbers(&mut known, &[bounds.x, bounds.y, bounds.w, bounds.h, *first_band], 4);
    }
    let mut art = Vec::new();
    for bands in distinct {
        put_numbers(&mut art, &[bands.checksum], 4);
    }
    [crc32fast::hash(&known), crc32fast::hash(&art)]
}
