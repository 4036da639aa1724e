//! A look at a page's pixels, for a lint that must know whether its finding does any harm.

use sheet_model::atlas::Page;
use sheet_model::diagnostic::{Caller, Levels, Report};
use sheet_model::geometry::area;
use sheet_model::limits;

use crate::files::Files;
use crate::image::decode_page;

/// Whether a page has a visible pixel to the right of its first `kept` pixels, or below them.
///
/// One that can't be decoded may have. Whoever needs its pixels reports why. The run has
/// opened its file already, to measure it, so it is tracked.
pub fn has_art_past(page: &Page, kept: (u32, u32)) -> bool {
    if page.real_size().is_none_or(|size| area(size) > limits::PIXELS) {
        return true;
    }
    let unheard = Report::new(Levels::default(), Caller::default());
    let Ok(picture) = decode_page(page, &mut Files::default(), &unheard) else { return true };
    let art = picture.visible_bounds(1).unwrap_or_default();
    art.right() > kept.0 || art.bottom() > kept.1
}
