//! One save's art, with whatever it keeps of those before it.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use sheet_build::__private::{PageFile, Saved};
use sheet_model::kind::Kind;

use super::built::Built;
use super::clips::Clips;
use super::pages;
use super::slices::Slices;
use super::sprites::Sprites;
use super::update::Update;
use crate::live::error::LiveError;
use crate::live::module::{Index, Module};

/// The most changes that one message names.
const MOST_NEWS: usize = 20;

pub(crate) struct Version<I> {
    pub(crate) pages: Vec<PageFile>,
    /// A font has none: its glyphs are in its index.
    pub(crate) sprites: Sprites,
    pub(crate) clips: Clips,
    pub(crate) slices: Slices,
    pub(crate) index: I,
    /// What it has that only a build can show.
    unbuilt: Vec<String>,
}

impl<I: Index> Version<I> {
    /// `previous` is `None` while the constants show.
    pub(super) fn of<M: Module<Index = I>>(
        saved: Saved,
        previous: Option<&Self>,
    ) -> Result<Self, LiveError> {
        let (module, built) = (&*saved.module, &M::BUILT);
        let mut update = Update { module, numbering: Vec::new(), unbuilt: Vec::new() };
        check_types(&mut update, built)?;

        let mut sprites = Sprites::default();
        if module.contents.kind() != Kind::Font {
            update.numbering =
                update.match_names("Sprite", built.sprites, &module.sheet.variants.sprites);
            sprites = Sprites::of(&update, built, previous.map(|version| &version.sprites));
        }
        let old_pages = previous.map_or_else(pages::built::<M>, |version| version.pages.clone());
        let pages = pages::fit(module, saved.pages, old_pages, &mut sprites)?;
        let clips =
            Clips::of(&mut update, saved.fps, built, previous.map(|version| &version.clips));
        let slices = Slices::of(&mut update, built, previous.map(|version| &version.slices));
        let index = I::of(&mut update, previous.map(|version| &version.index))?;
        Ok(Self { pages, sprites, clips, slices, index, unbuilt: update.unbuilt })
    }

    /// What needs a build, unless the `previous` version has told of it.
    pub(super) fn news(&self, previous: Option<&Self>) -> Option<LiveError> {
        let told = previous.map_or(&[][..], |version| &version.unbuilt);
        let told: std::collections::HashSet<&String> = told.iter().collect();
        let mut news = self.unbuilt.iter().filter(|change| !told.contains(change));
        let mut named = Vec::from_iter(news.by_ref().take(MOST_NEWS).cloned());
        if let more @ 1.. = news.count() {
            named.push(format!("and {more} more"));
        }
        (!named.is_empty()).then(|| LiveError::unbuilt(&named.join("; ")))
    }
}

/// The program's types are those of the build, so a save that has others can't be drawn.
fn check_types(update: &mut Update<'_>, built: &Built) -> Result<(), LiveError> {
    if update.module.types() != built.types {
        return Err(LiveError::unbuilt("its recipe stores the pixels in another way"));
    }
    let Some(pixels) = &update.module.pixels else { return Ok(()) };
    if pixels.plan.blends() && !built.blends {
        return Err(LiveError::unbuilt(
            "it has translucent pixels, and the program was built with none. With `alpha = blend` \
             it could show them at once",
        ));
    }
    if pixels.palette_of_screen() != built.palette {
        update.unbuilt.push("`PALETTE` has changed".into());
    }
    Ok(())
}
