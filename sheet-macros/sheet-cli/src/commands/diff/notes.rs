//! What a comparison could not see, and what it saw but does not count as a change.

use sheet_model::atlas::PageImage;
use sheet_model::wording::count;

use super::pairs::Pair;
use super::version::Version;

pub fn of(sprites: &[Pair], old: &Version, new: &Version) -> Vec<String> {
    let mut notes = Vec::new();
    for version in [old, new] {
        let title = &version.title;
        if version.lacks_pictures() {
            notes.push(format!("pixels are not compared, since those of {title} can't be read"));
        } else if version.is_unfinished {
            notes.push(format!("{title} has errors, so not all that it stores is compared"));
        }
    }

    let kept = Vec::from_iter(sprites.iter().filter_map(|pair| pair.old().zip(pair.now())));
    let has_moved = |&&(before, after): &&(usize, usize)| {
        let cut = new.atlas.sprites[after].cut;
        let page = &new.atlas.pages[cut.page];
        // A folder's images are numbered as pages, but no program loads them as that. And where a
        // drawing or a frame is packed is our choice, not the artist's.
        !page.is_loose
            && !matches!(page.image, PageImage::Made(_))
            && old.atlas.sprites[before].cut != cut
            && old.look(before).is_some_and(|look| new.look(after) == Some(look))
    };
    let moved = kept.iter().filter(has_moved).count();
    if moved > 0 {
        let sprites = count(moved, "sprite");
        notes.push(format!("the place on the page has changed for {sprites}, but not the pixels"));
    }
    if !kept.is_sorted() {
        notes.push("the sprites are in another order, so their indices have changed".into());
    }
    notes
}
