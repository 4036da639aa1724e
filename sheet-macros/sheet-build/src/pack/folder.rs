//! The pictures of a folder's images.

use sheet_formats::files::Files;
use sheet_formats::image::decode_page;
use sheet_model::arrange::Piece;
use sheet_model::atlas::{Atlas, Sprite};
use sheet_model::diagnostic::{Report, Stop};
use sheet_model::geometry::Rect;

use super::contents::{Art, Views};

/// Decodes each sprite, upright. It goes on after one that fails, so that one run reports them all.
pub fn decode(
    images: Atlas,
    files: &mut Files,
    report: &Report,
    progress: &mut dyn FnMut(usize, usize),
) -> Result<Art, Stop> {
    let Atlas { pages, sprites, clips, .. } = images;
    let count = sprites.len();
    let mut art = Art { atlas: Atlas { clips, ..Atlas::default() }, ..Art::default() };
    for (index, Sprite { name, cut, nine_slice, origin, .. }) in sprites.into_iter().enumerate() {
        progress(index, count);
        let Ok(page) = decode_page(&pages[cut.page], files, report) else { continue };
        let sprite = Sprite::new(name, 0, Rect::of_size(cut.size), origin.name);
        art.atlas.sprites.push(Sprite { nine_slice, ..sprite });
        art.views.push(Views { main: index, unflipped: None });
        art.pieces.push(Piece { picture: page.cut_out(&cut), is_rigid: nine_slice.is_some() });
    }
    progress(count, count);
    if art.pieces.len() == count { Ok(art) } else { Err(Stop) }
}
