//! Joining a font and its fallbacks on one baseline.

use std::collections::BTreeSet;

use super::draft::{Draft, Key};

impl Draft {
    /// Adds the characters of `other` that this font lacks, with the kerning among them.
    ///
    /// The line grows only where those glyphs need the room. A font's own line is often far higher
    /// than any of its glyphs that a product uses.
    pub fn fall_back_on(&mut self, other: Self) {
        let mut above = self.base;
        let mut below = self.line_height as i32 - self.base;
        let mut added = BTreeSet::new();
        for (key, mut glyph) in other.glyphs {
            let Key::Character(character) = key else { continue };
            if self.glyphs.contains_key(&key) {
                continue;
            }
            if let Some(cut) = &mut glyph.cut {
                cut.page += self.pages.len();
                // What overhangs its own line is meant to, or is only padding.
                let top = glyph.offset.1.max(0);
                let bottom = (glyph.offset.1 + cut.size.1 as i32).min(other.line_height as i32);
                above = above.max(other.base - top);
                below = below.max(bottom - other.base);
            }
            glyph.offset.1 += self.base - other.base;
            self.glyphs.insert(key, glyph);
            added.insert(character);
        }
        self.pages.extend(other.pages);

        // A font may list pairs for characters that it doesn't give.
        self.kerning.retain(|(first, second), _| !added.contains(first) && !added.contains(second));
        for ((first, second), amount) in other.kerning {
            if added.contains(&first) && added.contains(&second) {
                self.kerning.insert((first, second), amount);
            }
        }

        for glyph in self.glyphs.values_mut().filter(|glyph| glyph.cut.is_some()) {
            glyph.offset.1 += above - self.base;
        }
        self.base = above;
        self.line_height = (above + below).unsigned_abs();
    }
}
