//! Levels that share their tiles. A map by itself is a world of one level.

use std::collections::HashMap;

use super::declarations::Declarations;
use super::groups::Tileset;
use super::layer::{Content, Layer};
use super::layout::Layout;
use super::object::Object;
use super::tile::Tile;
use crate::atlas::Atlas;
use crate::format::Format;
use crate::kind::Kind;

/// What a reader of maps gives.
#[derive(Debug)]
pub struct Map {
    pub format: Format,
    /// The tiles that are in use, and the pictures of image layers.
    pub atlas: Atlas,
    pub world: World,
}

/// All but the pictures. Its numbers of sprites and clips are those of its atlas.
#[derive(Debug)]
pub struct World {
    pub scope: Scope,
    /// There is at least one.
    pub levels: Vec<Level>,
    pub tilesets: Vec<Tileset>,
    /// One for each sprite.
    pub tiles: Vec<Tile>,
    pub declarations: Declarations,
}

/// What a module names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// The layers and the objects of its only level.
    Map,
    /// Its levels, and what they share.
    World,
}

impl Scope {
    pub fn kind(self) -> Kind {
        match self {
            Self::Map => Kind::Map,
            Self::World => Kind::World,
        }
    }
}

#[derive(Debug)]
pub struct Level {
    pub name: String,
    /// Its file, as a [`Value::File`](super::Value::File) anywhere in its world would name it, with no
    /// `.` among its parts. It is empty for a level that no such value can name.
    pub path: String,
    pub place: Place,
    pub neighbors: Vec<Neighbor>,
    pub layout: Layout,
}

/// Where a level is among the others.
#[derive(Clone, Debug, Default)]
pub struct Place {
    /// Which of a project's several worlds it is in. It is empty where there is one.
    pub world: String,
    /// The top left of its picture, in pixels.
    pub corner: (i32, i32),
    /// Its storey. A greater one is above.
    pub depth: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Neighbor {
    /// Its position among the levels.
    pub level: usize,
    pub side: Side,
}

/// Where a neighbour is. The runtime's has the same variants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    North,
    NorthEast,
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
    Overlapping,
    Above,
    Below,
}

/// An object, and where it is.
#[derive(Clone, Copy)]
pub struct Placed<'a> {
    pub level: usize,
    /// Its layer's position among [all the layers](World::layers).
    pub layer: usize,
    pub object: &'a Object,
}

/// The names that the levels' layers share.
pub struct LayerNames<'a> {
    /// The first layer that has each.
    pub firsts: Vec<&'a Layer>,
    /// For each of [all the layers](World::layers), its name's position among those.
    pub of_layers: Vec<usize>,
}

impl Level {
    /// A level that has no name, and is by itself.
    pub fn of(layout: Layout) -> Self {
        Self {
            name: String::new(),
            path: String::new(),
            place: Place::default(),
            neighbors: Vec::new(),
            layout,
        }
    }
}

impl World {
    pub fn of_map(
        layout: Layout,
        tilesets: Vec<Tileset>,
        tiles: Vec<Tile>,
        declarations: Declarations,
    ) -> Self {
        Self { scope: Scope::Map, levels: vec![Level::of(layout)], tilesets, tiles, declarations }
    }

    /// The levels that a module has names for. A map's one level has none.
    pub fn named_levels(&self) -> &[Level] {
        if self.scope == Scope::World { &self.levels } else { &[] }
    }

    /// All the layers, level after level, each with its level's position.
    pub fn layers(&self) -> Vec<(usize, &Layer)> {
        let mut all = Vec::new();
        for (index, level) in self.levels.iter().enumerate() {
            all.extend(level.layout.layers.iter().map(|layer| (index, layer)));
        }
        all
    }

    /// All the objects, layer after layer.
    pub fn objects(&self) -> Vec<Placed<'_>> {
        let mut all = Vec::new();
        for (layer, (level, Layer { content, .. })) in self.layers().into_iter().enumerate() {
            if let Content::Objects(objects) = content {
                all.extend(objects.iter().map(|object| Placed { level, layer, object }));
            }
        }
        all
    }

    /// Where a level has several layers of one name, its second is the namesake of any other's second.
    pub fn layer_names(&self) -> LayerNames<'_> {
        let mut names = LayerNames { firsts: Vec::new(), of_layers: Vec::new() };
        let mut known = HashMap::new();
        for level in &self.levels {
            let mut seen: HashMap<&str, usize> = HashMap::new();
            for layer in &level.layout.layers {
                let count = seen.entry(&layer.name).or_default();
                *count += 1;
                let position = *known.entry((&layer.name, *count)).or_insert(names.firsts.len());
                if position == names.firsts.len() {
                    names.firsts.push(layer);
                }
                names.of_layers.push(position);
            }
        }
        names
    }
}
