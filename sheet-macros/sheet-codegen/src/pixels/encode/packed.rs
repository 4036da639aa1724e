//! Whole rows with no padding between them.

use super::blob::{Encoded, Layout, Transparency};
use super::dense;
use crate::pixels::texels::Texels;

pub fn encode(mut texels: Texels) -> Encoded {
    let transparency = dense::for_hardware(&texels);
    // Rows of whole bytes have no padding, and the runtime draws dense rows faster.
    if texels.bits() >= 8 && transparency != Transparency::BitMask {
        return dense::encode(&texels, transparency);
    }
    // Only the end of a row is padded, so the sprite is stored as one long row.
    texels.width = texels.values.len();
    let Encoded { blob, .. } = dense::encode(&texels, transparency);
    Encoded { layout: Layout::Packed(transparency), blob }
}
