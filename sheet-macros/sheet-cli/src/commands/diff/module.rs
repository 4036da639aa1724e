//! Comparing what belongs to a whole module: how it is stored, its palette and its pages.
//!
//! Options that change sprites or clips show in those, so two ways to one result are no change.

use sheet_codegen::pixels::Palette;
use sheet_model::atlas::{Page, PageImage};
use sheet_model::keyword::Keyword;
use sheet_model::pixel_format::HasFacts;
use sheet_model::wording::{count, list};

use super::change::{Change, How, Item};
use super::facts::{Fact, color};
use super::version::Version;

const NONE: &str = "none";

pub fn compare(old: &Version, new: &Version) -> Vec<Change> {
    if old.is_absent() {
        return Vec::new();
    }
    let mut changes = Vec::from_iter(compare_settings(old, new));
    if let (Some(was), Some(is)) = (old.palette(), new.palette()) {
        changes.extend(compare_palettes(was, is));
    }
    changes.extend(compare_pages(old, new));
    changes
}

/// Whether equal sprites would be stored as equal bytes.
pub fn are_stored_alike(old: &Version, new: &Version) -> bool {
    let palettes = old.palette().zip(new.palette());
    storage(old) == storage(new)
        && palettes.is_none_or(|(was, is)| compare_palettes(was, is).is_none())
}

type Setting = (&'static str, String);

fn storage(version: &Version) -> [Setting; 4] {
    let plan = version.plan;
    let indexed = plan.filter(|plan| plan.format.is_indexed());
    [
        ("pixels", plan.map(|plan| plan.format.word())),
        ("encoding", plan.map(|plan| plan.encoding.word())),
        ("alpha", plan.map(|plan| plan.alpha.word())),
        (
            "palette",
            indexed.map(|plan| version.options.store.palette.unwrap_or(plan.color.format).word()),
        ),
    ]
    .map(|(name, word)| (name, word.unwrap_or(NONE).to_owned()))
}

fn settings(version: &Version) -> Vec<Setting> {
    let options = &version.options;
    let mut derives = options.enums.derive.clone();
    derives.sort();
    let mut settings = vec![
        ("kind", options.read.kind.word().to_owned()),
        ("embed", options.store.embed.to_string()),
        ("serde", options.enums.serde.to_string()),
        ("defmt", options.enums.defmt.to_string()),
        ("derive", format!("[{}]", list(derives))),
        ("link_section", options.store.link_section.clone().unwrap_or(NONE.into())),
    ];
    settings.extend(storage(version));
    settings
}

fn compare_settings(old: &Version, new: &Version) -> Option<Change> {
    let mut change = Change::named(Item::Module, "settings", How::Edited, None);
    for ((name, was), (_, is)) in settings(old).into_iter().zip(settings(new)) {
        change.facts.extend(Fact::between(name, [Some(was), Some(is)]));
    }
    if old.plan.is_some() && storage(old) != storage(new) {
        change.broken_path = Some("Image".into());
    }
    (!change.facts.is_empty()).then_some(change)
}

fn compare_palettes(was: &Palette, is: &Palette) -> Option<Change> {
    let mut change = Change::named(Item::Module, "palette", How::Edited, None);
    let sorted = |palette: &Palette| {
        let mut colors = palette.colors.clone();
        colors.sort_unstable();
        colors
    };
    let differing = was.colors.iter().zip(&is.colors).filter(|(was, is)| was != is).count();
    if was.colors.len() != is.colors.len() {
        change.details.push(format!(
            "{} -> {}",
            was.colors.len(),
            count(is.colors.len(), "colour")
        ));
    }
    if differing > 0 {
        let what = if sorted(was) == sorted(is) { "reordered" } else { "changed" };
        change.details.push(format!("{} {what}", count(differing, "colour")));
    }
    let transparent = [was, is].map(|palette| palette.transparent.map(|index| index.to_string()));
    change.facts.extend(Fact::between("transparent index", transparent));
    for at in 0..was.colors.len().max(is.colors.len()) {
        let colors = [was, is].map(|palette| palette.colors.get(at).map(|rgba| color(rgba)));
        change.facts.extend(Fact::between(format!("colors[{at}]"), colors));
    }
    (!change.facts.is_empty()).then_some(change)
}

/// Pages count where their sprites can't speak for them: where those were not compared, and where
/// a whole page is embedded.
fn compare_pages(old: &Version, new: &Version) -> Vec<Change> {
    let is_blind = old.lacks_pictures() || new.lacks_pictures();
    // A map embeds only the tiles that it uses.
    let is_embedded = old.options.store.embed && new.options.store.embed && new.world().is_none();
    if !is_blind && !is_embedded {
        return Vec::new();
    }
    let pages = [&old.atlas.pages, &new.atlas.pages];
    let mut changes = Vec::new();
    for at in 0..pages[0].len().max(pages[1].len()) {
        let [was, is] = pages.map(|pages| pages.get(at));
        let detail = if is_blind {
            compare_images(was, is)
        } else {
            differs_only_around_sprites(old, new, at).then_some("pixels that are in no sprite")
        };
        let mut facts = Vec::new();
        if let (Some(was), Some(is)) = (was, is) {
            let premultiplied = [was, is].map(|page| Some(page.is_premultiplied.to_string()));
            facts.extend(Fact::between("premultiplied", premultiplied));
            let keys = [was, is].map(|page| page.color_key.map(|rgb| color(&rgb)));
            facts.extend(Fact::between("color_key", keys));
        }
        if detail.is_some() || !facts.is_empty() {
            let name =
                [is, was].into_iter().flatten().find_map(|page| Some(page.found()?.name.clone()));
            let name = name.unwrap_or(at.to_string());
            let change = Change::named(Item::Page, &name, How::Edited, detail.map(str::to_owned));
            changes.push(Change { facts, ..change });
        }
    }
    changes
}

/// For images that can't both be decoded.
fn compare_images(was: Option<&Page>, is: Option<&Page>) -> Option<&'static str> {
    let [was, is] = [was, is].map(|page| page.map_or(&PageImage::None, |page| &page.image));
    let is_same = match (was, is) {
        (PageImage::None, PageImage::None) => true,
        (PageImage::None, _) => return Some("it had no image, and now has one"),
        (_, PageImage::None) => return Some("its image is gone"),
        (PageImage::File(was), PageImage::File(is)) => {
            std::fs::read(&was.path).ok() == std::fs::read(&is.path).ok()
        }
        (PageImage::Made(was), PageImage::Made(is)) => was == is,
        (PageImage::File(_) | PageImage::Made(_) | PageImage::Drawing(_), _) => false,
    };
    (!is_same).then_some("its image's file differs")
}

fn differs_only_around_sprites(old: &Version, new: &Version, page: usize) -> bool {
    let [was, is] = [old, new].map(|version| {
        let sprites = version.atlas.sprites.iter().enumerate();
        let on_page = sprites.filter(|(_, sprite)| sprite.cut.page == page);
        Vec::from_iter(on_page.map(|(at, sprite)| (sprite.cut, version.look(at))))
    });
    was == is && old.page_picture(page) != new.page_picture(page)
}
