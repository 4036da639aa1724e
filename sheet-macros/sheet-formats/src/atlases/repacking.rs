//! Sprites that move to pages of our own, for an engine.

use sheet_model::arrange::{Piece, Settings};
use sheet_model::atlas::{Atlas, Sprite};
use sheet_model::diagnostic::{Diagnostic, Report, Stop};
use sheet_model::geometry::Cut;
use sheet_model::picture::Picture;

use super::made_pages;
use crate::files::Files;
use crate::image::decode_pages;

pub struct Repacking<'a> {
    pub moves: &'a dyn Fn(&Sprite) -> bool,
    /// What is packed of a sprite, given its page.
    pub piece: &'a dyn Fn(&Sprite, &Picture) -> Piece,
    pub settings: Settings,
    /// A sprite's new cut, from its old one and its piece's.
    pub cut: fn(Cut, Cut) -> Cut,
}

impl Repacking<'_> {
    /// Returns the same sprites, with the pages that they then lie on: the images that some have
    /// stayed on, and then ours.
    pub fn apply(&self, atlas: &Atlas, files: &mut Files, report: &Report) -> Result<Atlas, Stop> {
        let moved = part(atlas, self.moves);
        let Some(first) = moved.pages.first() else { return Ok(atlas.clone()) };
        let mut repacked = part(atlas, &|sprite| !(self.moves)(sprite));

        let images = decode_pages(&moved, files, report)?;
        let mut pieces = Vec::new();
        for sprite in &moved.sprites {
            pieces.push((self.piece)(sprite, images.get(sprite.cut.page)));
        }
        let places = made_pages::add_with(&mut repacked, pieces, self.settings, first.span);
        let places = places.map_err(|_| {
            let diagnostic = Diagnostic::new("the sprites have too many pixels to be packed");
            report.fatal(diagnostic.at(first.span).help("use fewer, or split the module"))
        })?;

        let mut places = places.into_iter();
        let mut stayed = std::mem::take(&mut repacked.sprites).into_iter();
        for sprite in &atlas.sprites {
            repacked.sprites.extend(if (self.moves)(sprite) {
                let cut = places.next().map(|place| (self.cut)(sprite.cut, place));
                cut.map(|cut| Sprite { cut, ..sprite.clone() })
            } else {
                stayed.next()
            });
        }
        Ok(repacked)
    }
}

/// Some of the sprites, and only the pages that they lie on.
fn part(atlas: &Atlas, is_wanted: &dyn Fn(&Sprite) -> bool) -> Atlas {
    let mut part = Atlas::default();
    let mut numbers = vec![None; atlas.pages.len()];
    for sprite in atlas.sprites.iter().filter(|sprite| is_wanted(sprite)) {
        let page = *numbers[sprite.cut.page].get_or_insert_with(|| {
            part.pages.push(atlas.pages[sprite.cut.page].clone());
            part.pages.len() - 1
        });
        part.sprites.push(Sprite { cut: Cut { page, ..sprite.cut }, ..sprite.clone() });
    }
    part
}
