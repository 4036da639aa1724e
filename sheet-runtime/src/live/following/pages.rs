//! A save's pages, in the number that the program has textures for.

use alloc::vec::Vec;

use sheet_build::__private::PageFile;
use sheet_model::kind::Kind;

use super::sprites::Sprites;
use crate::live::error::LiveError;
use crate::live::module::{Module, PageBytes};

pub(super) fn built<M: Module>() -> Vec<PageFile> {
    let own = |page: &crate::Page<M::Bytes>| PageFile {
        name: page.file.map(Into::into),
        size: page.size,
        is_premultiplied: page.is_premultiplied,
        color_key: page.color_key,
        bytes: page.bytes.as_bytes().into(),
    };
    M::PAGES.iter().map(own).collect()
}

/// Returns as many pages as `old` has. With `embed`, the sprites that are on none of them move to the last.
pub(super) fn fit(
    module: &sheet_codegen::module::Module,
    saved: Vec<PageFile>,
    old: Vec<PageFile>,
    sprites: &mut Sprites,
) -> Result<Vec<PageFile>, LiveError> {
    let mut pages =
        Vec::from_iter(saved.iter().chain(old.iter().skip(saved.len())).take(old.len()).cloned());
    let has_more = saved.len() > old.len();
    if module.embedded.is_some() {
        if has_more && module.contents.kind() == Kind::Font {
            return Err(LiveError::unbuilt("the font has more pages than it was built with"));
        }
        gather_strays(&mut pages, saved, old, sprites)?;
    } else if module.pixels.is_none() {
        // The program loads the images itself, by the names that it was built with.
        let is_renamed = |(new, old): (&PageFile, &PageFile)| new.name != old.name;
        if has_more || saved.iter().zip(&old).any(is_renamed) {
            return Err(LiveError::unbuilt("its pages are other files than it was built with"));
        }
    }
    Ok(pages)
}

/// Adds to the last page the sprites that are gone, and those on a page past it.
fn gather_strays(
    pages: &mut [PageFile],
    saved: Vec<PageFile>,
    old: Vec<PageFile>,
    sprites: &mut Sprites,
) -> Result<(), LiveError> {
    let Some((last, others)) = pages.split_last_mut() else { return Ok(()) };
    let mut strays = Vec::new();
    let mut parts = Vec::new();
    for sprite in &mut sprites.0 {
        let (page, rect) = (sprite.frame.page(), sprite.frame.rect);
        if !rect.is_empty() && (sprite.is_gone || page > others.len()) {
            let source = if sprite.is_gone { saved.len() + page } else { page };
            parts.push((source, [rect.x as u32, rect.y as u32, rect.w, rect.h]));
            strays.push(&mut sprite.frame);
        }
    }
    if strays.is_empty() {
        return Ok(());
    }
    let places = last.take_in(&[saved, old].concat(), &parts).ok_or_else(|| {
        LiveError::unbuilt("sprites are gone, or on a new page, and can't be added to the last one")
    })?;
    for (frame, (x, y)) in strays.into_iter().zip(places) {
        frame.page = others.len() as u16;
        (frame.rect.x, frame.rect.y) = (x as i32, y as i32);
    }
    Ok(())
}
