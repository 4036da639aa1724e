//! What has become of one item, and what that would break.

use std::collections::BTreeMap;

use sheet_model::sheet::Alias;

use super::cells::ChangedCells;
use super::facts::Fact;
use super::pairs::Pair;
use super::version::Version;

pub struct Comparison<'a> {
    pub old: &'a Version,
    pub new: &'a Version,
    pub changes: Vec<Change>,
    pub notes: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Module,
    Page,
    Alias,
    Sprite,
    Clip,
    Slice,
    Group,
    Level,
    Map,
    Tileset,
    LayerGroup,
    Layer,
    Object,
    Tile,
    Font,
    Glyph,
    /// Of one of a map's classes or enums.
    Variant,
    /// Of one of a map's structs of properties.
    Field,
}

impl Item {
    pub fn word(self) -> &'static str {
        match self {
            Self::Module => "module",
            Self::Page => "page",
            Self::Alias => "alias",
            Self::Sprite => "sprite",
            Self::Clip => "clip",
            Self::Slice => "slice",
            Self::Group => "group",
            Self::Level => "level",
            Self::Map => "map",
            Self::Tileset => "tileset",
            Self::LayerGroup => "layer_group",
            Self::Layer => "layer",
            Self::Object => "object",
            Self::Tile => "tile",
            Self::Font => "font",
            Self::Glyph => "glyph",
            Self::Variant => "variant",
            Self::Field => "field",
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum How {
    Added,
    Removed,
    Renamed,
    Repainted,
    Resized,
    /// Its place on its page, where that is all that is known of its pixels.
    Moved,
    Retimed,
    Pivot,
    Borders,
    Slices,
    /// Any other fact.
    Edited,
}

impl How {
    pub fn word(self) -> &'static str {
        match self {
            Self::Added => "added",
            Self::Removed => "removed",
            Self::Renamed => "renamed",
            Self::Repainted => "repainted",
            Self::Resized => "resized",
            Self::Moved => "moved",
            Self::Retimed => "retimed",
            Self::Pivot => "pivot",
            Self::Borders => "borders",
            Self::Slices => "slices",
            Self::Edited => "edited",
        }
    }
}

pub struct Change {
    pub item: Item,
    /// `None` for what has no position, such as a setting.
    pub pair: Option<Pair>,
    /// The new name, unless it was removed.
    pub name: String,
    /// If it had another.
    pub old_name: Option<String>,
    /// It is empty only until the item's facts have been compared.
    pub hows: Vec<How>,
    pub details: Vec<String>,
    /// Those that differ, or all that it has if it was added or removed.
    pub facts: Vec<Fact>,
    /// Of a layer.
    pub cells: ChangedCells,
    /// The level that it is, or is in. A map is the only level of its world.
    pub level: Option<Pair>,
    /// The path, such as `Sprite::Ship`, that no longer means this item.
    pub broken_path: Option<String>,
    /// Whether a save with its old name no longer loads.
    pub breaks_saves: bool,
    pub bytes: Option<i64>,
}

/// What one version calls the items of one kind.
pub struct Names<'a> {
    pub names: Vec<&'a str>,
    /// The enum, and each item's variant. It is `None` where no enum is generated.
    pub variants: Option<(&'static str, &'a [String])>,
    /// The position that each alias stands for.
    pub aliases: BTreeMap<&'a str, usize>,
}

pub fn by_name(aliases: &[Alias]) -> BTreeMap<&str, usize> {
    aliases.iter().map(|alias| (alias.name.as_str(), alias.index)).collect()
}

impl Names<'_> {
    fn path(&self, item: usize) -> Option<String> {
        let (name, variants) = self.variants?;
        Some(format!("{name}::{}", variants.get(item)?))
    }

    /// The position of the item that has this old name as an alias.
    pub fn aliased(&self, old_name: &str) -> Option<usize> {
        self.aliases.get(old_name).copied()
    }
}

impl Change {
    /// Starts with all that follows from an item's names.
    pub fn of(item: Item, pair: Pair, old: &Names<'_>, new: &Names<'_>) -> Self {
        let old_name = pair.old().map(|index| old.names[index]);
        let new_name = pair.now().map(|index| new.names[index]);
        let old_path = pair.old().and_then(|index| old.path(index));
        let new_path = pair.now().and_then(|index| new.path(index));
        let lost_name = old_name.filter(|name| new_name != Some(name));

        let mut details = Vec::new();
        let how = match pair {
            Pair::Added(_) => Some(How::Added),
            Pair::Removed(_) => Some(How::Removed),
            Pair::Kept(..) if lost_name.is_some() => Some(How::Renamed),
            Pair::Kept(..) if old_path != new_path => {
                details.extend(new_path.as_ref().map(|path| format!("it is now {path}")));
                Some(How::Renamed)
            }
            Pair::Kept(..) => None,
        };
        Self {
            item,
            pair: Some(pair),
            name: new_name.or(old_name).unwrap_or_default().to_owned(),
            old_name: lost_name.filter(|_| new_name.is_some()).map(str::to_owned),
            hows: how.into_iter().collect(),
            details,
            facts: Vec::new(),
            cells: ChangedCells::default(),
            level: None,
            breaks_saves: old_path.is_some()
                && lost_name.is_some_and(|name| new.aliased(name).is_none()),
            broken_path: old_path.filter(|path| new_path.as_ref() != Some(path)),
            bytes: None,
        }
    }

    /// Of something that is known by its name alone.
    pub fn named(item: Item, name: &str, how: How, detail: impl Into<Option<String>>) -> Self {
        Self {
            item,
            pair: None,
            name: name.to_owned(),
            old_name: None,
            hows: vec![how],
            details: Vec::from_iter(detail.into()),
            facts: Vec::new(),
            cells: ChangedCells::default(),
            level: None,
            broken_path: None,
            breaks_saves: false,
            bytes: None,
        }
    }

    pub fn add(&mut self, how: How, detail: impl Into<Option<String>>) {
        if !self.hows.contains(&how) {
            self.hows.push(how);
        }
        self.details.extend(detail.into());
    }

    /// `how` counts only if there are any.
    pub fn add_facts(&mut self, how: How, facts: impl IntoIterator<Item = Fact>) {
        for fact in facts {
            self.add(how, None);
            self.facts.push(fact);
        }
    }

    pub fn is_breaking(&self) -> bool {
        self.broken_path.is_some() || self.breaks_saves
    }
}
