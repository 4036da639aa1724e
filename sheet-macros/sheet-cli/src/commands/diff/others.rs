//! Comparing slices and groups by their names, and the parts of maps, worlds and fonts by their facts.

use serde_json::Value;
use sheet_model::map::{Cell, Cells, Content, Layout, Level, LooseTile, Scope, World};
use sheet_model::wording::{count, list};

use super::aliases;
use super::change::{Change, How, Item, Names, by_name};
use super::entries::{Entry, entries, entries_in};
use super::pairs::{Matcher, Pair, new_of_old};
use super::version::Version;

const OF_A_MAP: [Item; 4] = [Item::Map, Item::LayerGroup, Item::Layer, Item::Object];

/// `sprites` are the pairs of the two versions' sprites.
pub fn compare(sprites: &[Pair], old: &Version, new: &Version) -> Vec<Change> {
    let versions = Versions { old, new, sprites, new_sprites: new_of_old(sprites) };
    let mut changes = Vec::new();
    for item in [Item::Slice, Item::Group, Item::Tileset] {
        changes.extend(versions.compare_in_module(item));
    }
    if [old, new].iter().any(|version| !levels_of(version).is_empty()) {
        changes.extend(versions.compare_in_module(Item::Level));
        changes.extend(versions.compare_in_module(Item::Layer));
        changes.extend(versions.compare_levels());
    } else {
        let [was, is] = [old, new].map(|version| Some(&version.world()?.levels[0].layout));
        for item in OF_A_MAP {
            changes.extend(versions.compare_in_layouts(item, was, is, Scope::Map));
        }
    }
    for item in [Item::Tile, Item::Font, Item::Glyph] {
        changes.extend(versions.compare_in_module(item));
    }
    changes
}

fn levels_of(version: &Version) -> &[Level] {
    version.world().map_or(&[], World::named_levels)
}

struct Versions<'a> {
    old: &'a Version,
    new: &'a Version,
    sprites: &'a [Pair],
    /// Each old sprite's position in the new version.
    new_sprites: Vec<Option<usize>>,
}

impl Versions<'_> {
    fn compare_in_module(&self, item: Item) -> Vec<Change> {
        let (was, is) = (entries(item, self.old), entries(item, self.new));
        let pairs = match item {
            Item::Tile => tile_pairs(self.sprites, &was, &is),
            Item::Level => self.level_pairs(),
            _ => pair(&was, &is),
        };
        let names = [names(item, &was, self.old), names(item, &is, self.new)];
        changes_of(item, &pairs, &names, &|before, after| {
            differing_facts(&was[before].1, &is[after].1)
        })
    }

    /// A level is known by its name, or by an alias for its old one.
    fn level_pairs(&self) -> Vec<Pair> {
        let (was, is) = (levels_of(self.old), levels_of(self.new));
        let aliases = by_name(&self.new.aliases.levels);
        Matcher::new(was.len(), is.len())
            .by(|at| Some(&was[at].name), |at| Some(&is[at].name))
            .by(|at| aliases.get(was[at].name.as_str()).copied(), Some)
            .finish()
    }

    /// What is in a level that was added or removed has no lines of its own.
    fn compare_levels(&self) -> Vec<Change> {
        let (was, is) = (levels_of(self.old), levels_of(self.new));
        let mut changes = Vec::new();
        for pair in self.level_pairs() {
            let Pair::Kept(before, after) = pair else { continue };
            let (was, is) = (&was[before], &is[after]);
            for item in OF_A_MAP {
                let own = self.compare_in_layouts(
                    item,
                    Some(&was.layout),
                    Some(&is.layout),
                    Scope::World,
                );
                let titled = |change: Change| Change {
                    name: format!("{}/{}", is.name, change.name),
                    ..change
                };
                changes.extend(own.into_iter().map(titled));
            }
        }
        changes
    }

    fn compare_in_layouts(
        &self,
        item: Item,
        old: Option<&Layout>,
        new: Option<&Layout>,
        scope: Scope,
    ) -> Vec<Change> {
        let [was, is] = [(old, self.old), (new, self.new)].map(|(layout, version)| {
            layout.map_or(Vec::new(), |layout| entries_in(layout, item, version))
        });
        let names = match scope {
            Scope::Map => [names(item, &was, self.old), names(item, &is, self.new)],
            // No code names what one level has.
            Scope::World => [bare_names(&was), bare_names(&is)],
        };
        changes_of(item, &pair(&was, &is), &names, &|before, after| {
            let mut details = differing_facts(&was[before].1, &is[after].1);
            if item == Item::Layer
                && let Some((was, is)) = cells(old, before).zip(cells(new, after))
            {
                details.extend(compare_cells(was, is, &self.new_sprites));
            }
            details
        })
    }
}

