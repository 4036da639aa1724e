//! How much of each pixel is ink, on a page that has no alpha to say so.

use sheet_model::color::luma;
use sheet_model::geometry::Rect;
use sheet_model::picture::Picture;

/// How to find the shade that the glyphs of an opaque page lie on.
pub enum Backdrop {
    /// It is the commonest within these rects.
    Within(Vec<Rect>),
    /// It is the commonest outside the glyphs' boxes. Where the font shares its page, `region` is
    /// the font's part.
    Around { boxes: Vec<Rect>, region: Option<Rect> },
}

/// The shades of an opaque page, as lumas.
#[derive(Clone, Copy)]
pub struct Shades {
    ground: u8,
    ink: u8,
}

/// How many pixels have each luma.
type Histogram = [u64; 256];

impl Shades {
    /// Returns `None` where the page has an alpha, which is then its coverage.
    pub fn of(page: &Picture, backdrop: &Backdrop) -> Option<Self> {
        let region = match backdrop {
            Backdrop::Around { region: Some(region), .. } => &page.crop(on_page(*region, page)),
            Backdrop::Around { region: None, .. } | Backdrop::Within(_) => page,
        };
        if !region.is_opaque() {
            return None;
        }
        let all = histogram(region, &[Rect::of_size(region.size())]);
        let votes = match backdrop {
            Backdrop::Within(rects) => histogram(page, rects),
            Backdrop::Around { boxes, .. } => {
                let inside = histogram(page, boxes);
                std::array::from_fn(|shade| all[shade].saturating_sub(inside[shade]))
            }
        };

        // With no votes, the ground is black.
        let mut ground = 0;
        for shade in 0..=u8::MAX {
            if votes[usize::from(shade)] > votes[usize::from(ground)] {
                ground = shade;
            }
        }
        let mut ink = ground;
        for shade in 0..=u8::MAX {
            if all[usize::from(shade)] > 0 && shade.abs_diff(ground) > ink.abs_diff(ground) {
                ink = shade;
            }
        }
        // A page of one shade has no ground to tell from its ink, so its luma is taken as it is.
        Some(if ink == ground { Self { ground: 0, ink: u8::MAX } } else { Self { ground, ink } })
    }

    pub fn is_dark_on_light(self) -> bool {
        self.ink < self.ground
    }

    /// With the darker of the two as the ink.
    pub fn as_dark_on_light(self) -> Self {
        Self { ground: self.ground.max(self.ink), ink: self.ground.min(self.ink) }
    }

    /// From 0 for the ground to 255 for the ink.
    pub fn coverage(self, [red, green, blue, _]: [u8; 4]) -> u8 {
        let from_ground = luma(red, green, blue) as i32 - i32::from(self.ground);
        let contrast = i32::from(self.ink) - i32::from(self.ground);
        (from_ground * 255 / contrast).clamp(0, 255) as u8
    }
}

fn on_page(rect: Rect, page: &Picture) -> Rect {
    let x = rect.x.min(page.width);
    let y = rect.y.min(page.height);
    Rect { x, y, w: rect.w.min(page.width - x), h: rect.h.min(page.height - y) }
}

fn histogram(page: &Picture, rects: &[Rect]) -> Histogram {
    let pixels = page.rgba.as_chunks::<4>().0;
    // Boxes that don't overlap never cover more than the page, and others must not take for ever.
    let mut budget = pixels.len();
    let mut counts = [0; 256];
    for &rect in rects {
        let rect = on_page(rect, page);
        for y in rect.y..rect.bottom() {
            let mut at = y as usize * page.width as usize + rect.x as usize;
            let end = at + rect.w as usize;
            let Some(rest) = budget.checked_sub(rect.w.max(1) as usize) else { return counts };
            budget = rest;
            while at < end {
                let [red, green, blue, _] = pixels[at];
                counts[luma(red, green, blue) as usize] += 1;
                at += 1;
            }
        }
    }
    counts
}
