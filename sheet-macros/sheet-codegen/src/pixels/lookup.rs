//! A palette as the bytes that it has in a running program.

use sheet_model::pixel_format::HasFacts;

use super::sheet::Pixels;

impl Pixels {
    /// The colours that a program gives its screen, where the canvas holds indices. Else it is empty.
    pub fn palette_of_screen(&self) -> &[u8] {
        let palette = self.palette.as_ref().filter(|_| self.plan.color.holds_indices());
        palette.map_or(&[], |palette| palette.colors.as_flattened())
    }

    /// The table in which an image looks up what it puts on a canvas, as words of the canvas in the
    /// byte order of this program. It is empty if the pixels are not indexed.
    pub fn native_lookup_table(&self) -> Vec<u8> {
        let format = self.plan.color;
        let colors = self.palette.as_ref().map_or(&[][..], |palette| &palette.colors);
        let mut table = Vec::new();
        for (entry, color) in colors.iter().enumerate() {
            if format.holds_indices() {
                table.push((entry % (1 << format.bits)) as u8);
                continue;
            }
            let mut bytes =
                if format.has_alpha() { *color } else { format.pack(*color).to_le_bytes() };
            let word = &mut bytes[..format.bits.div_ceil(8)];
            if cfg!(target_endian = "big") && format.format.follows_target_order() {
                word.reverse();
            }
            table.extend_from_slice(word);
        }
        table
    }
}