/// `details_of` says how an old item and the new one that it became differ.
fn changes_of(
    item: Item,
    pairs: &[Pair],
    [old_names, new_names]: &[Names<'_>; 2],
    details_of: &dyn Fn(usize, usize) -> Vec<String>,
) -> Vec<Change> {
    let mut changes = Vec::new();
    // The old position of the last one that was kept.
    let mut last = None;
    for &pair in pairs {
        let mut change = Change::of(item, pair, old_names, new_names);
        if let Pair::Kept(before, after) = pair {
            let mut details = details_of(before, after);
            match item {
                // Objects are drawn and listed in their order, and levels are numbered by theirs.
                Item::Object | Item::Level if last > Some(before) => details.push("order".into()),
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
    changes.extend(aliases::compare(item, pairs, old_names, new_names));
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

fn cells(layout: Option<&Layout>, layer: usize) -> Option<&Cells> {
    match &layout?.layers[layer].content {
        Content::Tiles(cells) => Some(cells),
        Content::Image { .. } | Content::Objects(_) => None,
    }
}

/// `new_sprites` has each old sprite's position in the new version.
fn compare_cells(was: &Cells, is: &Cells, new_sprites: &[Option<usize>]) -> Vec<String> {
    let renumbered = |cell: Cell| match cell.sprite() {
        Some(sprite) => Some(Cell::new(new_sprites[sprite]?, cell.0)),
        None => Some(cell),
    };
    let mut details = Vec::new();
    if was.area == is.area && was.cell_size == is.cell_size {
        let pairs = was.cells.iter().zip(&is.cells);
        let changed = pairs.filter(|(was, is)| renumbered(**was) != Some(**is)).count();
        details.extend((changed > 0).then(|| count(changed, "cell")));
    } else {
        details.push("cells".into());
    }
    let loose =
        was.loose.iter().map(|tile| Some(LooseTile { cell: renumbered(tile.cell)?, ..*tile }));
    if !loose.eq(is.loose.iter().copied().map(Some)) {
        details.push("loose tiles".into());
    }
    details
}

fn bare_names(entries: &[Entry]) -> Names<'_> {
    let names = entries.iter().map(|(name, _)| name.as_str()).collect();
    Names { names, variants: None, aliases: by_name(&[]) }
}

fn names<'a>(item: Item, entries: &'a [Entry], version: &'a Version) -> Names<'a> {
    let Version { variants, aliases, .. } = version;
    let (variants, aliases): (Option<(_, &[String])>, &[_]) = match item {
        Item::Slice => (Some(("Slice", &variants.slices)), &aliases.slices),
        Item::Group => (Some(("Group", &variants.groups)), &aliases.groups),
        Item::Level => (Some(("Level", &variants.levels)), &aliases.levels),
        Item::Layer => (Some(("Layer", &variants.layers)), &aliases.layers),
        Item::Object => (Some(("Object", &version.object_variants)), &[]),
        _ => (None, &[]),
    };
    Names { variants, aliases: by_name(aliases), ..bare_names(entries) }
}
