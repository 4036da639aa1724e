//! One bank, and the index in it of each pixel.

use sheet_model::picture::Picture;
use sheet_model::pixel_format::HasFacts;

use crate::pixels::numbering::Numbering;
use crate::pixels::plan::Plan;

/// The packed colours that a bank can draw. The default is a bank 0 that has none.
#[derive(Default)]
pub struct Bank {
    pub number: u8,
    /// By index. A transparent entry is `None`.
    entries: Vec<Option<u32>>,
    colors: Numbering,
    /// The first index of each of `colors`, by its number.
    first_indices: Vec<u8>,
}

impl Bank {
    pub(super) fn new(palette: &[[u8; 4]], number: u8, plan: &Plan) -> Self {
        let mut bank = Self { number, ..Self::default() };
        let entries = palette.chunks(bank_len(plan)).nth(number.into()).unwrap_or_default();
        for (index, entry) in entries.iter().enumerate() {
            if index == 0 || entry[3] < plan.least_alpha() {
                bank.entries.push(None);
                continue;
            }
            let color = plan.color.pack(*entry);
            bank.entries.push(Some(color));
            if bank.colors.number(color.into()) == bank.first_indices.len() {
                bank.first_indices.push(index as u8);
            }
        }
        bank
    }

    pub(super) fn holds(&self, packed_color: u64) -> bool {
        self.colors.get(packed_color).is_some()
    }

    /// The index of each pixel of a sprite that has been recoloured.
    pub fn indices(&self, picture: &Picture, plan: &Plan) -> Vec<u8> {
        let pixels = picture.rgba.as_chunks::<4>().0;
        let own_indices = own_indices(picture);
        let start = usize::from(self.number) * bank_len(plan);
        let mut indices = vec![0; pixels.len()];
        let slots = indices.as_mut_slice();
        let mut at = 0;
        while at < pixels.len() {
            if pixels[at][3] != 0 {
                let own = own_indices.get(at).and_then(|own| usize::from(*own).checked_sub(start));
                slots[at] = self.index(plan.color.pack(pixels[at]), own);
            }
            at += 1;
        }
        indices
    }

    /// Of two entries with one colour, a pixel keeps its `own`, so that they can be animated apart.
    fn index(&self, color: u32, own: Option<usize>) -> u8 {
        if let Some(own) = own
            && self.entries.get(own) == Some(&Some(color))
        {
            return own as u8;
        }
        self.colors.get(color.into()).map_or(0, |number| self.first_indices[number])
    }
}

/// The entries in a bank, counting the transparent one.
pub(super) fn bank_len(plan: &Plan) -> usize {
    1 << plan.format.bits()
}

/// The indices that a picture had in its file, or none.
pub(super) fn own_indices(picture: &Picture) -> &[u8] {
    match &picture.indices {
        Some(indices) => &indices.pixels,
        None => &[],
    }
}
