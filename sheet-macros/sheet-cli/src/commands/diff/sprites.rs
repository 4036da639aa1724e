//! Comparing sprites. Where they lie on a page, and how they are trimmed or turned, is no change.

use std::collections::{BTreeMap, HashMap, HashSet};

use sheet_model::atlas::{Atlas, SliceKey};
use sheet_model::geometry::Cut;
use sheet_model::kind::Kind;
use sheet_model::wording::{count, list, shortened};

use super::change::{Change, How, Item, Names, by_name};
use super::facts::Fact;
use super::pairs::{Matcher, Pair};
use super::version::Version;
use super::{aliases, module};

fn names(version: &Version) -> Names<'_> {
    let has_enum = version.options.read.kind != Kind::Font;
    Names {
        names: version.atlas.sprites.iter().map(|sprite| sprite.name.as_str()).collect(),
        variants: has_enum.then_some(("Sprite", &version.variants.sprites)),
        aliases: by_name(&version.aliases.sprites),
    }
}

/// A sprite is the one of the same name, or else the one with its name as an alias, or else one
/// that looks the same.
pub fn pair(old: &Version, new: &Version) -> Vec<Pair> {
    let old_names = names(old);
    let new_names = names(new);
    let matcher = Matcher::new(old_names.names.len(), new_names.names.len())
        .by(|at| Some(old_names.names[at]), |at| Some(new_names.names[at]))
        .by(|at| new_names.aliased(old_names.names[at]), Some);
    if old.lacks_pictures() || new.lacks_pictures() {
        let cut = |version: &Version, at: usize| Some(version.atlas.sprites[at].cut);
        return matcher.by(|at| cut(old, at), |at| cut(new, at)).finish();
    }
    matcher.by(|at| old.look(at), |at| new.look(at)).finish()
}

pub fn compare(pairs: &[Pair], old: &Version, new: &Version) -> Vec<Change> {
    let old_names = names(old);
    let new_names = names(new);
    let old_slices = slices_by_sprite(&old.atlas);
    let new_slices = slices_by_sprite(&new.atlas);
    // A slice that only one version has gets one line of its own, and none for each sprite.
    let [was, is] = [old, new].map(|version| -> HashSet<&str> {
        version.atlas.slices.iter().map(|slice| slice.name.as_str()).collect()
    });
    let shared = &was & &is;
    // The first old sprite with each look, which shows up frames that have moved along by one.
    let mut owners = HashMap::new();
    for (at, name) in old_names.names.iter().enumerate() {
        owners.entry(old.look(at)).or_insert(*name);
    }

    let are_stored_alike = module::are_stored_alike(old, new);

    let mut changes = Vec::new();
    for &pair in pairs {
        let mut change = Change::of(Item::Sprite, pair, &old_names, &new_names);
        match pair {
            Pair::Added(at) => change.details.push(size(new.atlas.sprites[at].cut.size)),
            Pair::Removed(_) => {}
            Pair::Kept(before, after) => {
                compare_pictures((old, before), (new, after), &owners, &mut change);
                if are_stored_alike {
                    compare_stored((old, before), (new, after), &mut change);
                }
                compare_marks((old, before), (new, after), &mut change);
                compare_slices(&old_slices[before], &new_slices[after], &shared, &mut change);
            }
        }
        if change.hows.is_empty() {
            continue;
        }
        if old.total_bytes.or(new.total_bytes).is_some() {
            let bytes = |version: &Version, at: Option<usize>| {
                at.and_then(|at| version.sprite_bytes.get(at)).map_or(0, |bytes| *bytes as i64)
            };
            change.bytes = Some(bytes(new, pair.now()) - bytes(old, pair.old()));
        }
        changes.push(change);
    }
    changes.extend(aliases::compare(Item::Sprite, pairs, &old_names, &new_names));
    changes
}

type Side<'a> = (&'a Version, usize);

fn size((width, height): (u32, u32)) -> String {
    format!("{width} x {height}")
}

fn compare_pictures(
    (old, before): Side<'_>,
    (new, after): Side<'_>,
    owners: &HashMap<Option<u64>, &str>,
    change: &mut Change,
) {
    let old_size = old.atlas.sprites[before].cut.size;
    let new_size = new.atlas.sprites[after].cut.size;
    if old_size != new_size {
        change.add(How::Resized, format!("{} -> {}", size(old_size), size(new_size)));
        return;
    }
    if old.lacks_pictures() || new.lacks_pictures() {
        compare_places(&old.atlas.sprites[before].cut, &new.atlas.sprites[after].cut, change);
        return;
    }
    if old.look(before) == new.look(after) {
        return;
    }
    let (Some(was), Some(is)) = (old.picture(before), new.picture(after)) else { return };
    let detail = match owners.get(&new.look(after)) {
        Some(owner) if is.visible_bounds(1).is_some() => {
            format!("it now looks as {} did", shortened(owner))
        }
        Some(_) | None => {
            let pixels = was.rgba.chunks(4).zip(is.rgba.chunks(4));
            count(pixels.filter(|(was, is)| was != is).count(), "pixel")
        }
    };
    change.add(How::Repainted, detail);
}

