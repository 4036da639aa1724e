//! Dithering to a palette, for a screen that has only a few greys.
//!
//! Such a screen rounds the palette's entries, which would undo what dithering to them achieved.

use sheet_model::color::{Swatch, luma};
use sheet_model::picture::Picture;

use crate::pixels::Plan;

/// A screen of 16 greys or fewer.
pub struct FewGrays {
    plan: Plan,
    pub shades: usize,
}

impl FewGrays {
    pub fn of(plan: Plan) -> Option<Self> {
        let shades = plan.color.gray_shades().filter(|shades| *shades <= 16)?;
        Some(Self { plan, shades })
    }

    /// Makes the pictures grey, and returns the entries as the screen shows them.
    pub fn prepare(&self, pictures: &mut [Picture], entries: &[Swatch]) -> Vec<Swatch> {
        for picture in pictures {
            drop_hues(picture);
        }
        entries.iter().map(|entry| self.shown(*entry)).collect()
    }

    fn shown(&self, entry: Swatch) -> Swatch {
        let Swatch::Color([red, green, blue]) = entry else { return entry };
        let [gray, ..] = self.plan.shown_color([red, green, blue, u8::MAX]);
        Swatch::Color([gray; 3])
    }
}

pub fn drop_hues(picture: &mut Picture) {
    picture.recolor(|[red, green, blue, alpha]| {
        let gray = luma(red, green, blue) as u8;
        [gray, gray, gray, alpha]
    });
}
