//! Comparing slices and groups by their names, and the parts of maps, worlds and fonts by their facts.

use sheet_model::map::{Level, Scope, World};

use super::aliases;
use super::cells::{self, Grid};
use super::change::{Change, How, Item, Names, by_name};
use super::entries::{Entry, entries, entries_in};
use super::facts::{Fact, Facts};
use super::pairs::{Matcher, Pair, new_of_old};
use super::properties::Referents;
use super::version::Version;

const OF_A_MAP: [Item; 4] = [Item::Map, Item::LayerGroup, Item::Layer, Item::Object];

/// `sprites` are the pairs of the two versions' sprites.
pub fn compare(sprites: &[Pair], old: &Version, new: &Version) -> Vec<Change> {
    let maps = [old, new].map(Referents::of);
    let versions = Versions { old, new, maps, sprites, new_sprites: new_of_old(sprites) };
    let mut changes = Vec::new();
    for item in [Item::Slice, Item::Group, Item::Tileset] {
        changes.extend(versions.compare_in_module(item));
    }
    if [old, new].iter().any(|version| !levels_of(version).is_empty()) {
        let levels = versions.compare_in_module(Item::Level).into_iter();
        changes.extend(levels.map(|change| Change { level: change.pair, ..change }));
        changes.extend(versions.compare_in_module(Item::Layer));
        changes.extend(versions.compare_levels());
    } else if let Some(level) = only_level(old, new) {
        for item in OF_A_MAP {
            changes.extend(versions.compare_in_level(item, level, Scope::Map));
        }
    }
    for item in [Item::Tile, Item::Font, Item::Glyph] {
        changes.extend(versions.compare_in_module(item));
    }
    changes
}

/// `None` if neither version is a map.
fn only_level(old: &Version, new: &Version) -> Option<Pair> {
    match (old.world(), new.world()) {
        (Some(_), Some(_)) => Some(Pair::Kept(0, 0)),
        (Some(_), None) => Some(Pair::Removed(0)),
        (None, Some(_)) => Some(Pair::Added(0)),
        (None, None) => None,
    }
}

fn levels_of(version: &Version) -> &[Level] {
    version.world().map_or(&[], World::named_levels)
}

struct Versions<'a> {
    old: &'a Version,
    new: &'a Version,
    /// Of the old and the new, where those are maps or worlds.
    maps: [Option<Referents<'a>>; 2],
    sprites: &'a [Pair],
    /// Each old sprite's position in the new version.
    new_sprites: Vec<Option<usize>>,
}

impl Versions<'_> {
    fn compare_in_module(&self, item: Item) -> Vec<Change> {
        let was = entries(item, self.old, self.maps[0].as_ref());
        let is = entries(item, self.new, self.maps[1].as_ref());
        let pairs = match item {
            Item::Tile => tile_pairs(self.sprites, &was, &is),
            Item::Level => self.level_pairs(),
            _ => pair(&was, &is),
        };
        let names = [names(item, &was, self.old), names(item, &is, self.new)];
        changes_of(item, &pairs, [&was, &is], &names, &|_| {})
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
        let mut changes = Vec::new();
        for level in self.level_pairs() {
            let Pair::Kept(_, after) = level else { continue };
            let name = &levels_of(self.new)[after].name;
            for item in OF_A_MAP {
                let titled =
                    |change: Change| Change { name: format!("{name}/{}", change.name), ..change };
                let own = self.compare_in_level(item, level, Scope::World);
                changes.extend(own.into_iter().map(titled));
            }
        }
        changes
    }

    fn compare_in_level(&self, item: Item, level: Pair, scope: Scope) -> Vec<Change> {
        let sides = [0, 1].map(|side| {
            let map = self.maps[side].as_ref()?;
            Some((&map.world.levels[level.sides()[side]?].layout, map))
        });
        let [was, is] = sides
            .map(|side| side.map_or(Vec::new(), |(layout, map)| entries_in(layout, item, map)));
        let names = match scope {
            Scope::Map => [names(item, &was, self.old), names(item, &is, self.new)],
            // No code names what one level has.
            Scope::World => [bare_names(&was), bare_names(&is)],
        };
        changes_of(item, &pair(&was, &is), [&was, &is], &names, &|change| {
            change.level = Some(level);
            let (Item::Layer, Some(layers)) = (item, change.pair) else { return };
            let [was, is] = [0, 1].map(|side| match (sides[side], layers.sides()[side]) {
                (Some((layout, map)), Some(at)) => {
                    Grid::of(&layout.layers[at], layout, map.version)
                }
                _ => Grid::default(),
            });
            change.cells = cells::compare((&was, self.old), (&is, self.new), &self.new_sprites);
        })
    }
}

/// `complete` adds what is not among an item's facts.
fn changes_of(
    item: Item,
    pairs: &[Pair],
    [was, is]: [&[Entry]; 2],
    [old_names, new_names]: &[Names<'_>; 2],
    complete: &dyn Fn(&mut Change),
) -> Vec<Change> {
    let none = Facts::default();
    let mut changes = Vec::new();
    // The old position of the last one that was kept.
    let mut last = None;
    for &pair in pairs {
        let mut change = Change::of(item, pair, old_names, new_names);
        let old_facts = pair.old().map_or(&none, |at| &was[at].facts);
        change.facts = old_facts.compare(pair.now().map_or(&none, |at| &is[at].facts));
        complete(&mut change);
        if let Pair::Kept(before, after) = pair {
            match item {
                // Objects are drawn and listed in their order, and levels are numbered by theirs.
                Item::Object | Item::Level if last > Some(before) => {
                    let [old, new] =
                        [order(was, before), order(is, after)].map(|it| Some(it.into()));
                    change.facts.push(Fact { name: "order".into(), old, new });
                }
                // Its sprite's line has its new name.
                Item::Tile => change.hows.clear(),
                _ => {}
            }
            if !change.facts.is_empty() || !change.cells.places.is_empty() {
                change.add(How::Edited, None);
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

fn order(entries: &[Entry], at: usize) -> String {
    at.checked_sub(1).map_or("first".into(), |before| format!("after {}", entries[before].name))
}

fn pair(was: &[Entry], is: &[Entry]) -> Vec<Pair> {
    Matcher::new(was.len(), is.len())
        .by(|at| was[at].id, |at| is[at].id)
        .by(|at| Some(&was[at].name), |at| Some(&is[at].name))
        .finish()
}

/// A tile goes with its sprite, which has a line already if it was added or removed.
fn tile_pairs(sprites: &[Pair], was: &[Entry], is: &[Entry]) -> Vec<Pair> {
    let is_kept = |pair: &Pair| matches!(*pair, Pair::Kept(before, after) if before < was.len() && after < is.len());
    sprites.iter().copied().filter(is_kept).collect()
}

fn bare_names(entries: &[Entry]) -> Names<'_> {
    let names = entries.iter().map(|entry| entry.name.as_str()).collect();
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
