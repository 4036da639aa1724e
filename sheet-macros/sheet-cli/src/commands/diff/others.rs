//! Comparing slices and groups by their names, and the parts of maps and fonts by their facts.

use serde_json::Value;
use sheet_model::index::Index;
use sheet_model::map::{Cell, Cells, Content};
use sheet_model::wording::{count, list};

use super::aliases;
use super::change::{Change, How, Item, Names, by_name};
use super::entries::{Entry, entries};
use super::pairs::{Matcher, Pair, new_of_old};
use super::version::Version;

const ITEMS: [Item; 10] = [
    Item::Slice,
    Item::Group,
    Item::Map,
    Item::Tileset,
    Item::LayerGroup,
    Item::Layer,
    Item::Object,
    Item::Tile,
    Item::Font,
    Item::Glyph,
];

/// `sprites` are the pairs of the two versions' sprites.
pub fn compare(sprites: &[Pair], old: &Version, new: &Version) -> Vec<Change> {
    let new_sprites = new_of_old(sprites);
    let mut changes = Vec::new();
    for item in ITEMS {
        let was = entries(item, old);
        let is = entries(item, new);
        let old_names = names(item, &was, old);
        let new_names = names(item, &is, new);
        let pairs =
            if item == Item::Tile { tile_pairs(sprites, &was, &is) } else { pair(&was, &is) };
        // The old position of the last one that was kept.
        let mut last = None;
        for &pair in &pairs {
            let mut change = Change::of(item, pair, &old_names, &new_names);
            if let Pair::Kept(before, after) = pair {
                let mut details = differing_facts(&was[before].1, &is[after].1);
                match item {
                    Item::Layer => {
                        let layers = cells(old, before).zip(cells(new, after));
                        details.extend(
                            layers.and_then(|(was, is)| compare_cells(was, is, &new_sprites)),
                        );
                    }
                    // Objects are drawn and listed in their order.
                    Item::Object if last > Some(before) => details.push("order".into()),
                    // Its sprite's line has its new name.
                    Item::Tile => change.hows.clear(),
                    _ => {}
                }
                if !details.is_empty() {
                    change.add(How::Edited, list(details));
                }
                last = Some(before);
            }
            if !change.hows.is_empty() {
                changes.push(change);
            }
        }
        changes.extend(aliases::compare(item, &pairs, &old_names, &new_names));
    }
    changes
}

fn pair(was: &[Entry], is: &[Entry]) -> Vec<Pair> {
    // An object is known by its id, which is 0 only in files that are too old to have one.
    let id = |entry: &Entry| entry.1["id"].as_u64().filter(|id| *id > 0);
    Matcher::new(was.len(), is.len())
        .by(|at| id(&was[at]), |at| id(&is[at]))
        .by(|at| Some(&was[at].0), |at| Some(&is[at].0))
        .finish()
}

/// A tile goes with its sprite, which has a line already if it was added or removed.
fn tile_pairs(sprites: &[Pair], was: &[Entry], is: &[Entry]) -> Vec<Pair> {
    let is_kept = |pair: &Pair| matches!(*pair, Pair::Kept(before, after) if before < was.len() && after < is.len());
    sprites.iter().copied().filter(is_kept).collect()
}

fn differing_facts(was: &Value, is: &Value) -> Vec<String> {
    let (Some(was), Some(is)) = (was.as_object(), is.as_object()) else { return Vec::new() };
    let gone = was.keys().filter(|key| !is.contains_key(*key));
    let changed = is.keys().filter(|key| *key != "name" && was.get(*key) != is.get(*key));
    changed.chain(gone).cloned().collect()
}

fn cells(version: &Version, layer: usize) -> Option<&Cells> {
    let Index::Map(world) = &version.index else { return None };
    match &world.layers()[layer].1.content {
        Content::Tiles(cells) => Some(cells),
        Content::Image { .. } | Content::Objects(_) => None,
    }
}

/// `new_sprites` has each old sprite's position in the new version.
fn compare_cells(was: &Cells, is: &Cells, new_sprites: &[Option<usize>]) -> Option<String> {
    if was.area != is.area {
        return Some("cells".into());
    }
    let renumbered = |cell: Cell| match cell.sprite() {
        Some(sprite) => Some(Cell::new(new_sprites[sprite]?, cell.0)),
        None => Some(cell),
    };
    let pairs = was.cells.iter().zip(&is.cells);
    let changed = pairs.filter(|(was, is)| renumbered(**was) != Some(**is)).count();
    (changed > 0).then(|| count(changed, "cell"))
}

fn names<'a>(item: Item, entries: &'a [Entry], version: &'a Version) -> Names<'a> {
    let Version { variants, aliases, .. } = version;
    let (variants, aliases): (Option<(_, &[String])>, &[_]) = match item {
        Item::Slice => (Some(("Slice", &variants.slices)), &aliases.slices),
        Item::Group => (Some(("Group", &variants.groups)), &aliases.groups),
        Item::Layer => (Some(("Layer", &variants.layers)), &aliases.layers),
        Item::Object => (Some(("Object", &version.object_variants)), &[]),
        _ => (None, &[]),
    };
    Names {
        names: entries.iter().map(|(name, _)| name.as_str()).collect(),
        variants,
        aliases: by_name(aliases),
    }
}
