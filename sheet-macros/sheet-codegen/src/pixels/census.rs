//! The colours that a module's sprites use, and the error when a palette can't hold them.

use std::cmp::Reverse;

use sheet_model::atlas::Sprite;
use sheet_model::diagnostic::{Caller, Diagnostic};
use sheet_model::options::Opt;
use sheet_model::picture::Picture;
use sheet_model::pixel_format::{HasFacts, PixelFormat};
use sheet_model::sorting::sort_by_key;
use sheet_model::wording::{Quoted, count, list, thousands};

use super::numbering::Numbering;
use super::plan::Plan;

#[derive(Default)]
pub(super) struct Census<'a> {
    /// The packed colours that have been met.
    colors: Numbering,
    /// A pixel of each colour.
    pub(super) samples: Vec<[u8; 4]>,
    /// The highest of a PNG's indices that a visible pixel has.
    pub(super) highest_index: u8,
    pub(super) has_invisible: bool,
    /// Each sprite that is the first to use some colours, and how many.
    bringers: Vec<(&'a Sprite, usize)>,
}

impl<'a> Census<'a> {
    /// Adds a sprite, given its recoloured picture.
    pub(super) fn add(&mut self, sprite: &'a Sprite, picture: &Picture, plan: &Plan) {
        let pixels = picture.rgba.as_chunks::<4>().0;
        let indices: &[u8] = match &picture.indices {
            Some(indices) => &indices.pixels,
            None => &[],
        };
        let known_before = self.samples.len();
        // Most pixels have the colour of the one before, and need no look-up. No colour packs to this.
        let mut last_color = u64::MAX;
        let mut at = 0;
        while at < pixels.len() {
            let pixel = pixels[at];
            if pixel[3] == 0 {
                self.has_invisible = true;
            } else {
                let color = plan.color.pack(pixel) as u64;
                if color != last_color && self.colors.number(color) == self.samples.len() {
                    self.samples.push(pixel);
                }
                last_color = color;
                if at < indices.len() && indices[at] > self.highest_index {
                    self.highest_index = indices[at];
                }
            }
            at += 1;
        }
        if self.samples.len() > known_before {
            self.bringers.push((sprite, self.samples.len() - known_before));
        }
    }

    /// The entries that a palette needs, counting the transparent one.
    pub(super) fn needed(&self) -> usize {
        self.samples.len() + usize::from(self.has_invisible)
    }

    pub(super) fn too_many(mut self, plan: &Plan, caller: Caller) -> Diagnostic {
        let needed = self.needed();
        let counted = if self.has_invisible {
            let colors = count(self.samples.len(), "colour");
            format!("{colors} and transparent, {} in all", thousands(needed))
        } else {
            count(needed, "colour")
        };
        let room = 1 << plan.format.bits();

        sort_by_key(&mut self.bringers, |(_, colors)| Reverse(*colors));
        let (worst_sprite, most_colors) = self.bringers[0];
        let mut named = Vec::new();
        for (sprite, colors) in self.bringers.iter().take(6) {
            named.push(format!("{} ({})", Quoted(&sprite.name), thousands(*colors)));
        }
        let fewer = Opt::Colors.spell(caller, &room.to_string());
        let larger = Opt::Pixels.spell(caller, &format_that_holds(needed, plan).to_string());

        Diagnostic::new(format!("the sprites have {counted}, but `{}` holds {room}", plan.format))
            .at(worst_sprite.origin.name)
            .label(format!("this brings {}", count(most_colors, "colour")))
            .note(format!("the sprites that bring the most new colours: {}", list(named)))
            .help(format!(
                "reduce them with {fewer}, use {larger}, or keep fewer sprites with `only`"
            ))
            .blame(Opt::Pixels)
    }
}

/// The smallest indexed format that has so many entries, or else the palette's own format.
pub(super) fn format_that_holds(entries: usize, plan: &Plan) -> PixelFormat {
    for format in [PixelFormat::Indexed2, PixelFormat::Indexed4, PixelFormat::Indexed8] {
        if entries <= 1 << format.bits() {
            return format;
        }
    }
    plan.color.format
}