/// With no pixels to go by, a sprite that lies elsewhere may well be another picture.
fn compare_places(was: &Cut, is: &Cut, change: &mut Change) {
    if was.rect != is.rect {
        change.add(How::Moved, format!("{} -> {}", was.rect, is.rect));
    }
    let cuts = [was, is];
    let facts = [
        Fact::between("page", cuts.map(|cut| Some(cut.page.to_string()))),
        Fact::between("offset", cuts.map(|cut| Some(format!("{:?}", cut.offset)))),
        Fact::between("rotation", cuts.map(|cut| Some(format!("{:?}", cut.rotation)))),
        Fact::between("flip", cuts.map(|cut| Some(format!("{:?}", cut.flip)))),
    ];
    change.add_facts(How::Moved, facts.into_iter().flatten());
}

/// Two indices may have one colour, and a screen with a palette of its own is sent the indices.
fn compare_stored((old, before): Side<'_>, (new, after): Side<'_>, change: &mut Change) {
    let trim = |version: &Version, at: usize| {
        let cut = version.atlas.sprites[at].cut;
        (cut.offset, cut.trimmed_size(), cut.flip)
    };
    if old.look(before) == new.look(after)
        && trim(old, before) == trim(new, after)
        && old.stored(before).zip(new.stored(after)).is_some_and(|(was, is)| was != is)
    {
        change.add(How::Edited, "it looks the same, but other values are stored".to_owned());
    }
}

fn compare_marks((old, before): Side<'_>, (new, after): Side<'_>, change: &mut Change) {
    let sprites = [&old.atlas.sprites[before], &new.atlas.sprites[after]];
    // A pivot that a file gives as a fraction has the noise of its arithmetic.
    let round = |value: f64| (value * 1e3).round() / 1e3 + 0.0;
    let [was, is] = sprites.map(|sprite| {
        sprite.pivot.map_or("none".into(), |(x, y)| format!("({}, {})", round(x), round(y)))
    });
    if was != is {
        change.add(How::Pivot, format!("{was} -> {is}"));
    }
    let [was, is] = sprites
        .map(|sprite| sprite.nine_slice.map_or("none".into(), |borders| format!("{borders:?}")));
    if was != is {
        change.add(How::Borders, format!("{was} -> {is}"));
    }
    let [was, is] = sprites.map(|sprite| sprite.tile_id.map_or("none".into(), |id| id.to_string()));
    if was != is && !(old.has_made_ids && new.has_made_ids) {
        change.add(How::Edited, format!("id {was} -> {is}"));
    }
}

type Slices<'a> = BTreeMap<&'a str, &'a SliceKey>;

/// For each sprite, the slices that it has.
fn slices_by_sprite(atlas: &Atlas) -> Vec<Slices<'_>> {
    let mut all = vec![Slices::new(); atlas.sprites.len()];
    for slice in &atlas.slices {
        for key in &slice.keys {
            for slices in &mut all[key.sprites.clone()] {
                slices.insert(&slice.name, key);
            }
        }
    }
    all
}

fn compare_slices(was: &Slices<'_>, is: &Slices<'_>, shared: &HashSet<&str>, change: &mut Change) {
    let place = |key: &SliceKey| format!("{} at {:?}", size(key.size), key.position);
    let mut details = Vec::new();
    for name in was.keys().filter(|name| shared.contains(*name) && !is.contains_key(*name)) {
        details.push(format!("{} is gone", shortened(name)));
    }
    for (name, key) in is.iter().filter(|(name, _)| shared.contains(*name)) {
        let name_shown = shortened(name);
        let Some(old) = was.get(name) else {
            details.push(format!("{name_shown} is new"));
            continue;
        };
        if place(old) != place(key) {
            details.push(format!("{name_shown} {} -> {}", place(old), place(key)));
        }
        let pivots = [old, key].map(|key| key.pivot.map(|pivot| format!("{pivot:?}")));
        change.add_facts(How::Slices, Fact::between(format!("{name}.pivot"), pivots));
        let borders = [old, key].map(|key| key.nine_slice.map(|borders| format!("{borders:?}")));
        change.add_facts(How::Slices, Fact::between(format!("{name}.borders"), borders));
    }
    if !details.is_empty() {
        change.add(How::Slices, list(details));
    }
}
