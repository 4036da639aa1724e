//! What the paletted layout and that of runs share: a sprite's own colours, and its runs of them.

use super::blob::{Blob, put};
use crate::pixels::numbering::Numbering;
use crate::pixels::texels::{Texels, with_alpha};

/// The number of the colour that invisible pixels have.
pub const TRANSPARENT: usize = 0;

/// Equal pixels that follow each other. Only a transparent run goes on into the next row.
#[derive(Clone, Copy)]
pub struct Run {
    /// A position in `ColorRuns::colors`.
    pub color: u32,
    pub len: u32,
    pub starts_row: bool,
}

pub struct ColorRuns {
    pub runs: Vec<Run>,
    /// Each is `value << 8 | alpha`. The first stands for [`TRANSPARENT`].
    pub colors: Vec<u64>,
}

impl ColorRuns {
    pub fn of(texels: &Texels) -> Self {
        let values = texels.values.as_slice();
        let alphas = texels.alphas.as_slice();
        let width = texels.width;
        let mut numbering = Numbering::default();
        // No visible colour is 0, since its alpha is not, so this keeps the first number free.
        numbering.number(0);
        let mut runs = Vec::new();
        let mut end = 0;
        while end < values.len() {
            let start = end;
            let value = values[start];
            let alpha = alphas[start];
            let x = start % width;
            let limit = if alpha == 0 { values.len() } else { start - x + width };
            while end < limit && values[end] == value && alphas[end] == alpha {
                end += 1;
            }
            let color = if alpha == 0 {
                TRANSPARENT
            } else {
                numbering.number((value as u64) << 8 | alpha as u64)
            };
            runs.push(Run { color: color as u32, len: (end - start) as u32, starts_row: x == 0 });
        }
        Self { runs, colors: numbering.keys }
    }
}

/// Whether a list of colours is followed by their alphas.
fn has_alpha_list(texels: &Texels) -> bool {
    texels.plan.blends() && !texels.hold_alpha()
}

/// The bits that one more colour adds to a list.
pub fn bits_per_color(texels: &Texels) -> usize {
    if has_alpha_list(texels) { texels.bits() + 8 } else { texels.bits() }
}

/// Starts a blob with a list of colours, each of which is `value << 8 | alpha`.
pub fn start_blob(texels: &Texels, colors: &[u64]) -> Blob {
    let holds_alpha = texels.plan.blends() && texels.hold_alpha();
    let mut values = vec![0; colors.len()];
    let mut alphas = vec![0; colors.len()];
    let value_slots = values.as_mut_slice();
    let alpha_slots = alphas.as_mut_slice();
    let mut at = 0;
    while at < colors.len() {
        let value = (colors[at] >> 8) as u32;
        let alpha = colors[at] as u8;
        value_slots[at] = if holds_alpha { with_alpha(value, alpha) } else { value };
        alpha_slots[at] = alpha;
        at += 1;
    }
    let mut bytes = Vec::new();
    put(&mut bytes, &values, texels.bits());
    if has_alpha_list(texels) {
        bytes.append(&mut alphas);
    }
    Blob { bytes, texels: colors.len() }
}
